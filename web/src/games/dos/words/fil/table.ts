import type { Translation } from "../../../../i18n/translator";
import type { table as english } from "../en/table";

// Model-written. The terms are listed in docs/translating.md.
export const table: Translation<typeof english> = {
  "prefs.autoPass": "Auto-pass",
  "prefs.autoPassHelp": "Sa Pusoy Dos, kusang mag-pass kapag wala akong pantalo.",

  "log.none": "Wala pang tumitira.",
  "log.withTracker": "Bantay-baraha at mga naitira na",

  "dos.hand": ["Hawak mo, 1 baraha", "Hawak mo, {count} baraha"],
  "dos.cards": ["1 baraha", "{count} baraha"],
  "dos.table": "Ang mesa",
  "dos.play": "Itira",
  "dos.pass": "Pass",
  "dos.hint": "Hint",
  "dos.passed": "Pass",
  "dos.lockedOut": "Pass na",
  "dos.lastCard": "Last card!",
  "dos.low": "mababa",
  "dos.high": "mataas",
  "dos.suitOrder": "Mga suit mula mababa pataas: {suits}",
  "dos.opens": "Si {name} ang mauuna",
  "dos.opensYou": "Ikaw ang mauuna",
  "dos.leads": "Pass lahat. Kontrol ni {name}.",
  "dos.leadsYou": "Pass lahat. Kontrol mo.",
  "dos.waiting": "Tumitira si {name}…",
  "dos.openWith": "Magsimula sa {card}.",
  "dos.leadAnything": "Itira ang kahit ano.",
  "dos.beatOrPass": "Talunin ang nakalapag, o mag-pass.",
  "dos.mustBeat": "Last card na ang kasunod mo, kaya dapat mo itong talunin.",
  "dos.cannotBeat": "Wala kang pantalo rito.",
  "dos.moved": "Inilipat ang {card} sa puwesto {place}",
  "dos.sayPlay": [
    "{name}: {play} ({cards}). Last card!",
    "{name}: {play} ({cards}). {count} baraha pa.",
  ],
  "dos.sayPass": "{name}: pass.",
  "dos.owes": ["1 baraha × {multiplier}", "{count} baraha × {multiplier}"],
  "dos.collects": "Kabig: {sum}",
  "dos.wentOut": "Huling tira: {play}",
  "dos.losesLife": "Bawas isang buhay",
  "dos.keys":
    "← → para lumipat ng baraha; kasama ang Shift, iuusog ito\nSpace para pumili, Esc para alisin ang pinili\nEnter para tumira, P para mag-pass, H sa hint, G sa plano, S para ayusin\nN sa bagong round, R sa rules, M sa menu na ito",

  "plan.button": "Plano",
  "plan.count": ["1 tira", "{count} tira"],
  "plan.title": "Plano {number} sa {of}: {plays}",
  "plan.help": "I-tap ang grupo para piliin.",

  "hint.best": "Pinakamainam: {move}",
  "hint.quick": "Tantiya lang: {move}",
  "hint.next": "O kaya: {move}",

  "tracker.title": "Bantay-baraha",
  "tracker.key": "Hindi pa labas ang maliwanag, sa iyo ang ginto, at labas na ang madilim.",
  "tracker.spoken": "Labas na: {cards}",
  "tracker.twos": "Ibang dos",
  "tracker.aces": "Ibang alas",
  "tracker.unbeatable": "Sigurado",
  "tracker.none": "Wala",

  "learn.tapBlue": "I-tap ang may markang asul.",
  "learn.putBack": "Asul lang muna: i-tap ang iba para ibalik.",
  "learn.pressPlay": "Pindutin na ang Itira.",
  "learn.pressPass": "Pindutin ang Pass.",
};

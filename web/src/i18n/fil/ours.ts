import type { ours as english } from "../en/ours";
import type { Translation } from "../translator";

// Model-written. The terms are listed in docs/translating.md.
export const ours: Translation<typeof english> = {
  "ours.title": "Rules namin",
  "ours.help": "I-save o ipadala",
  "ours.name": "Pangalan ng rules na ito",
  "ours.nameExample": "Sa bahay namin",
  "ours.nameFirst": "Pangalanan muna ang rules.",
  "ours.nameTaken": "May iba ka nang rules na ganyan ang pangalan. Ibahin ito para walang mabura.",
  "ours.save": "I-save",
  "ours.replace": "Palitan",
  "ours.saved": "Naka-save sa browser na ito bilang “{name}”.",
  "ours.remove": "Alisin",
  "ours.link": "Link ng rules na ito",
  "ours.linkHelp": "Nasa link mismo ang rules, kaya mabubuksan ito saanman may Pusoy.",
  "ours.local": "Sa computer na ito lang ito bubukas. Puwede itong idikit ng iba sa Rules namin.",
  "ours.paste": "May link ka ng rules? Idikit dito",
  "ours.open": "Buksan",

  "ours.sent": "Rules na ipinadala",
  "ours.players": "{count} manlalaro",
  "ours.use": "Gamitin ang rules na ito",
  "ours.saveAndUse": "I-save at gamitin",
  "ours.replaceAndUse": "Ipalit ito sa rules ko",
  "ours.chosen": "Ito na ang rules ng mesa mo.",
  "ours.refused": "Hindi mabuksan ang rules",
  "ours.damaged": "Sira ang link ng rules na ito: may kulang o nabago. Hingin ulit ito.",
  "ours.newer": "Galing sa mas bagong Pusoy ang rules na ito. Doon buksan, o gumamit ng mas bago.",
  "ours.unknown":
    "Mas bagong Pusoy ang kailangan ng rules na ito: hindi kilala rito ang “{unknown}”. Buksan kung saan ginawa, o gumamit ng mas bago.",

  "ours.asUsual": "Pareho sa rules na nakasanayan mo.",
  "ours.differs": ["May 1 iba sa nakasanayan mo", "May {count} iba sa nakasanayan mo"],
  "ours.usually": "Sa iyo: {value}",
};

import type { Translation } from "../../../../i18n/translator";
import type { table as english } from "../en/table";

// Model-written. The terms are listed in docs/translating.md.
export const table: Translation<typeof english> = {
  "row.front": "Harap",
  "row.middle": "Gitna",
  "row.back": "Likod",

  "chinese.howTo": "Para magpalit, mag-drag o mag-tap ng dalawa.",
  "chinese.natural": "May natural ka: {natural}! Ideklara para sa {count} {from}.",
  "chinese.swapped": "Pinagpalit ang {one} at ang {other}",
  "chinese.swapRows": "Palit gitna, likod",
  "chinese.undo": "Bawiin",
  "chinese.arrange": "Auto-ayos",
  "chinese.arrangeHelp": "Ang puntos ay ang karaniwang panalo ng ayos laban sa magagaling.",
  "chinese.from.each": "kada kalaban",
  "chinese.from.banker": "mula sa bangka",
  "chinese.to.each": "sa bawat kalaban",
  "chinese.to.banker": "sa bangka",
  "chinese.per.each": "kada kalaban",
  "chinese.per.banker": "laban sa bangka",
  "chinese.winChance": "panalo {chance}",
  "chinese.instead.declare": "Mas sulit ideklara ang natural mo: {points} {per}.",
  "chinese.instead.surrender": "Mas maliit ang talo kung susuko: {points} {per}.",
  "chinese.confirm": "Ilapag",
  "chinese.declare": "Ideklara: {natural}",
  "chinese.surrender": "Sumuko",
  "chinese.surrenderHelp": [
    "Susuko ka nang hindi nagpapakita ng baraha, at magbabayad ng 1 puntos {to}, maliban kung sumuko rin siya.",
    "Susuko ka nang hindi nagpapakita ng baraha, at magbabayad ng {count} puntos {to}, maliban kung sumuko rin siya.",
  ],
  "chinese.misSetTitle": "Mali ang ayos ng mga hanay mo",
  "chinese.misSetHelp": "Talo ang lahat ng hanay mo {to}, maliban kung na-foul din siya.",
  "chinese.misSetPays": [
    "Magbabayad ka ng 1 puntos {to}, maliban kung na-foul din siya.",
    "Magbabayad ka ng {count} puntos {to}, maliban kung na-foul din siya.",
  ],
  "chinese.misSetYes": "Ilapag pa rin",
  "chinese.misSetNo": "Ayusin muna",
  "chinese.ready": "Handa na",
  "chinese.setting": "Nag-aayos…",
  "chinese.waiting": "Nakalapag ka na. Hinihintay ang iba.",
  "chinese.banker": "Bangka",
  "chinese.youBank": "Ikaw ang bangka",
  "chinese.skip": "Laktawan",
  "chinese.kind.mis-set": "Foul",
  "chinese.kind.surrender": "Sumuko",
  "chinese.scores": "Iskor",
  "chinese.scoresOf": "Puntos ni",
  "chinese.against": "Kalaban",
  "chinese.bonus": "bonus",
  "chinese.total": "Kabuuan",
  "chinese.wasBest":
    "Pinakamaganda ang pinili mo para sa hawak na ito. Karaniwan, {expected} ito {per}.",
  "chinese.best.set": "Ang pinakamagandang ayos",
  "chinese.best.natural": "Mas mabuti sanang nagdeklara",
  "chinese.best.surrender": "Mas mabuti sanang sumuko",
  "chinese.bestWorth":
    "Karaniwan, {expected} ito {per}, at {own} ang sa iyo. Ngayon, {points} sana ang iskor nito.",
  "chinese.keys":
    "Mga arrow key para lumipat ng baraha\nSpace para pumili ng baraha, saka ng kapalit nito\nS para isunod-sunod, W para ipagpalit ang gitna at likod, U para bawiin, A sa auto-ayos\nC para ilapag, Esc para laktawan ang bukasan\nN sa bagong round, R sa rules, M sa menu na ito",
  "chinese.why": "Bakit nanalo ang bawat hanay",
};

import type { Translation } from "../../../../i18n/translator";
import type { table as english } from "../en/table";

// Model-written. The terms are listed in docs/translating.md.
export const table: Translation<typeof english> = {
  "row.front": "Harap",
  "row.middle": "Gitna",
  "row.back": "Likod",

  "chinese.howTo": "Para magpalit, mag-drag o mag-tap ng dalawa.",
  "chinese.natural": "May natural ka: {natural}! Ideklara para sa {count} kada kalaban.",
  "chinese.swapped": "Pinagpalit ang {one} at ang {other}",
  "chinese.swapRows": "Palit gitna, likod",
  "chinese.undo": "Bawiin",
  "chinese.arrange": "Auto-ayos",
  "chinese.arrangeHelp": "Ang puntos ay ang average na panalo ng ayos laban sa magagaling.",
  "chinese.perOpponent": "{points} kada kalaban",
  "chinese.winChance": "panalo {chance}",
  "chinese.instead.declare": "Mas sulit ideklara ang natural mo: {points} kada kalaban.",
  "chinese.instead.surrender": "Mas maliit ang talo kung susuko: {points} kada kalaban.",
  "chinese.confirm": "Ilapag",
  "chinese.declare": "Ideklara: {natural}",
  "chinese.surrender": "Sumuko",
  "chinese.surrenderHelp": [
    "Susuko ka nang hindi nagpapakita ng baraha, at magbabayad ng 1 puntos sa bawat lumaban.",
    "Susuko ka nang hindi nagpapakita ng baraha, at magbabayad ng {count} puntos sa bawat lumaban.",
  ],
  "chinese.misSetTitle": "Mali ang ayos ng mga hanay mo",
  "chinese.misSetHelp": "Talo ang na-foul sa lahat ng tama ang ayos.",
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
  "chinese.scoresOf": "Puntos ng player",
  "chinese.against": "Kalaban",
  "chinese.bonus": "bonus",
  "chinese.total": "Total",
  "chinese.wasBest":
    "Pinakamaganda ang pinili mo para sa hawak na ito. Sa average, {expected} ito kada kalaban.",
  "chinese.best.set": "Ang pinakamagandang ayos",
  "chinese.best.natural": "Mas mabuti sanang nagdeklara",
  "chinese.best.surrender": "Mas mabuti sanang sumuko",
  "chinese.bestWorth":
    "Sa average, {expected} ito kada kalaban, at {own} ang sa iyo. Ngayon, {points} sana ang iskor nito.",
  "chinese.keys":
    "Mga arrow key para lumipat ng baraha\nSpace para pumili ng baraha, saka ng kapalit nito\nS para isunod-sunod, W para ipagpalit ang gitna at likod, U para bawiin, A sa auto-ayos\nC para ilapag, Esc para laktawan ang bukasan\nN sa bagong round, R sa rules, M sa menu na ito",
  "chinese.why": "Bakit nanalo ang bawat hanay",
};

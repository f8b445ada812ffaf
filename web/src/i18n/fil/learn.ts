import type { learn as english } from "../en/learn";
import type { Translation } from "../translator";

// Model-written. The terms are listed in docs/translating.md.
export const learn: Translation<typeof english> = {
  "learn.title": "Matuto",
  "learn.lesson": "Maglaro nang may gabay",
  "learn.lessonHelp": "Ilang minuto sa totoong mesa, paisa-isang hakbang.",
  "learn.rules": "Paano maglaro",
  "learn.strategy": "Paano manalo",
  "learn.houses":
    "May kanya-kanyang rules ang bawat pamilya. Ilagay ang sa inyo sa unang pahina, at susundin ito ng mesa.",
  "learn.realGame": "Totoong laro na",
  "learn.next": "Susunod",
  "learn.beats": "panalo sa",
  "learn.back": "Balik sa replay",

  "caption.pair": "Pares",
  "caption.straight": "Straight",
  "caption.flush": "Flush",
  "caption.fullHouse": "Full house",
  "caption.four": "Kwadra",
  "caption.straightFlush": "Straight flush",
};

import type { replay as english } from "../en/replay";
import type { Translation } from "../translator";

// Model-written. The terms are listed in docs/translating.md.
export const replay: Translation<typeof english> = {
  "replay.title": "Replay ng {game}",
  "replay.view": "Ipakita",
  "replay.all": "Lahat ng baraha",
  "replay.only": "Baraha lang ni {name}",
  "replay.step": "Hakbang",
  "replay.stepOf": "Hakbang {step} sa {of}",
  "replay.first": "Sa simula",
  "replay.previous": "Umatras nang isa",
  "replay.next": "Umabante nang isa",
  "replay.last": "Sa dulo",
  "replay.share": "I-share at i-save",
  "replay.shareHelp": "Makikita ng sinumang may link ang lahat ng baraha sa round na ito.",
  "replay.download": "I-download ang record",
  "replay.retry": "Ulitin mula rito",
  "replay.open": "Magbukas ng record",
  "replay.openHelp": "Text file na na-download mo sa replay, o ikaw mismo ang nag-type.",
  "replay.deal": "Round {number}",
  "replay.unfinished": [
    "Hindi isinama ang 1 round na hindi tapos.",
    "Hindi isinama ang {count} round na hindi tapos.",
  ],

  "review.short": "Suriin",
  "review.title": "Pagsusuri ng coach",
  "review.player": "Manlalaro",
  "review.start": "Suriin ang laro ni {name}",
  "review.help": "Sinusuri ng coach ang bawat desisyon ayon sa nakikita ng manlalaro noon.",
  "review.working": "Sinusuri: {done} sa {total}",
  "review.waiting": "Hinihintay ang coach. Kusa itong magsisimula.",
  "review.verdict.best": "Pinakamainam",
  "review.verdict.fine": "Puwede na",
  "review.verdict.forced": "Pilit",
  "review.verdict.mistake": "Mali",
};

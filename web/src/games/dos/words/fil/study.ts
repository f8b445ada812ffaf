import type { Translation } from "../../../../i18n/translator";
import type { study as english } from "../en/study";

// Model-written. The terms are listed in docs/translating.md.
export const study: Translation<typeof english> = {
  "replay.toPlay": "Titira",

  "review.nothingToBeat": "Walang tatalunin",
  "review.chances": "Tsansang manalo",
  "review.graph": "Ang tsansang manalo sa buong round: {chances}",
  "review.mistakes": "Mali",
  "review.lost": "Nasayang",
  "review.decisions": "Desisyon",
  "review.moments": "Mahahalagang sandali",
  "review.clean": "Walang mali: walang nakitang malinaw na mas magandang tira ang coach.",
  "review.quick": "Mabilisang pagsusuri.",
  "review.quick.help":
    "Unang kutob lang ito ng coach. Para sa nasayang na puntos at tsansang manalo, kailangan ng buong pagsusuri sa isang Pusoy server na kaya ito.",
  "review.quick.moments": "Magandang balikan",
  "review.quick.clean": "Walang kapansin-pansin sa unang tingin.",
  "review.quick.better": "Coach",
  "review.verdict.agrees": "Pareho",
  "review.verdict.differs": "Iba",
  "review.every": "Lahat ng desisyon",
  "review.made": "Itinira",
  "review.better": "Pinakamainam",
  "review.cost": "Mga {points} puntos ang nasayang (±{error}).",
  "review.cost.win": "Bumaba nang mga {chance} ang tsansang manalo.",
  "review.cost.survive": "Tumaas nang mga {chance} ang tsansang mabawasan ng buhay.",
  "review.goal.win":
    "Panalo sa round lang ang mahalaga sa labang ito, kaya iyon ang batayan ng bawat tira.",
  "review.goal.survive":
    "Buhay ang mahalaga sa labang ito, kaya ang panganib na mabawasan ang batayan ng bawat tira.",
  "review.exactCost": "{points} puntos ang nasayang.",
};

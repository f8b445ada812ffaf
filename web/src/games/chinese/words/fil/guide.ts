import type { Translation } from "../../../../i18n/translator";
import type { guide as english } from "../en/guide";

// Model-written. The terms are listed in docs/translating.md.
export const guide: Translation<typeof english> = {
  "caption.highCard": "High card",
  "caption.twoPair": "Two pair",
  "caption.trips": "Trio",
  "caption.front": "Harap",
  "caption.middle": "Gitna",
  "caption.back": "Likod",
  "caption.dragon": "Dragon",

  "guide.aim.title": "Tatlong hanay mula sa 13 baraha",
  "guide.aim.text":
    "Walang salitan ng tira. Patagong mag-aayos ang lahat ng tatlong baraha sa harap, lima sa gitna at lima sa likod, saka magbubukasan.",
  "guide.hands.title": "Mga kombinasyon ng poker, mula mababa pataas",
  "guide.hands.text":
    "Dito, alas ang pinakamataas, dos ang pinakamababa, at pantay ang mga suit. High card, pares o trio lang ang puwede sa harap.",
  "guide.order.title": "Sa likod ang pinakamalakas",
  "guide.order.text":
    "Bawal lumamang ang harap sa gitna, o ang gitna sa likod. Kapag nasa harap ng mga queen ang mga king, gaya rito, foul iyon at talo sa lahat ng hanay.",
  "guide.compare.title": "Hanay laban sa hanay",
  "guide.compare.text":
    "Isa-isa mong tatapatan ang mga kalaban: harap sa harap, at ganoon din sa iba. Dagdag isang puntos ang panalong hanay at bawas isa ang talo. Sa magkapantay na pares, ang kasunod na baraha ang labanan.",
  "guide.bonus.title": "Mga bonus",
  "guide.bonus.text":
    "Mas malaki ang bayad sa ilang hanay kapag nanalo: 3 sa trio sa harap, 2 sa full house sa gitna, 4 sa kwadra at 5 sa straight flush.",
  "guide.natural.title": "Mga natural",
  "guide.natural.text":
    "Sisingil ng 3 sa bawat isa ang anim na pares, tatlong straight o tatlong flush, at 13 ang dragon, nang wala nang kumparahan. Dapat mo itong ideklara bago magbukasan.",
  "guide.front.title": "Ipaglaban ang harap",
  "guide.front.text":
    "Kapareho ng sa likod ang bayad nito, pero mas madaling ipanalo. Kahit anong pares doon ay panalo sa pinakamataas na high card.",
  "guide.split.title": "Ikalat ang mga pares",
  "guide.split.text":
    "Mas malakas ang dalawang maliit na pares sa kahit anong isang pares. Kaya kung may tatlong pares ka pa matapos buuin ang likod, puwede sa harap ang pinakamataas.",
  "guide.kickers.title": "Sa harap ang matataas na sobra",
  "guide.kickers.text":
    "Bihirang magpanalo sa gitna o likod ang sobrang baraha, pero madalas sa harap. Ang pinakamabababa mo ang ipampuno sa mahahabang hanay.",
  "guide.house.title": "Pinakamababang pares sa full house",
  "guide.house.text":
    "Trio lang ang labanan sa full house, kaya itabi ang mas magaganda mong pares para sa ibang hanay.",
  "guide.check.title": "Humanap ng ibang ayos",
  "guide.check.text":
    "Madalas, hindi pinakamagandang ayos ang may pinakamalakas na likod. Sumubok ng iba, at pagkatapos ng round, tingnan kung ano ang pipiliin ng coach.",
};

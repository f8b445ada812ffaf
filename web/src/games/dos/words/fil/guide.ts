import type { Translation } from "../../../../i18n/translator";
import type { guide as english } from "../en/guide";

// Model-written. The terms are listed in docs/translating.md.
export const guide: Translation<typeof english> = {
  "caption.single": "Single",
  "caption.triple": "Trio",

  "guide.aim.title": "Unahang makaubos",
  "guide.aim.text":
    "Tig-13 baraha ang lahat, at panalo ang unang makaubos. Tres ang pinakamababa at dos ang pinakamataas.",
  "guide.suits.title": "Kapag tabla, suit ang labanan",
  "guide.suits.text":
    "Kapag pareho ang numero, club ang pinakamababa, saka spade, heart at diamond. Numero muna lagi ang tinitingnan.",
  "guide.turn.title": "Talunin o mag-pass",
  "guide.turn.text":
    "Una ang 3♣. Paikot pakaliwa, bawat isa ay titira ng mas mataas na kasindami ang baraha, o magpa-pass. Puwede kang mag-pass kahit may pantira ka.",
  "guide.plays.title": "Isa, dalawa o tatlong baraha",
  "guide.plays.text":
    "Tumira ng isang baraha, o ng dalawa o tatlong pareho ang numero. Sa magkapantay na pares, panalo ang may pinakamataas na suit.",
  "guide.fives.title": "Limang baraha",
  "guide.fives.text":
    "Pataas ang mga ito ayon sa pagkakasunod dito, at laging talo ang mas mababang klase. Walang tirang apat ang baraha.",
  "guide.lead.title": "Pagkuha ng kontrol",
  "guide.lead.text":
    "Kapag nag-pass ang lahat sa tira mo, lilinisin ang mesa at puwede mong itira ang kahit ano. Ganito nailalabas ang mabababang baraha.",
  "guide.score.title": "Bilangan ng puntos",
  "guide.score.text":
    "Tapos ang round kapag may nakaubos. Magbabayad sa kanya ang bawat isa ng isang puntos kada barahang hawak pa.",
  "guide.plan.title": "Magplano bago tumira",
  "guide.plan.text":
    "Hatiin ang hawak mo sa pinakakaunting tira. Limang tira lang ang 13 barahang ito. Kaya itong gawin ng button na Plano para sa iyo.",
  "guide.shed.title": "Ilabas agad ang mababa",
  "guide.shed.text":
    "Bihirang maisagot ang mababang baraha. Kapag nasa iyo ang kontrol, itira ang pinakamahina mo, o ang klase ng tirang hindi nila sinagot kanina.",
  "guide.control.title": "Magtabi ng pambawi",
  "guide.control.text":
    "Dos at matataas na pares ang pangkuha ng kontrol. Magtabi ng isa para sa bawat mahinang tirang ilalabas mo pa, pero huwag magpaabot na hawak pa ang mga ito sa dulo.",
  "guide.count.title": "Bilangin ang mga dos",
  "guide.count.text":
    "Apat lang ang mga ito. Kapag labas na ang 2♦, wala nang tatalo sa 2♥; kapag labas na ang apat, alas na ang pinakamataas.",
  "guide.break.title": "Sadyang mag-pass",
  "guide.break.text":
    "Kung kukunin mo ang 9 sa straight na ito para talunin ang 8, magiging lima ang isang tira. Palampasin mo na lang.",
  "guide.last.title": "Bantayan ang last card",
  "guide.last.text":
    "Single lang ang masasagot ng kalabang isa na lang ang baraha. Unahin ang mga pares at limahan mo, saka ang mga single mula sa pinakamataas.",
};

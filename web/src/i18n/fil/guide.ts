/** The illustrated rules and strategy pages. Model-written. */
export const guide = {
  "caption.single": "Single",
  "caption.pair": "Pares",
  "caption.triple": "Trio",
  "caption.highCard": "High card",
  "caption.twoPair": "Two pair",
  "caption.trips": "Trio",
  "caption.straight": "Straight",
  "caption.flush": "Flush",
  "caption.fullHouse": "Full house",
  "caption.four": "Kwadra",
  "caption.straightFlush": "Straight flush",
  "caption.front": "Harap",
  "caption.middle": "Gitna",
  "caption.back": "Likod",
  "caption.dragon": "Dragon",

  "guide.dos.aim.title": "Unahang makaubos",
  "guide.dos.aim.text":
    "Tig-13 baraha ang lahat, at panalo ang unang makaubos. Tres ang pinakamababa at dos ang pinakamataas.",
  "guide.dos.suits.title": "Kapag tabla, suit ang labanan",
  "guide.dos.suits.text":
    "Kapag pareho ang numero, club ang pinakamababa, saka spade, heart at diamond. Numero muna lagi ang tinitingnan.",
  "guide.dos.turn.title": "Talunin o mag-pass",
  "guide.dos.turn.text":
    "Una ang 3♣. Paikot nang clockwise, bawat isa ay titira ng mas mataas na kasindami ang baraha, o magpa-pass. Puwede kang mag-pass kahit may pantira ka.",
  "guide.dos.plays.title": "Isa, dalawa o tatlong baraha",
  "guide.dos.plays.text":
    "Tumira ng isang baraha, o ng dalawa o tatlong pareho ang numero. Sa magkapantay na pares, panalo ang may pinakamataas na suit.",
  "guide.dos.fives.title": "Limang baraha",
  "guide.dos.fives.text":
    "Pataas ang mga ito ayon sa pagkakasunod dito, at laging talo ang mas mababang klase. Walang tirang apat ang baraha.",
  "guide.dos.lead.title": "Pagkuha ng kontrol",
  "guide.dos.lead.text":
    "Kapag nag-pass ang lahat sa tira mo, lilinisin ang mesa at puwede mong itira ang kahit ano. Ganito nailalabas ang mabababang baraha.",
  "guide.dos.score.title": "Bilangan ng puntos",
  "guide.dos.score.text":
    "Tapos ang round kapag may nakaubos. Magbabayad sa kanya ang bawat isa ng isang puntos kada barahang hawak pa.",
  "guide.dos.plan.title": "Magplano bago tumira",
  "guide.dos.plan.text":
    "Hatiin ang hawak mo sa pinakakaunting tira. Limang tira lang ang 13 barahang ito. Kaya itong gawin ng button na Plano para sa iyo.",
  "guide.dos.shed.title": "Ilabas agad ang mababa",
  "guide.dos.shed.text":
    "Bihirang maisagot ang mababang baraha. Kapag nasa iyo ang kontrol, itira ang pinakamahina mo, o ang klase ng tirang hindi nila sinagot kanina.",
  "guide.dos.control.title": "Magtabi ng pambawi",
  "guide.dos.control.text":
    "Dos at matataas na pares ang pangkuha ng kontrol. Magtabi ng isa para sa bawat mahinang tirang ilalabas mo pa, pero huwag magpaabot na hawak pa ang mga ito sa dulo.",
  "guide.dos.count.title": "Bilangin ang mga dos",
  "guide.dos.count.text":
    "Apat lang ang mga ito. Kapag labas na ang 2♦, wala nang tatalo sa 2♥; kapag labas na ang apat, alas na ang pinakamataas.",
  "guide.dos.break.title": "Sadyang mag-pass",
  "guide.dos.break.text":
    "Kung kukunin mo ang 9 sa straight na ito para talunin ang 8, magiging lima ang isang tira. Palampasin mo na lang.",
  "guide.dos.last.title": "Bantayan ang last card",
  "guide.dos.last.text":
    "Single lang ang masasagot ng kalabang isa na lang ang baraha. Unahin ang mga pares at limahan mo, saka ang mga single mula sa pinakamataas.",

  "guide.chinese.aim.title": "Tatlong hanay mula sa 13 baraha",
  "guide.chinese.aim.text":
    "Walang salitan ng tira. Patagong mag-aayos ang lahat ng tatlong baraha sa harap, lima sa gitna at lima sa likod, saka magbubukasan.",
  "guide.chinese.hands.title": "Mga poker hand, mula mababa pataas",
  "guide.chinese.hands.text":
    "Dito, alas ang pinakamataas, dos ang pinakamababa, at pantay ang mga suit. High card, pares o trio lang ang puwede sa harap.",
  "guide.chinese.order.title": "Sa likod ang pinakamalakas",
  "guide.chinese.order.text":
    "Bawal lumamang ang harap sa gitna, o ang gitna sa likod. Kapag nasa harap ng mga queen ang mga king, gaya rito, foul iyon at talo sa lahat ng hanay.",
  "guide.chinese.compare.title": "Hanay laban sa hanay",
  "guide.chinese.compare.text":
    "Isa-isa mong tatapatan ang mga kalaban: harap sa harap, at ganoon din sa iba. Dagdag isang puntos ang panalong hanay at bawas isa ang talo. Sa magkapantay na pares, ang kasunod na baraha ang labanan.",
  "guide.chinese.bonus.title": "Mga bonus",
  "guide.chinese.bonus.text":
    "Mas malaki ang bayad sa ilang hanay kapag nanalo: 3 sa trio sa harap, 2 sa full house sa gitna, 4 sa kwadra at 5 sa straight flush.",
  "guide.chinese.natural.title": "Mga natural",
  "guide.chinese.natural.text":
    "Sisingil ng 3 sa bawat isa ang anim na pares, tatlong straight o tatlong flush, at 13 ang dragon, nang wala nang kumparahan. Dapat mo itong ideklara bago magbukasan.",
  "guide.chinese.front.title": "Ipaglaban ang harap",
  "guide.chinese.front.text":
    "Kapareho ng sa likod ang bayad nito, pero mas madaling ipanalo. Kahit anong pares doon ay panalo sa pinakamataas na high card.",
  "guide.chinese.split.title": "Ikalat ang mga pares",
  "guide.chinese.split.text":
    "Mas malakas ang dalawang maliit na pares sa kahit anong isang pares. Kaya kung may tatlong pares ka pa matapos buuin ang likod, puwede sa harap ang pinakamataas.",
  "guide.chinese.kickers.title": "Sa harap ang matataas na sobra",
  "guide.chinese.kickers.text":
    "Bihirang magpanalo sa gitna o likod ang sobrang baraha, pero madalas sa harap. Ang pinakamabababa mo ang ipampuno sa mahahabang hanay.",
  "guide.chinese.house.title": "Pinakamababang pares sa full house",
  "guide.chinese.house.text":
    "Trio lang ang labanan sa full house, kaya itabi ang mas magaganda mong pares para sa ibang hanay.",
  "guide.chinese.check.title": "Humanap ng ibang ayos",
  "guide.chinese.check.text":
    "Madalas, hindi pinakamagandang ayos ang may pinakamalakas na likod. Sumubok ng iba, at pagkatapos ng round, tingnan kung ano ang pipiliin ng coach.",
} as const;

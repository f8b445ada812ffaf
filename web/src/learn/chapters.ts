import type { Key } from "../i18n";

type Name<T> = T extends `guide.${infer Rest}.title` ? Rest : never;

/** A picture is rows of cards. In a row, " > " reads "beats", " | " is a gap and "=" gives a caption. */
export interface Chapter {
  name: Name<Key>;
  picture: string[];
}

export const CHAPTERS: Record<string, { rules: Chapter[]; strategy: Chapter[] }> = {
  dos: {
    rules: [
      { name: "dos.aim", picture: ["3C 4D 5S 6H 7C 8D 9S TH JC QD KS AH 2D"] },
      { name: "dos.suits", picture: ["9C 9S 9H 9D", "4C > 3D"] },
      { name: "dos.turn", picture: ["KS > 7H", "9D 9C > 9H 9S"] },
      { name: "dos.plays", picture: ["8H=single | JC JD=pair | 5C 5S 5H=triple"] },
      {
        name: "dos.fives",
        picture: [
          "4C 5D 6S 7H 8C=straight | 3H 7H 9H JH KH=flush",
          "9C 9S 9H 4C 4S=fullHouse | 6C 6S 6H 6D 3S=four",
          "7S 8S 9S TS JS=straightFlush",
        ],
      },
      { name: "dos.lead", picture: [] },
      { name: "dos.score", picture: [] },
    ],
    strategy: [
      { name: "dos.plan", picture: ["3C 4D 5S 6H 7C | 9S 9D KC KS KH", "JD | AH | 2S"] },
      { name: "dos.shed", picture: ["4C | 6S 6D"] },
      { name: "dos.control", picture: ["2H | AS AD"] },
      { name: "dos.count", picture: ["2D > 2H > 2S > 2C"] },
      { name: "dos.break", picture: ["5C 6D 7S 8H 9C"] },
      { name: "dos.last", picture: ["4C 4S | KD | 8H"] },
    ],
  },
  chinese: {
    rules: [
      {
        name: "chinese.aim",
        picture: ["QH QD 4C=front", "JC JH 9C 9D 2D=middle", "AS QS TS 8S 3S=back"],
      },
      {
        name: "chinese.hands",
        picture: [
          "AS JD 8C 5H 3C=highCard | KC KD 9S 6H 2C=pair",
          "JC JH 9C 9D 2D=twoPair | 7C 7S 7H KD 4C=trips",
          "9H 8C 7D 6S 5C=straight | AD JD 8D 6D 3D=flush",
          "TC TS TH 4D 4S=fullHouse | 6C 6S 6H 6D QS=four",
          "JS TS 9S 8S 7S=straightFlush",
        ],
      },
      { name: "chinese.order", picture: ["KH KD 9C > QC QS 8D 4C 2D"] },
      { name: "chinese.compare", picture: ["QH QD 4C > QC QS 3D"] },
      { name: "chinese.bonus", picture: ["6C 6S 6H=front | 4C 4S 4H 9C 9S=middle"] },
      { name: "chinese.natural", picture: ["2C 3D 4H 5S 6C 7D 8H 9S TC JD QH KS AC=dragon"] },
    ],
    strategy: [
      { name: "chinese.front", picture: ["9C 9D 4H > AS KD QC"] },
      { name: "chinese.split", picture: ["QC QS 5D=front | 8C 8H 6S 6D 2C=middle"] },
      { name: "chinese.kickers", picture: ["AH KD 9S=front | 7C 7D 4S 3H 2C=middle"] },
      { name: "chinese.house", picture: ["JC JD 5H=front | 9C 9S 9H 3D 3S=back"] },
      { name: "chinese.check", picture: [] },
    ],
  },
};

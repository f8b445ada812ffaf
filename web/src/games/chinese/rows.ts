import type { ChineseHand } from "../../generated/protocol";

export const ROWS = ["front", "middle", "back"] as const;
export type RowName = (typeof ROWS)[number];

/** Thirteen cards, front first, as three rows. */
export const toRows = (cards: string[]) => [cards.slice(0, 3), cards.slice(3, 8), cards.slice(8)];

export const cardsOf = (hand: ChineseHand) => hand.rows.flatMap((row) => row.cards);

export function toAction(cards: string[]) {
  const [front, middle, back] = toRows(cards);
  return { type: "set", front, middle, back };
}

export const fromAction = (action: Record<string, unknown>) =>
  ROWS.flatMap((row) => action[row] as string[]);

export function swapped(cards: string[], one: string, other: string): string[] {
  return cards.map((card) => (card === one ? other : card === other ? one : card));
}

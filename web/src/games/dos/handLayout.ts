export interface Slot {
  card: string;
  x: number;
  row: number;
  /** The strip of the card that its neighbour leaves uncovered, and so what a tap can hit. */
  width: number;
}

const SMALLEST_TAP_PX = 32;
const WIDEST_STEP = 0.72;
const GROUP_GAP = 0.75;
const MOST_CARDS_WITH_GAPS = 13;

/** Where each card of a hand goes. A hand too tight for a thumb takes two rows, if it may. */
export function layOut(groups: string[][], width: number, cardWidth: number, rows: number): Slot[] {
  const cards = groups.flat();
  const gapAfter = new Set(groups.map((group) => group.at(-1)));
  const gap = rows === 1 && cards.length > MOST_CARDS_WITH_GAPS ? 0 : GROUP_GAP; // their tints still tell them apart
  const steps = (line: string[]) =>
    line.slice(0, -1).map((card) => (gapAfter.has(card) ? 1 + gap : 1));
  const span = (line: string[]) => steps(line).reduce((sum, step) => sum + step, 0);
  const stepFor = (line: string[]) =>
    Math.min((width - cardWidth) / span(line), cardWidth * WIDEST_STEP);

  let lines = [cards];
  if (rows > 1 && stepFor(cards) < SMALLEST_TAP_PX) {
    const cuts = cards.map((_, cut) => cut).filter((cut) => cut > 0);
    const cost = (cut: number) =>
      Math.max(span(cards.slice(0, cut)) + 0.1, span(cards.slice(cut))) +
      (groups.length > 1 && !gapAfter.has(cards[cut - 1]) ? 4 : 0);
    const cut = cuts.reduce((best, next) => (cost(next) < cost(best) ? next : best));
    lines = [cards.slice(0, cut), cards.slice(cut)];
  }
  const step = Math.min(...lines.map(stepFor));
  return lines.flatMap((line, index) => {
    let x = (width - cardWidth - span(line) * step) / 2;
    return line.map((card, place) => {
      const advance = (steps(line)[place] ?? Infinity) * step;
      const slot = { card, x, row: lines.length - 1 - index, width: Math.min(advance, cardWidth) };
      x += advance;
      return slot;
    });
  });
}

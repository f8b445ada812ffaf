import type { DosScreen } from "../../generated/protocol";
import { bySuit } from "../../lib/cards";
import { saved, useStore } from "../../lib/storage";
import { prefs } from "./Preferences";

// Kept, so that a reload does not undo the player's arranging.
const arranged = saved("arranged", { deal: "", groups: [] as string[][] });

/** The player's cards in their own order: one group, or with a plan, a group for each play. */
export function useHandOrder(screen: DosScreen, deal: string) {
  const [stored, isBySuit] = [useStore(arranged), useStore(prefs.sortBySuit)];
  const { hand } = screen;
  const held = (stored.deal === deal ? stored.groups : [])
    .map((group) => group.filter((card) => hand.includes(card)))
    .filter((group) => group.length);
  const isArranged = held.flat().length === hand.length;
  const groups = isArranged ? held : [isBySuit ? bySuit(hand, screen.suit_order) : hand];
  const arrange = (next: string[][]) => arranged.set({ deal, groups: next });
  // From an order of the player's own, the first press goes back to the last sort.
  const sortsBySuit = isArranged ? isBySuit : !isBySuit;
  const sort = () => {
    prefs.sortBySuit.set(sortsBySuit);
    arrange([]);
  };
  return { groups, arrange, sort, sortsBySuit };
}

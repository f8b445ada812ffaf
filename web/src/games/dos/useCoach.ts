import type { DealShown, DosAdvice, DosPlans, DosScreen } from "../../generated/protocol";
import { useKeyedState } from "../../lib/hooks";
import { useRoom } from "../../room/context";
import { showError } from "../../ui/notices";

/** Advice that is fetched once for a position, and stepped through by pressing again. */
function useCycle<T>(position: unknown, fetch: () => Promise<T[]>, onStep: (item: T) => void) {
  const [cycle, setCycle] = useKeyedState<{ items: T[]; index: number } | null>(position, null);
  const next = async () => {
    const items = cycle?.items ?? (await fetch().catch(showError));
    if (!items?.length) return;
    const index = ((cycle?.index ?? -1) + 1) % items.length;
    setCycle({ items, index });
    onStep(items[index] as T);
  };
  return {
    next,
    current: cycle?.items[cycle.index],
    index: cycle?.index ?? 0,
    count: cycle?.items.length ?? 0,
  };
}

export function useHints(deal: DealShown, select: (cards: string[]) => void) {
  const { request } = useRoom();
  const fetch = async () => {
    const { moves, is_quick } = (await request({ type: "hint" })).advice as DosAdvice;
    return moves.map((move) => ({ ...move, isQuick: is_quick }));
  };
  return useCycle(deal.decision, fetch, (move) => select(move.cards));
}

export function usePlans(screen: DosScreen, arrange: (groups: string[][]) => void) {
  const { request } = useRoom();
  const fetch = async () =>
    ((await request({ type: "hint", topic: "plan" })).advice as DosPlans).plans;
  return useCycle(screen.hand.length, fetch, (plan) =>
    arrange(plan.plays.map((play) => play.cards)),
  );
}

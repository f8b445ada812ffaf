import type { DosScreen } from "../../generated/protocol";
import { useLesson } from "../../learn/lesson";
import { sameCards } from "../../lib/cards";

/** What the learner is to play at their next turn: no cards for a pass. */
export function usePlayLesson({ history, seat }: DosScreen) {
  const steps = useLesson()?.steps ?? [];
  const scripted = (index: number) => (steps[index]?.action.cards ?? []) as string[];
  const made = history.filter((turn) => turn.seat === seat);
  const step = steps[made.length];
  const isOnScript = made.every(({ move }, index) => sameCards(move.cards, scripted(index)));
  return step && isOnScript ? { text: step.text, cards: scripted(made.length) } : null;
}

import type { DealShown } from "../generated/protocol";
import { useKeyedState } from "../lib/hooks";
import { useRoom } from "./context";

/** Acting on the current decision: once, unless it is refused. */
export function useAct({ decision }: DealShown) {
  const { sendCommand } = useRoom();
  const [isSent, setSent] = useKeyedState(decision, false);
  const canAct = decision !== null && !isSent;
  const act = async (action: Record<string, unknown>) => {
    if (!canAct) return;
    setSent(true);
    if (!(await sendCommand({ type: "act", decision, action }))) setSent(false);
  };
  return { canAct, act };
}

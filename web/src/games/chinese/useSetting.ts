import { useState } from "preact/hooks";
import type { ChineseScreen, DealShown } from "../../generated/protocol";
import { useOnChange } from "../../lib/hooks";
import { useRoom } from "../../room/context";
import { fromAction, toAction, toRows } from "./rows";

const DRAFT_RETRY_MS = 1000;

const rowsKey = (cards: string[]) =>
  toRows(cards)
    .map((row) => [...row].sort())
    .join("/");

/** The setting being worked on. The server keeps it as a draft, for a reload or a timeout. */
export function useSetting(deal: DealShown, screen: ChineseScreen) {
  const { request } = useRoom();
  const draft = deal.draft && fromAction(deal.draft);
  const [steps, setSteps] = useState(() => [draft ?? [...screen.hand].reverse()]);
  const [saving] = useState({ count: 0, latest: "" });
  const cards = steps.at(-1) as string[];

  const save = async (next: string[]) => {
    const { decision } = deal;
    if (decision === null) return;
    saving.latest = rowsKey(next);
    saving.count++;
    await request({ type: "draft", decision, action: toAction(next) }).catch(async (refusal) => {
      if (!["too_fast", "storage_unavailable"].includes(refusal.code)) return;
      await new Promise((resolve) => setTimeout(resolve, DRAFT_RETRY_MS));
      if (saving.latest === rowsKey(next)) await save(next);
    });
    saving.count--;
  };
  // A draft that this tab did not send comes from the player's other tab.
  useOnChange(draft && rowsKey(draft), () => {
    if (draft && !saving.count && rowsKey(draft) !== rowsKey(cards)) setSteps([...steps, draft]);
  });

  const go = (next: string[][]) => {
    setSteps(next);
    save(next.at(-1) as string[]);
  };
  return {
    cards,
    set: (next: string[]) => go([...steps, next]),
    undo: steps.length > 1 ? () => go(steps.slice(0, -1)) : null,
  };
}

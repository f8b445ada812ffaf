import { useEffect, useState } from "preact/hooks";
import { fromAction, ROWS, type RowName, toRows } from "../chinese/rows";
import type { DosScreen, Lesson, RoomCard } from "../generated/protocol";
import { t } from "../i18n";
import { api, enter, useApi } from "../lib/api";
import { sameCards } from "../lib/cards";
import { playerName } from "../lib/prefs";
import { saved } from "../lib/storage";
import { useRoom } from "../room/context";
import { Button } from "../ui/Button";

const lessonRoom = saved("lessonRoom", "");

export async function startLesson(game: string): Promise<void> {
  const room = await api<RoomCard>(`/lessons/${game}`, { name: playerName() });
  lessonRoom.set(room.code);
  enter(room);
}

/** The script of the lesson that this room was made for, if it was. */
export function useLesson(): Lesson | null {
  const { welcome, settings } = useRoom();
  return useApi<Lesson>(lessonRoom.get() === welcome.code ? `/lessons/${settings.game}` : null)
    .data;
}

/** In Pusoy Dos, what the learner is to play at their next turn: no cards for a pass. */
export function usePlayLesson({ history, seat }: DosScreen) {
  const steps = useLesson()?.steps ?? [];
  const scripted = (index: number) => (steps[index]?.action.cards ?? []) as string[];
  const made = history.filter((turn) => turn.seat === seat);
  const step = steps[made.length];
  const isOnScript = made.every(({ move }, index) => sameCards(move.cards, scripted(index)));
  return step && isOnScript ? { text: step.text, cards: scripted(made.length) } : null;
}

/** In Pusoy, the first row that the learner has yet to build, and then the steps that only explain. */
export function useSettingLesson(cards: string[]) {
  const steps = useLesson()?.steps ?? [];
  const lacking = steps.map(({ row, action }) => {
    const index = ROWS.indexOf(row as RowName);
    const [wanted = [], held = []] = [fromAction(action), cards].map((all) => toRows(all)[index]);
    return wanted.filter((card) => !held.includes(card));
  });
  const unbuilt = lacking.findIndex((missing) => missing.length);
  const [toRead, setToRead] = useState(0);
  useEffect(() => {
    if (unbuilt >= 0) setToRead(unbuilt + 1);
  }, [unbuilt]);

  const index = unbuilt >= 0 ? unbuilt : Math.min(toRead, steps.length - 1);
  const step = steps[index];
  if (!step) return null;
  const isDone = unbuilt < 0 && index === steps.length - 1;
  const onNext = unbuilt < 0 && !isDone ? () => setToRead(index + 1) : undefined;
  const text = index ? step.text : `${step.text} ${t("chinese.howTo")}`;
  return { text, marked: lacking[index], isDone, onNext };
}

export function Guide({ text, nudge, onNext }: { text: string; nudge?: string; onNext?(): void }) {
  return (
    <div class="guide">
      <p class="grow" role="status">
        {text} <strong>{nudge}</strong>
      </p>
      {onNext && (
        <Button look="small primary" onClick={onNext}>
          {t("learn.next")}
        </Button>
      )}
    </div>
  );
}

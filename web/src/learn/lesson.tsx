import type { Lesson, RoomCard } from "../generated/protocol";
import { t } from "../i18n";
import { api, enter, useApi } from "../lib/api";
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

import type { Lesson, RoomCard } from "../generated/protocol";
import { t } from "../i18n";
import { api, enterRoom, useApi } from "../lib/api";
import { playerName } from "../lib/prefs";
import { saved } from "../lib/storage";
import { useRoom } from "../room/context";
import { Button } from "../ui/Button";

const lessonRoom = saved("lessonRoom", "");

export async function startLesson(game: string): Promise<void> {
  const room = await api<RoomCard>(`/lessons/${game}`, { name: playerName() });
  lessonRoom.set(room.code);
  enterRoom(room);
}

/** The script of the lesson that this room was made for, if it was. */
export function useLesson(): Lesson | null {
  const { welcome, settings } = useRoom();
  return useApi<Lesson>(lessonRoom.get() === welcome.code ? `/lessons/${settings.game}` : null)
    .data;
}

export function LessonPrompt({
  text,
  instruction,
  onNext,
}: {
  text: string;
  instruction?: string;
  onNext?(): void;
}) {
  return (
    <div class="lesson-prompt">
      <p class="grow" role="status">
        {text} <strong>{instruction}</strong>
      </p>
      {onNext && (
        <Button variant="small primary" onClick={onNext}>
          {t("learn.next")}
        </Button>
      )}
    </div>
  );
}

import { useEffect } from "preact/hooks";
import type { RoomCard } from "../generated/protocol";
import { t } from "../i18n";
import { useApi } from "../lib/api";
import { spacedCode } from "../lib/format";
import { useGame } from "../lib/games";
import { saved, useStore } from "../lib/storage";
import { Icon } from "../ui/Icon";

const MOST_ROOMS = 4;
const recentRooms = saved("rooms", [] as string[]);
const without = (code: string) => recentRooms.get().filter((other) => other !== code);

export const rememberRoom = (code: string) =>
  recentRooms.set([code, ...without(code)].slice(0, MOST_ROOMS));

/** The way back into each of this browser's latest unfinished games. */
export function Resume() {
  return useStore(recentRooms).map((code) => <Unfinished key={code} code={code} />);
}

function Unfinished({ code }: { code: string }) {
  const { data: room, error } = useApi<RoomCard>(`/rooms/${code}?mine=1`);
  const game = useGame(room?.game ?? "");
  const isDone = room
    ? !(room.is_member || room.is_expected) || room.phase === "over"
    : error?.code === "no_such_room";
  useEffect(() => {
    if (isDone) recentRooms.set(without(code));
  }, [isDone]);
  if (!room || isDone) return null;
  return (
    <a class="button resume" href={`/r/${code}`}>
      <span class="grow">
        {t("home.resume", { game: game.label })}
        <small>{spacedCode(code)}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}

import { useEffect, useState } from "preact/hooks";
import type { RoomLink, Welcome } from "../generated/protocol";
import { api } from "../lib/api";
import { isOwnComputer } from "../offline/site";

const ASK_EVERY_MS = 4000;

/** The server's own computer stays connected while its network or its tunnel changes, so it asks. */
export function useLink(welcome: Welcome): RoomLink {
  const [latest, setLatest] = useState<RoomLink | null>(null);
  useEffect(() => {
    setLatest(null);
    if (!isOwnComputer) return;
    const ask = () => api<RoomLink>(`/rooms/${welcome.code}/link`).then(setLatest, () => {});
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [welcome]);
  return latest ?? welcome;
}

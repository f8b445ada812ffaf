import { useEffect, useState } from "preact/hooks";
import type { RoomLink, Welcome } from "../generated/protocol";
import { api } from "../lib/api";

const ASK_EVERY_MS = 4000;
const OWN_COMPUTER = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/;

/** The server's own computer stays connected while its network or its tunnel changes, so it asks. */
export function useLink(welcome: Welcome): RoomLink {
  const [latest, setLatest] = useState<RoomLink | null>(null);
  useEffect(() => {
    setLatest(null);
    if (!OWN_COMPUTER.test(location.hostname)) return;
    const ask = () => api<RoomLink>(`/rooms/${welcome.code}/link`).then(setLatest, () => {});
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [welcome]);
  return latest ?? welcome;
}

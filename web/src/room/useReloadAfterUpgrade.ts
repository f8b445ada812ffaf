import { useEffect } from "preact/hooks";
import { saved } from "../lib/storage";

const OWN_VERSION = /app-(\w+)\.js/.exec(import.meta.url)?.[1];
const RELOAD_GAP_MS = 60_000;
const lastReload = saved("lastReload", 0);

/** After the server is upgraded, fetch the new client, but never in the middle of a deal. */
export function useReloadAfterUpgrade(
  serverVersion: string | undefined,
  isBetweenDeals: boolean,
): void {
  useEffect(() => {
    const isStale = serverVersion && serverVersion !== OWN_VERSION;
    // While nodes are upgraded one by one, a reload can bring the same old page back.
    if (isStale && isBetweenDeals && Math.abs(Date.now() - lastReload.get()) > RELOAD_GAP_MS) {
      lastReload.set(Date.now());
      location.reload();
    }
  }, [serverVersion, isBetweenDeals]);
}

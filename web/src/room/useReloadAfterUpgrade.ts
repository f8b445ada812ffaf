import { useEffect } from "preact/hooks";
import { saved, useStore } from "../lib/storage";
import { hasUnstored } from "../offline/saves";
import { status } from "../offline/status";
import { checkForUpdate } from "../offline/versions";

const OWN_VERSION = /app-(\w+)\.js/.exec(import.meta.url)?.[1];
const RELOAD_GAP_MS = 60_000;
const lastReload = saved("lastReload", 0);

/** After an upgrade, switch to the new client, but never in the middle of a deal. */
export function useReloadAfterUpgrade(
  serverVersion: string | undefined,
  isBetweenDeals: boolean,
): void {
  const { hasUpdate } = useStore(status);
  useEffect(() => {
    if (isBetweenDeals) checkForUpdate();
    const isNewer = hasUpdate || (serverVersion && serverVersion !== OWN_VERSION);
    const isStale = isNewer && !hasUnstored();
    // While nodes are upgraded one by one, a reload can bring the same old page back.
    if (isStale && isBetweenDeals && Math.abs(Date.now() - lastReload.get()) > RELOAD_GAP_MS) {
      lastReload.set(Date.now());
      location.reload();
    }
  }, [serverVersion, hasUpdate, isBetweenDeals]);
}

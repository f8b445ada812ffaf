import { useEffect, useState } from "preact/hooks";

const IDLE_MS = 5 * 60_000;

/** Keep the screen on while `isWanted`, unless `activity` has long stopped changing. */
export function useWakeLock(isWanted: boolean, activity: unknown): void {
  const [isIdle, setIdle] = useState(false);
  useEffect(() => {
    setIdle(false);
    const timer = setTimeout(() => setIdle(true), IDLE_MS);
    return () => clearTimeout(timer);
  }, [activity]);

  const isHeld = isWanted && !isIdle;
  useEffect(() => {
    if (!isHeld || !navigator.wakeLock) return; // there is none over plain HTTP
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser takes the lock away whenever the page is hidden.
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [isHeld]);
}

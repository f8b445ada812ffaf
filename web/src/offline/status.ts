import { saved, store } from "../lib/storage";
import type { File } from "./manifest";

export type Fault =
  "unsupported" | "failed" | "outdated" | "notSaving" | "savesNewer" | "evicted" | "notKept";

export interface Status {
  /** The files without which something that was asked for cannot go on. */
  waitingFor: File[] | null;
  /** The files that are being fetched ahead of need. */
  keeping: File[] | null;
  /** A download has stopped, and will be tried again. */
  isCut: boolean;
  /** A download is waiting for permission. */
  isAsking: boolean;
  isStarting: boolean;
  /** Everything is on this device. */
  isKept: boolean;
  hasUpdate: boolean;
  /** The latest request was answered here, in the server's place. */
  isServerDown: boolean;
  fault: Fault | null;
}

export const status = store<Status>({
  waitingFor: null,
  keeping: null,
  isCut: false,
  isAsking: false,
  isStarting: false,
  isKept: false,
  hasUpdate: false,
  isServerDown: false,
  fault: null,
});

export const report = (changes: Partial<Status>) => status.set({ ...status.get(), ...changes });

/** The answer to "may we download it?", which only those who save data are asked. */
export const consent = saved<boolean | null>("keepOffline", null);

export function mayDownload(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return consent.get() ?? !connection?.saveData;
}

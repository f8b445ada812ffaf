// Getting a set of files: with permission, showing progress, and going on after a cut.
import { areKept, download, GoneError, missingOf } from "./files";
import type { File } from "./manifest";
import { consent, mayDownload, report, status } from "./status";

const RETRY_MS = 10_000;
const waiting = new Set<File[]>();
const retries = new EventTarget();

export const retryNow = () => retries.dispatchEvent(new Event("retry"));

/** For something that a player is waiting for. It ends only once the files are here. */
export async function obtain(files: File[]): Promise<void> {
  if (!(await missingOf(files)).length) return;
  waiting.add(files);
  report({ waitingFor: [...waiting].flat() });
  try {
    await fetchAll(files, "high");
  } catch (error) {
    if (error instanceof GoneError) report({ fault: "outdated" });
    throw error;
  } finally {
    waiting.delete(files);
    report({ waitingFor: waiting.size ? [...waiting].flat() : null });
  }
}

/** Ahead of need. False, as soon as that shows, if the browser will not keep them. */
export async function keep(files: File[]): Promise<boolean> {
  for (const file of await missingOf(files)) {
    await fetchAll([file], "low");
    if (!(await areKept([file]))) return false;
  }
  return areKept(files);
}

async function fetchAll(files: File[], priority: RequestPriority): Promise<void> {
  await permission();
  for (;;) {
    const [next] = await missingOf(files);
    if (!next) return;
    await download(next.name, priority).catch((error) => {
      if (error instanceof GoneError) throw error;
      report({ isCut: true });
      return nextChance();
    });
  }
}

async function permission(): Promise<void> {
  if (mayDownload()) return;
  report({ isAsking: true });
  await new Promise<void>((resolve) => consent.subscribe(() => mayDownload() && resolve()));
  if (status.get().isAsking) report({ isAsking: false });
}

function nextChance(): Promise<void> {
  const done = new AbortController();
  return new Promise<unknown>((resolve) => {
    setTimeout(resolve, RETRY_MS);
    addEventListener("online", resolve, { signal: done.signal });
    retries.addEventListener("retry", resolve, { signal: done.signal });
  }).then(() => done.abort());
}

// Starting the worker that runs `pusoy.offline`, and being its device.
import { proxy, type Remote, wrap } from "comlink";
import { store } from "../lib/storage";
import { obtain } from "./downloads";
import { missingOf, ownManifest, readFile, urlOf } from "./files";
import { coreFiles, coreParts, engineFiles, type Part } from "./manifest";
import { addDeals, appendLog, listDeals, readDeal, readLog } from "./saves";
import { pagesAt } from "./site";
import { report, status } from "./status";
import type { Device, Engine } from "./worker";

/** Pyodide never says that it has failed for want of memory, so this stands for it. */
const LONGEST_START_MS = 180_000;

/** The id of the deal that last finished here. */
export const lastFinished = store("");

let starting: Promise<Remote<Engine>> | null = null;

export const canRunEngine = () =>
  ["WebAssembly", "Worker", "DecompressionStream"].every(
    (name) => (globalThis as Record<string, unknown>)[name] !== undefined,
  );

export const hasEngineStarted = () => starting !== null;

/** Downloaded and started on first use. After a failure, the next call tries again. */
export function engine(): Promise<Remote<Engine>> {
  starting ??= start().catch((error) => {
    starting = null;
    const fault = canRunEngine() ? "failed" : "unsupported";
    report({ fault: status.get().fault === "outdated" ? "outdated" : fault });
    throw error;
  });
  return starting;
}

async function start(): Promise<Remote<Engine>> {
  if (!canRunEngine()) throw new Error("This browser cannot run the engine");
  const manifest = await ownManifest();
  await obtain(coreFiles(manifest));
  report({ isStarting: true });
  const worker = new Worker(urlOf(manifest.worker.name), { type: "module" });
  let timer = 0;
  try {
    const failure = new Promise((_, reject) => {
      worker.onerror = reject;
      timer = setTimeout(reject, LONGEST_START_MS);
    });
    const remote = wrap<Engine>(worker);
    const parts = await Promise.all(coreParts(manifest).map(archiveOf));
    await Promise.race([remote.start(parts, proxy(device), pagesAt), failure]);
    worker.onerror = () => report({ fault: "failed" });
    if (status.get().fault === "failed") report({ fault: null });
    return remote;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    clearTimeout(timer);
    report({ isStarting: false });
  }
}

async function archiveOf({ name, pieces }: Part) {
  return { name, gzipped: new Blob(await Promise.all(pieces.map((one) => readFile(one.name)))) };
}

const device: Device = {
  read_log: async (code, start) => JSON.stringify(await readLog(code, start)),

  async append_log(code, _, events, written) {
    const deal = written ? JSON.parse(written) : null;
    const isAdded = await appendLog(code, JSON.parse(events), deal);
    if (isAdded && deal) lastFinished.set(deal.id);
    return isAdded;
  },

  add_deals: (deals) => addDeals(JSON.parse(deals)),

  read_deal: async (id) => JSON.stringify(await readDeal(id)) ?? "",

  list_deals: async () => JSON.stringify((await listDeals()).map(({ record, ...rest }) => rest)),

  has_everything: async () => !(await missingOf(engineFiles(await ownManifest()))).length,

  async archiveWith(missing) {
    const part = (await ownManifest()).parts.find(({ provides }) =>
      provides.some((name) => `/${missing}`.endsWith(`/${name}`)),
    );
    if (!part) return null;
    await obtain(part.pieces);
    return archiveOf(part);
  },
};

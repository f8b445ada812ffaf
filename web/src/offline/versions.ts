// Keeping the newest version on this device. The page that the service worker serves is replaced
// only when all of the new one's files are here, so there is always one whole version to start.
import { keep } from "./downloads";
import { canRunEngine, engine } from "./engine";
import { areKept, missingOf, openCache, readJson, storable, urlOf } from "./files";
import {
  coreFiles,
  engineFiles,
  type Manifest,
  manifestNamedIn,
  ownManifestName,
} from "./manifest";
import { isSite, root } from "./site";
import { report, status } from "./status";

/** So that the page's own requests, and then a first deal, have the connection to themselves. */
const PAUSE_MS = isSite ? 8000 : 3000;
const CHECK_GAP_MS = 60_000;
const IN_USE = `pusoy:${root}:`;

let isInstalled = false;
let isChecking = false;
let lastCheck = 0;

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

export async function keepForOffline(): Promise<void> {
  if (!canRunEngine() || !ownManifestName() || !(await registered())) return;
  isInstalled = true;
  navigator.locks
    ?.request(IN_USE + ownManifestName(), { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  addEventListener("online", check);
  document.addEventListener("visibilitychange", checkForUpdate);
  await check();
}

export function checkForUpdate(): void {
  if (isInstalled && !document.hidden && Date.now() - lastCheck > CHECK_GAP_MS) check();
}

async function registered(): Promise<boolean> {
  try {
    return Boolean(await navigator.serviceWorker.register(`${root}sw.js${isSite ? "?site" : ""}`));
  } catch {
    return false; // on plain HTTP, or where sites may keep nothing
  }
}

async function check(): Promise<void> {
  if (isChecking) return;
  [isChecking, lastCheck] = [true, Date.now()];
  try {
    const cache = await openCache();
    if (cache) await keepNewest(cache);
  } catch {
    // With no signal, or halfway through an upgrade. The next check goes on from here.
    if (!status.get().isKept) setTimeout(check, CHECK_GAP_MS / 4);
  } finally {
    isChecking = false;
    report({ keeping: null, isCut: false });
  }
}

async function keepNewest(cache: Cache): Promise<void> {
  const keptName = manifestNamedIn((await (await cache.match(root))?.text()) ?? "");
  if (keptName) report({ isKept: await areKept(engineFiles(await readJson(keptName))) });
  else if (!isSite) await pause();

  const response = await fetch(root, { cache: "no-cache" });
  const page = await response.text();
  const name = response.ok ? manifestNamedIn(page) : "";
  if (!name) return;
  const manifest = await readJson<Manifest>(name);
  const files = [{ name, size: 0 }, ...manifest.shell, ...engineFiles(manifest)];
  const commit = () =>
    cache.put(root, storable(page, response)).then(
      () => true,
      () => false,
    );

  if ((await missingOf(files)).length) report({ keeping: files });
  let isKept = true;
  if (!keptName) {
    // The first time, what has come can be used without the rest.
    isKept = (await keep([...coreFiles(manifest), ...manifest.shell])) && (await commit());
    if (isKept && isSite) await engine().then(pause);
  }
  isKept &&= (await keep(files)) && (await commit());
  if (!isKept) return report({ fault: status.get().fault ?? "notKept" });
  report({ isKept, hasUpdate: name !== ownManifestName() });
  await deleteAllBut(cache, name);
}

/** The versions that open tabs are running stay too, since they may yet need a part. */
async function deleteAllBut(cache: Cache, newest: string): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const inUse = held.flatMap(({ name = "" }) => (name.startsWith(IN_USE) ? name : []));
  const wanted = new Set([root]);
  for (const name of [newest, ...inUse.map(manifestNamedIn)]) {
    const manifest: Manifest | undefined = await (await cache.match(urlOf(name)))?.json();
    const files = manifest ? [...manifest.shell, ...engineFiles(manifest)] : [];
    for (const file of [{ name }, ...files]) wanted.add(urlOf(file.name));
  }
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
}

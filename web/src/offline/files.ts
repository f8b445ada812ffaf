// The app's files on this device. Each is named by its hash, and kept only once it is whole.
import { type File, type Manifest, ownManifestName } from "./manifest";
import { root } from "./site";
import { report } from "./status";

/** The host no longer has that file: it has moved on to another version. */
export class GoneError extends Error {}

const STALL_MS = 30_000;
const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/** What the browser would not keep. */
const inMemory = new Map<string, Blob>();
const underWay = new Map<string, Promise<void>>();
/** By file, how many of its bytes are here. */
export const received = new Map<string, number>();

export const urlOf = (name: string) => `${root}assets/${name}`;

export async function openCache(): Promise<Cache | null> {
  try {
    return await caches.open(`pusoy:${root}`);
  } catch {
    return null;
  }
}

async function cached(name: string): Promise<Response | undefined> {
  return (await openCache())?.match(urlOf(name)).catch(() => undefined);
}

/** Whether these will still be here after the page is closed. */
export async function areKept(files: File[]): Promise<boolean> {
  return (await Promise.all(files.map(({ name }) => cached(name)))).every(Boolean);
}

export async function missingOf(files: File[]): Promise<File[]> {
  const found = await Promise.all(files.map(({ name }) => inMemory.get(name) ?? cached(name)));
  for (const [index, { name, size }] of files.entries()) {
    if (found[index]) received.set(name, size);
    else if (!underWay.has(name)) received.delete(name);
  }
  return files.filter((_, index) => !found[index]);
}

/** From this device if it is here, and otherwise from the network. */
export async function readFile(name: string): Promise<Blob> {
  const here = async () => inMemory.get(name) ?? (await cached(name))?.blob();
  const found = (await here()) ?? (await download(name, "high").then(here));
  if (!found) throw new Error(`${name} was evicted as soon as it was kept`);
  return found;
}

export const readJson = async <T>(name: string): Promise<T> =>
  JSON.parse(await (await readFile(name)).text());

export const ownManifest = () => readJson<Manifest>(ownManifestName());

/** This page's manifest, if it can be had without the network. */
export async function keptManifest(): Promise<Manifest | undefined> {
  return (await cached(ownManifestName()))?.json();
}

export function download(name: string, priority: RequestPriority): Promise<void> {
  const work =
    underWay.get(name) ?? fetchWhole(name, priority).finally(() => underWay.delete(name));
  underWay.set(name, work);
  return work;
}

/** A copy that can be stored and served again. Its body is no longer compressed. */
export function storable(body: BodyInit, original: Response): Response {
  const headers = new Headers(original.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
}

async function fetchWhole(name: string, priority: RequestPriority): Promise<void> {
  const [cache, stalled, isPiece] = [await openCache(), new AbortController(), /\.bin$/.test(name)];
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  try {
    const options = { signal: stalled.signal, priority };
    const response = await fetch(urlOf(name), {
      ...options,
      cache: cache && isPiece ? "no-store" : "default", // or it would be on the phone twice
    });
    if (response.status === 404) throw new GoneError(name);
    // A Wi-Fi's sign-in page can come in place of any file.
    const isPage = response.headers.get("Content-Type")?.includes("html");
    if (!response.ok || !response.body || isPage) throw new Error(`${name} did not come`);
    const [reader, chunks] = [response.body.getReader(), [] as BlobPart[]];
    for (let count = 0, chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_MS);
      chunks.push(chunk.value);
      count += chunk.value.length;
      received.set(name, count);
      report({ isCut: false });
    }
    const blob = new Blob(chunks);
    if (isPiece && !(await fitsItsName(blob, name))) throw new Error(`${name} is damaged`);
    const isKept = await cache?.put(urlOf(name), storable(blob, response)).then(
      () => true,
      () => false,
    );
    if (!isKept) inMemory.set(name, blob);
  } finally {
    clearTimeout(timer);
  }
}

async function fitsItsName(blob: Blob, name: string): Promise<boolean> {
  if (!crypto.subtle) return true; // on plain HTTP, where nothing is kept and gzip's check must do
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  const start = digest.subarray(0, 5).reduce((number, byte) => number * 256 + byte, 0);
  const letters = [...start.toString(32).padStart(8, "0")].map((c) => BASE32[parseInt(c, 32)]);
  return name.endsWith(`-${letters.join("")}.bin`);
}

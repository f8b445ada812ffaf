// Python, in a worker of its own so that no thinking ever holds up the page.
import { expose } from "comlink";
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error It comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

interface Archive {
  name: string;
  gzipped: Blob;
}

/** The page's side of `pusoy.offline.device.Device`. */
export interface Device {
  read_log(code: string, start: number): Promise<string>;
  append_log(code: string, start: number, events: string, deal: string): Promise<boolean>;
  add_deals(deals: string): Promise<void>;
  read_deal(id: string): Promise<string>;
  list_deals(): Promise<string>;
  has_everything(): Promise<boolean>;
  archiveWith(missing: string): Promise<Archive | null>;
}

interface Host {
  request(...asked: [string, string, string, unknown, (line: string) => boolean]): Promise<string>;
  connect(
    code: string,
    deliver: (text: string) => void,
  ): { receive(text: string): Promise<void>; close(): Promise<void> };
}

let python: PyodideAPI;
let host: Host;
const installed = new Set<string>();

function unzipped({ gzipped }: Archive): Promise<ArrayBuffer> {
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function install(archive: Archive): Promise<void> {
  const content = await unzipped(archive);
  if (installed.has(archive.name)) return;
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  python.unpackArchive(content, "zip", { extractDir });
  installed.add(archive.name);
}

/** Pyodide fetches its two big files. They are here already, so it is handed them instead. */
async function loadPython(wasm: Archive, stdlib: Archive): Promise<PyodideAPI> {
  const [program, library] = await Promise.all([unzipped(wasm), unzipped(stdlib)]);
  await WebAssembly.compile(program); // where this fails, Pyodide itself would wait for ever
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? new Response(program, { headers }) : new Response(library);
  const lockFileContents = JSON.stringify({ info, packages: {} });
  return loadPyodide({ indexURL: "/", lockFileContents, createPyodideModule });
}

const engine = {
  async start([...archives]: Archive[], page: Device, address: string): Promise<void> {
    const take = (wanted: string) =>
      archives.splice(
        archives.findIndex(({ name }) => name === wanted),
        1,
      )[0] as Archive;
    python = await loadPython(take("wasm"), take("stdlib"));
    await Promise.all(archives.map(install));
    // A plain object, since Python asks a value what it can do and a proxy says yes to anything.
    const device = {
      read_log: (code: string, start: number) => page.read_log(code, start),
      append_log: (...change: Parameters<Device["append_log"]>) => page.append_log(...change),
      add_deals: (deals: string) => page.add_deals(deals),
      read_deal: (id: string) => page.read_deal(id),
      list_deals: () => page.list_deals(),
      has_everything: () => page.has_everything(),
      async install(missing: string) {
        const archive = await page.archiveWith(missing);
        if (archive) await install(archive);
        return archive !== null;
      },
    };
    host = python.pyimport("pusoy.offline.host").OfflineHost(device, address);
  },

  /** The lines ahead of a streamed answer go to `port`. Any message from there stops the work. */
  async request(method: string, url: string, token: string, body: Blob, port: MessagePort) {
    let isWanted = true;
    port.onmessage = () => {
      isWanted = false;
    };
    const bytes = python.toPy(new Uint8Array(await body.arrayBuffer()));
    const answer = await host.request(method, url, token, bytes, (line) => {
      port.postMessage(line);
      return isWanted;
    });
    bytes.destroy();
    port.close();
    return answer;
  },

  /** `port` carries a socket's messages both ways, and then null to close it. */
  connect(code: string, port: MessagePort): void {
    const session = host.connect(code, (text) => port.postMessage(text));
    port.onmessage = async ({ data }) => {
      await (data === null ? session.close() : session.receive(data));
      if (data === null) port.close();
    };
  },
};

export type Engine = typeof engine;
expose(engine);

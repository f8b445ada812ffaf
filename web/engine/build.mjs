// Python for the browser: Pyodide from npm and wheels from pip, repacked. It takes a while, so the
// result is kept until one of its inputs changes.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const CACHE = process.env.PUSOY_BUILD_CACHE ?? "node_modules/.cache/pusoy";
const PYTHON = process.env.PUSOY_BUILD_PYTHON ?? "python3";
const PYODIDE = "node_modules/pyodide";
const INPUTS = ["engine/build.mjs", "engine/pack.py", "engine/wheels.txt", `${PYODIDE}/package.json`];

/** The folder that holds the engine's gzipped files, and their licences. */
export async function buildEngine() {
  const hash = createHash("sha256");
  for (const file of INPUTS) hash.update(await readFile(file));
  const folder = join(CACHE, hash.digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;
  await mkdir(CACHE, { recursive: true });
  const scratch = await mkdtemp(join(CACHE, "unfinished-"));
  try {
    await downloadWheels(join(scratch, "wheels"));
    await pack(join(scratch, "wheels"), join(scratch, "engine"));
    await rename(join(scratch, "engine"), folder).catch((error) => {
      if (!existsSync(folder)) throw error; // or another build was quicker
    });
  } finally {
    await rm(scratch, { recursive: true });
  }
  return folder;
}

async function downloadWheels(folder) {
  const { info } = JSON.parse(await readFile(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  const options = [
    ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"],
    ["--platform", `pyemscripten_${info.abi_version}_${info.arch}`, "--python-version", info.python],
    ["--require-hashes", "--requirement", "engine/wheels.txt", "--dest", folder],
  ];
  // Pins that are meant for this machine's own packages do not apply.
  const env = { ...process.env, PIP_CONSTRAINT: "" };
  execFileSync(PYTHON, ["-m", "pip", "download", ...options.flat()], { stdio: "inherit", env });
}

async function pack(wheels, folder) {
  const { loadPyodide } = await import("pyodide");
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.FS.mkdir("/wheels");
  for (const name of await readdir(wheels)) {
    python.FS.writeFile(`/wheels/${name}`, await readFile(join(wheels, name)));
  }
  python.runPython(await readFile("engine/pack.py", "utf8"));
  const files = { wasm: await readFile(`${PYODIDE}/pyodide.asm.wasm`) };
  for (const name of ["stdlib", "msgspec", "numpy"]) {
    files[name] = python.FS.readFile(`/output/${name}`);
  }
  await mkdir(folder);
  for (const [name, content] of Object.entries(files)) {
    await writeFile(join(folder, `${name}.gz`), gzipSync(content, { level: 9 }));
  }
  const credit = [
    `Pyodide ${python.version}`,
    "Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/",
    "Its source is at https://github.com/pyodide/pyodide. Its standard library is repacked here,",
    "partly compiled and with unused modules left out. It contains CPython, which is",
    "Copyright (c) 2001 Python Software Foundation, under https://docs.python.org/3/license.html,",
    "and Emscripten's runtime, under the MIT License: https://github.com/emscripten-core/emscripten.",
    `\n${python.FS.readFile("/output/licences", { encoding: "utf8" })}`,
  ];
  await writeFile(join(folder, "licences.txt"), credit.join("\n"));
}

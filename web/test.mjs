// Runs tests/*.test.mjs with Node's test runner. They import TypeScript, so they are bundled first.
import { spawnSync } from "node:child_process";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = await mkdtemp(join(tmpdir(), "pusoy-web-"));
try {
  await build({
    entryPoints: ["tests/*.test.mjs"],
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    platform: "node",
    format: "esm",
    sourcemap: "inline",
    logLevel: "warning",
  });
  const files = (await readdir(outdir)).map((name) => join(outdir, name));
  const flags = ["--enable-source-maps", "--no-warnings", "--test", "--test-reporter=spec"];
  const { status } = spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" });
  process.exitCode = status ?? 1;
} finally {
  await rm(outdir, { recursive: true });
}

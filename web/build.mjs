// Bundles the client into the Python package. File names carry a hash, so they cache for ever.
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "../src/pusoy/server/static";
const BUNDLED = ["preact", "@fontsource-variable/outfit", "@fontsource/barlow-semi-condensed"];

await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { app: "src/main.tsx", icon: "public/icon.svg" },
  outdir,
  entryNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  publicPath: "/assets",
  loader: { ".woff2": "file", ".svg": "copy" },
  target: ["chrome105", "safari16", "firefox110"],
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  metafile: true,
  logLevel: "warning",
});

const files = Object.keys(metafile.outputs).map((path) => basename(path));
const hashed = (name, ending) =>
  files.find((file) => file.startsWith(`${name}-`) && file.endsWith(ending));
const page = await readFile("public/index.html", "utf8");
await writeFile(
  join(outdir, "index.html"),
  page.replace(/\/assets\/([\w-]+)(\.\w+)/g, (_, name, end) => `/assets/${hashed(name, end)}`),
);

const licences = await Promise.all(
  BUNDLED.map(async (name) => `${name}\n\n${await readFile(`node_modules/${name}/LICENSE`)}`),
);
await writeFile(join(outdir, "third-party.txt"), licences.join("\n\n"));

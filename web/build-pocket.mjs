// Builds the pocket edition's page and workers into the folder that is named.
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { bundlePage, path, settingsFor } from "./bundling.mjs";
import { OLDEST_FOR_POCKET } from "./oldest.mjs";

const outdir = process.argv[2];
const { info } = JSON.parse(await readFile(path("node_modules/pyodide/pyodide-lock.json")));

await bundlePage("src/pocket/main.ts", outdir, OLDEST_FOR_POCKET, {
  README: JSON.stringify(process.env.RICORDO_README ?? ""),
});
await build({
  ...settingsFor(OLDEST_FOR_POCKET),
  entryPoints: { worker: path("src/pocket/worker/main.ts") },
  outdir,
  // Pyodide finds some of its own parts by name.
  minifyIdentifiers: false,
  minify: false,
  minifyWhitespace: true,
  external: ["node:*", "ws"],
  // With no packages, it has none to fetch from another host.
  define: { PYODIDE_LOCK: JSON.stringify(JSON.stringify({ info, packages: {} })) },
});
await build({
  ...settingsFor(OLDEST_FOR_POCKET),
  entryPoints: { sw: path("src/pocket/serviceWorker.ts") },
  outdir,
  format: "iife",
});

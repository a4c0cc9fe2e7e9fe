// Builds the page into the Python package, where the server and the wheel find it.
import { cp } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const outdir = path("../src/ricordo/server/static");

await build({
  entryPoints: { app: path("src/main.tsx") },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari15.4"],
  logLevel: "warning",
});
await cp(path("public"), outdir, { recursive: true });
for (const bundled of ["preact", "openapi-fetch"]) {
  await cp(path(`node_modules/${bundled}/LICENSE`), `${outdir}/${bundled}-licence.txt`);
}

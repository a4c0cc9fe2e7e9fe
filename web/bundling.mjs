// Bundles the page, for either edition.
import { cp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const settingsFor = (oldest) => ({
  bundle: true,
  minify: true,
  format: "esm",
  target: Object.entries(oldest).map(([browser, version]) => browser + version),
  logLevel: "warning",
});

export async function bundlePage(entry, outdir, oldest, define = {}) {
  const page = { ...settingsFor(oldest), entryPoints: { app: path(entry) }, outdir, define };
  const { metafile } = await build({
    ...page,
    splitting: true,
    chunkNames: "parts/[name]-[hash]",
    metafile: true,
  });
  await dropUnusedParts(outdir, metafile);
  await splitStyle(page);
  await cp(path("public"), outdir, { recursive: true });
  const html = (await readFile(path("public/index.html"), "utf8"))
    .replace("<!-- preloads -->", preloads(metafile))
    .replace("<!-- apologies -->", await apologiesInAllLanguages(oldest));
  await writeFile(`${outdir}/index.html`, html);
  for (const licence of ["preact/LICENSE", "openapi-fetch/LICENSE", "idb-keyval/LICENCE"]) {
    await cp(path(`node_modules/${licence}`), `${outdir}/${licence.split("/")[0]}-licence.txt`);
  }
}

/** `app.css` is left with what is needed at once. `whole.css` comes with the rest of the script. */
async function splitStyle(page) {
  await rename(`${page.outdir}/app.css`, `${page.outdir}/whole.css`);
  const { outputFiles } = await build({ ...page, external: ["./elsewhere"], write: false });
  const style = outputFiles.find((file) => basename(file.path) === "app.css");
  await writeFile(style.path, style.contents);
}

/** Those of earlier builds, and the parts' styles, which `whole.css` has too. */
async function dropUnusedParts(outdir, metafile) {
  const scripts = Object.keys(metafile.outputs).filter((file) => file.endsWith(".js"));
  for (const file of await readdir(`${outdir}/parts`)) {
    if (!scripts.some((script) => basename(script) === file)) await rm(`${outdir}/parts/${file}`);
  }
}

/** What `app.js` needs at once, so that the browser need not read it before asking. */
function preloads(metafile) {
  const [, app] = Object.entries(metafile.outputs).find(([file]) => basename(file) === "app.js");
  return app.imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="parts/${basename(path)}" />`)
    .join("");
}

/** For a browser that can't run the page. It can't choose a language either, so it gets them all. */
async function apologiesInAllLanguages(oldest) {
  const folder = path("../src/ricordo/assets/texts");
  const files = (await readdir(folder)).filter((file) => file.endsWith(".json")).sort();
  const read = async (file) => [file.slice(0, -5), JSON.parse(await readFile(`${folder}/${file}`))];
  const catalogues = await Promise.all(files.map(read));
  const paragraph = (language, text) => {
    const filled = text.replace(/\{(\w+)\}/g, (_, browser) => oldest[browser]);
    return `<p lang="${language}">${filled.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</p>`;
  };
  const inAll = (key) =>
    catalogues
      .map(([language, texts]) => (texts[key] ? paragraph(language, texts[key]) : ""))
      .join("");
  const apologies = [
    `<div class="apology too-old">${inAll("app.too_old")}</div>`,
    `<noscript><div class="apology">${inAll("app.needs_script")}</div></noscript>`,
  ];
  return apologies.join("");
}

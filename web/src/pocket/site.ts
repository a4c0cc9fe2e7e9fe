// The site's files, and the device's copies of them. The page and its workers all use this.

/** What `make site` writes into the page and the service worker. */
export interface Listing {
  /** By path. The page itself has the empty one, and its digest is the site's version. */
  files: Record<string, [size: number, digest: string]>;
  /** Our language for each code that leads to one. */
  languages: Record<string, string>;
}

export interface Site extends Listing {
  /** The address of its folder. */
  folder: string;
}

const TYPES: Record<string, string> = {
  "": "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  mp3: "audio/mpeg",
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};
const AT_ONCE = 6;

/** What the app runs on. */
export const isPython = (path: string): boolean => path.startsWith("python/");

/** The rest is kept once it has been asked for. */
export const neededOffline = ({ files }: Site): string[] =>
  Object.keys(files).filter((path) => !path.startsWith("print/"));

export const sizeOf = (site: Site, paths: string[]): number =>
  paths.reduce((sum, path) => sum + (site.files[path]?.[0] ?? 0), 0);

/** Two sites at one host share nothing that has this in its name. */
export const nameOf = ({ folder }: Site): string => `ricordo ${new URL(folder).pathname}`;

/** Each version of a file has an address of its own, so two versions of the site never mix. */
export const addressOf = (site: Site, path: string): string =>
  `${site.folder}${path}?v=${site.files[path]?.[1]}`;

export const snapshotAddress = ({ folder }: Site): string => `${folder}snapshot`;

/** There is none over plain HTTP, or where the browser refuses storage. */
export const openCache = async (site: Site) =>
  globalThis.caches?.open(nameOf(site)).catch(() => undefined);

type Counter = (bytes: number) => void;

/** From the device. If it isn't there it is downloaded, and kept if there is room. */
export async function siteFile(site: Site, path: string, count?: Counter): Promise<Response> {
  const cache = await openCache(site);
  const kept = await cache?.match(addressOf(site, path)).catch(() => undefined);
  if (kept) return kept;
  const response = await download(site, path, count);
  await cache?.put(addressOf(site, path), response.clone()).catch(() => {});
  return response;
}

/** Those files for playing with no network that the device lacks. */
export async function missingFiles(site: Site): Promise<string[]> {
  const kept = new Set((await (await openCache(site))?.keys())?.map(({ url }) => url));
  return neededOffline(site).filter((path) => !kept.has(addressOf(site, path)));
}

/** It fails unless the device has them all in the end. */
export async function keepFiles(site: Site, paths: string[], count?: Counter): Promise<void> {
  const cache = await caches.open(nameOf(site));
  const left = [...paths];
  const keepNext = async () => {
    for (let path = left.pop(); path !== undefined; path = left.pop()) {
      await cache.put(addressOf(site, path), await download(site, path, count));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepNext));
}

export async function dropOtherVersions(site: Site): Promise<void> {
  const cache = await caches.open(nameOf(site));
  const ours = new Set(Object.keys(site.files).map((path) => addressOf(site, path)));
  ours.add(snapshotAddress(site));
  for (const kept of await cache.keys()) if (!ours.has(kept.url)) await cache.delete(kept);
}

export const isHostThere = ({ folder }: Site): Promise<boolean> =>
  fetch(`${folder}sw.js`, { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );

/** The host has a file that isn't this version's: it has been updated, or answers with a page. */
export class WrongFile extends Error {}

async function download(site: Site, path: string, count?: Counter): Promise<Response> {
  const { ok, status, body } = await fetch(addressOf(site, path), { cache: "no-cache" });
  if (status === 404) throw new WrongFile(path);
  if (!ok || !body) throw new Error(`${path}: ${status}`);
  const pieces: BlobPart[] = [];
  const reader = body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    pieces.push(read.value);
    count?.(read.value.length);
  }
  const content = new Blob(pieces);
  if (!(await isRight(site, path, content))) throw new WrongFile(path);
  const suffix = path.slice(path.lastIndexOf(".") + 1);
  // Unpacked now, and not at every start.
  const whole =
    suffix === "pack"
      ? new Response(content.stream().pipeThrough(new DecompressionStream("gzip")))
      : content;
  // Our own type, since hosts don't all know every suffix.
  const headers = { "Content-Type": TYPES[suffix] ?? "application/octet-stream" };
  return new Response(await whole.arrayBuffer(), { headers });
}

async function isRight(site: Site, path: string, content: Blob): Promise<boolean> {
  const [size, digest = ""] = site.files[path] ?? [];
  // Some hosts add to a page, so it need only name this version.
  if (!path) return (await content.text()).includes(digest);
  if (!crypto.subtle) return content.size === size;
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  const hex = Array.from(found, (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(digest);
}

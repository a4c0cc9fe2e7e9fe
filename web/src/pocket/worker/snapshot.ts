// Python's memory with the app made but not opened, kept on the device. That is most of a start.
// It holds nothing of the user's, and without it a start is only slower.
import type { PyodideAPI } from "pyodide";
import { openCache, type Site, snapshotAddress } from "../site";

const ROOM = 300 * 2 ** 20;
const STANDARD_STREAMS = 3;
const MADE_FOR = "Made-For";

/** The memory points into this version's code, and knows what this browser can do. */
const maker = (site: Site) => encodeURI(`${site.files[""]?.[1]} ${navigator.userAgent}`);

export async function keptSnapshot(site: Site): Promise<ArrayBuffer | undefined> {
  try {
    const kept = await (await openCache(site))?.match(snapshotAddress(site));
    return kept?.headers.get(MADE_FOR) === maker(site) ? await kept.arrayBuffer() : undefined;
  } catch {
    return undefined;
  }
}

/** It takes the memory at once, and leaves the last of a device's room to the user's things. */
export async function keepSnapshot(site: Site, python: PyodideAPI): Promise<void> {
  try {
    // The next start would give its number to the database, which its old owner might then close.
    const { streams } = python.FS as unknown as { streams: ({ path: string } | null)[] };
    const open = streams.slice(STANDARD_STREAMS).find(Boolean);
    if (open) throw new Error(`no snapshot is made while ${open.path} is open`);
    delete python.loadedPackages.ricordo; // Pyodide makes none while it lists a package
    const memory = python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
    const { quota = ROOM, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < ROOM) return;
    const snapshot = new Response(memory, { headers: { [MADE_FOR]: maker(site) } });
    await (await openCache(site))?.put(snapshotAddress(site), snapshot);
  } catch (error) {
    console.warn(error);
  }
}

export async function dropSnapshot(site: Site): Promise<void> {
  await (await openCache(site))?.delete(snapshotAddress(site)).catch(() => {});
}

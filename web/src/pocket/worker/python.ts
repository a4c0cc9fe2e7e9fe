// Starts Pyodide with Ricordo and its libraries in place.
import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: it has no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Ended } from "../messages";
import { isPython, type Site, siteFile, WrongFile } from "../site";
import type { Blocks } from "./blocks";
import { keptSnapshot } from "./snapshot";

declare const PYODIDE_LOCK: string;

interface Emscripten {
  growMemory(bytes: number): void;
  loadWebAssemblyModule(content: Uint8Array, flags: object, path: string): Promise<object>;
  newDSO(path: string, handle: undefined, exports: object): { global: boolean };
}

export async function startPython(site: Site, count?: (bytes: number) => void) {
  const reading = keptSnapshot(site);
  const paths = Object.keys(site.files).filter(isPython);
  const files = await Promise.all(paths.map((path) => siteFile(site, path, count))).catch(
    (error) => {
      throw new Ended(error instanceof WrongFile ? "wrong_file" : "no_network");
    },
  );
  const fileAt = (path: string) => files[paths.indexOf(path)] as Response;
  const packs = paths.filter((path) => path.endsWith(".pack"));
  const unread = packs.map((path) => fileAt(path).arrayBuffer());
  const snapshot = await reading;
  let module: Emscripten;
  const loading = () =>
    loadPyodide({
      indexURL: "/python/",
      createPyodideModule: (settings) => {
        module = settings as unknown as Emscripten; // Emscripten fills it in
        return createPyodideModule(settings);
      },
      _loadSnapshot: snapshot,
      _makeSnapshot: !snapshot,
      lockFileContents: PYODIDE_LOCK,
      env: { PYTHONDONTWRITEBYTECODE: "1", PYDANTIC_DISABLE_PLUGINS: "__all__" },
      fsInit: async (FS, { sitePackages }) => {
        const all = (await Promise.all(unread)).flatMap((pack) => unpack(FS, sitePackages, pack));
        // Linked before Python starts, a library lies where it did when the snapshot was made.
        for (const path of all.filter((each) => each.endsWith(".so"))) {
          const linked = module.loadWebAssemblyModule(FS.readFile(path), { loadAsync: true }, path);
          module.newDSO(path, undefined, await linked).global = false;
        }
        if (snapshot) module.growMemory(snapshot.byteLength);
      },
    });
  return { python: await withFiles(fileAt, loading), isFromSnapshot: !!snapshot };
}

/** Pyodide takes its files only by address, and only logs it if its own can't be compiled. */
async function withFiles(fileAt: (path: string) => Response, load: () => Promise<PyodideAPI>) {
  const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
  try {
    return await new Promise<PyodideAPI>((resolve, reject) => {
      self.fetch = async (url) => fileAt(`python/${String(url).split("/").pop()}`);
      WebAssembly.instantiateStreaming = (...given) =>
        instantiateStreaming(...given).catch((error) => {
          reject(error instanceof WebAssembly.CompileError ? new Ended("too_old") : error);
          return new Promise(() => {});
        });
      load().then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** A pack is the length of its list, the list as JSON, and then the files in that order. */
function unpack(FS: PyodideAPI["FS"], folder: string, pack: ArrayBuffer): string[] {
  let at = 4 + new DataView(pack).getUint32(0);
  const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(pack.slice(4, at)));
  const made = new Set<string>();
  for (const [path, size] of sizes) {
    const file = `${folder}/${path}`;
    const parent = file.slice(0, file.lastIndexOf("/"));
    if (!made.has(parent)) FS.mkdirTree(parent);
    made.add(parent);
    FS.writeFile(file, new Uint8Array(pack, at, size), { canOwn: true } as never);
    at += size;
  }
  return sizes.map(([path]) => `${folder}/${path}`);
}

/** Let Python see these blocks as a file. */
export function mount({ FS }: PyodideAPI, path: string, file: Blocks): void {
  FS.writeFile(path, "");
  // biome-ignore lint/suspicious/noExplicitAny: Emscripten's nodes have no types
  const node: any = FS.lookupPath(path, {}).node;
  const { node_ops, stream_ops } = node;
  const view = (heap: Int8Array, offset: number, length: number) =>
    new Uint8Array(heap.buffer, heap.byteOffset + offset, length);
  type Moving = [stream: unknown, heap: Int8Array, offset: number, length: number, at: number];
  Object.defineProperty(node, "usedBytes", { get: () => file.size });
  node.node_ops = {
    ...node_ops,
    setattr: (_: unknown, { size, ...others }: { size?: number }) => {
      if (size !== undefined) file.resize(size);
      node_ops.setattr(node, others);
    },
  };
  node.stream_ops = {
    llseek: stream_ops.llseek,
    read: (...[, heap, offset, length, at]: Moving) => file.read(view(heap, offset, length), at),
    write: (...[, heap, offset, length, at]: Moving) => {
      file.write(view(heap, offset, length), at);
      return length;
    },
  };
}

/** Python's bytes, which are lent only for the length of a call. */
export const copyOf = (bytes: { toJs(): unknown }) => bytes.toJs() as Uint8Array<ArrayBuffer>;

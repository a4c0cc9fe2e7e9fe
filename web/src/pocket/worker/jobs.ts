// Heavy work runs in a second worker, so that no move waits for it and it can be ended.
import type { PyodideAPI } from "pyodide";
import { photoTools } from "../photos";
import type { Site } from "../site";
import { copyOf, startPython } from "./python";

type Bytes = Uint8Array<ArrayBuffer>;
type Lent = Parameters<typeof copyOf>[0];

export interface Order {
  kind: "job";
  site: Site;
  /** Pieces of the files that `do_job` finds, by name. */
  pieces: [file: string, piece: Bytes][];
}
/** No outcome if Python has failed. A worker that has grown large is not used again. */
type Done = { outcome?: Bytes; isFit: boolean };

const MEGABYTES = 1000;
const FIT_MEGABYTES = 150;
const FOLDER = "/tmp/job";

/** In the app's worker. Jobs take turns, and the first one starts the worker. */
export class Jobs {
  private worker?: Worker;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private site: Site) {}

  /** `ricordo.pocket.device.Job`. */
  newJob() {
    const pieces: Order["pieces"] = [];
    const stop = new AbortController();
    return {
      add_piece: (argument: number, piece: Lent) => pieces.push([`${argument}`, copyOf(piece)]),
      run: (call: Lent) => {
        pieces.push(["call", copyOf(call)]);
        const outcome = this.last.then(() => this.run(pieces, stop.signal));
        this.last = outcome.then(() => {});
        return outcome;
      },
      cancel: () => stop.abort(),
    };
  }

  private async run(pieces: Order["pieces"], stop: AbortSignal): Promise<Bytes | undefined> {
    if (stop.aborted) return;
    const worker = this.worker ?? new Worker(location.href, { type: "module" });
    const { outcome, isFit } = await new Promise<Done>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = stop.onabort = (event: Event | string) => {
        (event as Event).preventDefault();
        resolve({ isFit: false });
      };
      const order: Order = { kind: "job", site: this.site, pieces };
      worker.postMessage(
        order,
        pieces.map(([, piece]) => piece.buffer),
      );
    });
    if (!isFit) worker.terminate();
    this.worker = isFit ? worker : undefined;
    return outcome;
  }
}

let starting: Promise<PyodideAPI> | undefined;
let megabytes = 0;

/** In the worker for jobs. */
export async function takeJob({ site, pieces }: Order): Promise<void> {
  const fail = (error: unknown) => {
    console.error(error);
    postMessage({ isFit: false } satisfies Done);
  };
  try {
    starting ??= startBounded(site);
    const python = await starting;
    (python as unknown as { _api: { on_fatal: unknown } })._api.on_fatal = fail;
    const { FS } = python;
    FS.mkdirTree(FOLDER);
    for (const [file, piece] of pieces.splice(0)) {
      FS.writeFile(`${FOLDER}/${file}`, piece, { flags: "a" });
    }
    const lent = await python.pyimport("ricordo.pocket.job").do_job(FOLDER, MEGABYTES, photoTools);
    const outcome = copyOf(lent);
    lent.destroy();
    for (const file of FS.readdir(FOLDER)) if (file[0] !== ".") FS.unlink(`${FOLDER}/${file}`);
    const done: Done = { outcome, isFit: megabytes < FIT_MEGABYTES };
    postMessage(done, { transfer: [outcome.buffer] });
  } catch (error) {
    fail(error);
  }
}

/** Past the limit, Python gets a MemoryError. Else a phone would end the whole tab. */
async function startBounded(site: Site): Promise<PyodideAPI> {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    megabytes = (this.buffer.byteLength + pages * 2 ** 16) / 2 ** 20;
    if (megabytes > MEGABYTES) throw new RangeError("a job may take no more memory");
    return grow.call(this, pages);
  };
  return (await startPython(site)).python;
}

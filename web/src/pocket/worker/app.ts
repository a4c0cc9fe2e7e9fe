// The worker that runs the app.
import type { PyodideAPI } from "pyodide";
import { Ended, type FromApp, type FromWorker, type ToApp, type ToWorker } from "../messages";
import { nameOf, type Site } from "../site";
import { Disk } from "./disk";
import { Gate } from "./gate";
import { Jobs } from "./jobs";
import { copyOf, mount, startPython } from "./python";
import { dropSnapshot, keepSnapshot } from "./snapshot";

/** `ricordo.pocket.calls.Calls`. */
interface Calls {
  request(method: string, address: string, headers: string, exchange: object): Promise<void>;
  connect(address: string, hear: (text: string) => void, closed: (code: number) => void): Say;
}
type Say = ((text?: string) => void) & { destroy(): void };

const DATABASE = "/tmp/ricordo.sqlite3";
// Looking for rubbish among what is only being loaded would take a tenth of the time.
// Looking up a package's version leaves Python's library open, until that is forgotten and collected.
const PREPARE = `
import gc, importlib
gc.disable()
from ricordo.pocket.app import Pocket
pocket = Pocket("${DATABASE}")
importlib.invalidate_caches()
gc.collect()
gc.freeze()
gc.enable()`;
const PIECE = 2 ** 20;

let site: Site;
let python: PyodideAPI;
let calls: Calls;
let gate: Gate<FromApp>;
const sockets = new Map<string, Say>();

const tell = (message: FromWorker) => postMessage(message);

async function end(error: unknown): Promise<void> {
  if (!(error instanceof Ended)) console.error(error);
  const why = error instanceof Ended ? error.why : "crashed";
  // It may be the cause of the one, and takes room that the other needs.
  if (why === "crashed" || why === "full") await dropSnapshot(site);
  tell({ kind: "ended", why });
}

export function takeForApp(message: ToWorker): void {
  take(message).catch(end);
}

async function take(message: ToWorker): Promise<void> {
  if (message.kind === "load") await load(message.site);
  else if (message.kind === "open") await open(message.botPause);
  else if (message.kind === "request") await answer(message);
  else if (message.kind === "connect") connect(message.id, message.address);
  else sockets.get(message.id)?.(message.kind === "say" ? message.text : undefined);
}

async function load(given: Site): Promise<void> {
  site = given;
  const started = await startPython(site, (bytes) => tell({ kind: "downloaded", bytes }));
  python = started.python;
  // Pyodide can't go on after running out of stack or memory, and would leave all unanswered.
  (python as unknown as { _api: { on_fatal: unknown } })._api.on_fatal = end;
  if (!started.isFromSnapshot) {
    python.runPython(PREPARE);
    keepSnapshot(site, python);
  }
  tell({ kind: "loaded" });
}

async function open(botPause: number | null): Promise<void> {
  const disk = await Disk.open(nameOf(site));
  mount(python, DATABASE, disk.file);
  const jobs = new Jobs(site);
  const opened = await python.globals
    .get("pocket")
    .open(() => jobs.newJob(), botPause ?? undefined);
  if (typeof opened === "string") throw new Ended(opened as "newer_data" | "unreadable");
  calls = opened;
  Object.assign(self, { python }); // for the browser's console, and for tests that set a deal
  gate = new Gate<FromApp>(disk, { send: tell, saved: () => tell({ kind: "saved" }), fail: end });
  await gate.saveStart();
  tell({ kind: "opened", hasStorage: disk.hasStorage });
}

async function answer({ id, method, address, headers, body }: ToApp & { kind: "request" }) {
  const sent = typeof body === "string" ? new TextEncoder().encode(body) : body;
  const size = sent instanceof Blob ? sent.size : (sent?.length ?? 0);
  const reply: FromApp = { kind: "answer", id, status: 500, headers: [], body: [] };
  let at = 0;
  await calls.request(
    method,
    address,
    JSON.stringify([...headers, ["content-length", `${size}`]]),
    {
      read: async () => {
        const piece = at < size ? sent?.slice(at, at + PIECE) : undefined;
        at += PIECE;
        return piece instanceof Blob ? new Uint8Array(await piece.arrayBuffer()) : piece;
      },
      begin: (status: number, pairs: string) => {
        reply.status = status;
        reply.headers = JSON.parse(pairs);
      },
      write: (piece: { toJs(): unknown }) => reply.body.push(copyOf(piece)),
    },
  );
  gate.pass(reply);
}

function connect(id: string, address: string): void {
  const hear = (text: string) => gate.pass({ kind: "hear", id, text });
  const closed = (code: number) => {
    sockets.get(id)?.destroy();
    sockets.delete(id);
    gate.pass({ kind: "closed", id, code });
  };
  sockets.set(id, calls.connect(address, hear, closed));
}

// One tab runs the app, and the others go through it. If it closes or is frozen, one takes over.
// Nothing here keeps the data safe: `Disk` does, by refusing a tab whose file is stale.
import type { Ending, FromApp, FromWorker, ToApp, ToWorker } from "./messages";
import { saving, setStatus, status } from "./status";

type BetweenTabs =
  | { kind: "who" }
  /** A run of the app is named by when it opened. The later of two goes on. */
  | { kind: "running"; run: number; hasStorage: boolean }
  | { kind: "stopped"; run: number; why?: Ending }
  | { kind: "to_app"; run: number; message: ToApp }
  | { kind: "from_app"; run: number; message: FromApp };

export interface Listener {
  /** A run of the app has begun, which knows nothing of what was sent before. */
  onRunning(): void;
  onStopped(why?: Ending): void;
  /** False if it is for another tab. */
  onMessage(message: FromApp): boolean;
}

interface Surroundings {
  channel: Pick<BroadcastChannel, "postMessage" | "onmessage">;
  /** A worker that is loading Python. */
  startWorker(): Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;
  botPause: number | null;
}

const TICK = 500;
const SILENT_TICKS = 4;
const MOST_FAILED_STARTS = 2;
/** Ticks before the next try, after each of these. After any other, only a reload helps. */
const TRY_AGAIN: Partial<Record<Ending, number>> = {
  replaced: 0,
  crashed: 1,
  full: 1,
  no_network: 6,
};

export class Tabs {
  private worker?: ReturnType<Surroundings["startWorker"]>;
  /** The run that answers us, which is our own if we have a worker. */
  private run?: number;
  /** Ticks until this tab starts the app, unless it hears of one. */
  private patience = 0;
  private failedStarts = 0;

  constructor(
    private around: Surroundings,
    private listener: Listener,
  ) {
    around.channel.onmessage = ({ data }) => this.hear(data);
    addEventListener("pagehide", () => this.stop());
    setInterval(() => this.tick(), TICK);
    this.tell({ kind: "who" });
    this.start();
  }

  /** It is dropped unless the app is running. */
  send(message: ToApp): void {
    if (!this.run) return;
    if (this.worker) this.worker.postMessage(message);
    else this.tell({ kind: "to_app", run: this.run, message });
  }

  private tell(message: BetweenTabs): void {
    this.around.channel.postMessage(message);
  }

  /** A hidden tab takes nothing over: the browser may be about to freeze it. */
  private tick(): void {
    if (document.hidden) return;
    this.tell({ kind: "who" });
    if (this.worker || this.patience-- > 0) return;
    this.stop();
    this.start();
  }

  private start(): void {
    const worker = this.around.startWorker();
    this.worker = worker;
    worker.onmessage = ({ data }) => worker === this.worker && this.hearWorker(data);
    // One that could not be fetched has no message.
    worker.onerror = ({ message }) => this.fail(message ? "crashed" : "no_network");
  }

  private stop(why?: Ending): void {
    const { worker, run } = this;
    worker?.terminate();
    this.worker = this.run = undefined;
    this.patience = 0;
    if (worker && run) this.tell({ kind: "stopped", run, why });
    setStatus({ isRunning: false, downloaded: 0 });
    if (run || why) this.listener.onStopped(why);
  }

  private fail(why: Ending): void {
    const isHopeless = why === "crashed" && !this.run && ++this.failedStarts >= MOST_FAILED_STARTS;
    const ending = isHopeless ? "cannot_start" : why;
    if (ending !== "replaced") setStatus({ trouble: ending });
    this.stop(ending);
    this.patience = TRY_AGAIN[ending] ?? Number.POSITIVE_INFINITY;
  }

  private begin(run: number, hasStorage: boolean): void {
    this.run = run;
    this.failedStarts = 0;
    // Only a save that works shows that there is room again.
    const trouble = status.trouble === "full" ? "full" : undefined;
    setStatus({ isRunning: true, downloaded: 0, hasStorage, trouble });
    this.listener.onRunning();
  }

  private hearWorker(message: FromWorker): void {
    if (message.kind === "downloaded") {
      const trouble = status.trouble === "no_network" ? undefined : status.trouble;
      setStatus({ downloaded: status.downloaded + message.bytes, trouble });
    } else if (message.kind === "loaded") {
      this.worker?.postMessage({ kind: "open", botPause: this.around.botPause } satisfies ToWorker);
    } else if (message.kind === "opened") {
      const run = Date.now() + Math.random();
      this.tell({ kind: "running", run, hasStorage: message.hasStorage });
      this.begin(run, message.hasStorage);
    } else if (message.kind === "saved") {
      setStatus({ trouble: undefined });
      saving.changed();
    } else if (message.kind === "ended") this.fail(message.why);
    else if (!this.listener.onMessage(message) && this.run) {
      this.tell({ kind: "from_app", run: this.run, message });
    }
  }

  private hear(message: BetweenTabs): void {
    const { worker, run = 0 } = this;
    const isRunningHere = !!(worker && run);
    if (message.kind === "who" || (message.kind === "running" && message.run < run)) {
      if (isRunningHere) this.tell({ kind: "running", run, hasStorage: status.hasStorage });
    } else if (message.kind === "running") {
      if (message.run !== run) {
        this.stop();
        this.begin(message.run, message.hasStorage);
      }
      this.patience = SILENT_TICKS;
    } else if (message.run !== run) return;
    else if (message.kind === "stopped") this.stop(message.why);
    else if (message.kind === "to_app") worker?.postMessage(message.message);
    else this.listener.onMessage(message.message);
  }
}

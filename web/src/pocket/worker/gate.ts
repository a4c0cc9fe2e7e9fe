import { Ended } from "../messages";
import type { Disk } from "./disk";

/** Nothing leaves the app until all that it wrote before saying it is in the device's storage. */
export class Gate<Message> {
  private waiting: Message[] = [];
  private isBusy = false;
  /** The writes that the start made and found no room for. */
  private forgiven = 0;

  constructor(
    private disk: Pick<Disk, "file" | "save" | "check">,
    private ways: { send(message: Message): void; saved(): void; fail(error: unknown): void },
  ) {}

  /** It may find no room, since a full device must still be read, for a backup. */
  async saveStart(): Promise<void> {
    const { disk } = this;
    try {
      if (disk.file.changed.size) await disk.save();
    } catch (error) {
      if (!(error instanceof Ended && error.why === "full")) throw error;
      this.forgiven = disk.file.writes;
    }
  }

  pass(message: Message): void {
    this.waiting.push(message);
    if (this.isBusy) return;
    this.isBusy = true;
    // Not now: Python is still running, and may have more to write and say.
    queueMicrotask(() => this.work().catch(this.ways.fail));
  }

  /** After a failure it stays shut. */
  private async work(): Promise<void> {
    const { disk, ways } = this;
    while (this.waiting.length) {
      const ready = this.waiting.splice(0);
      if (disk.file.changed.size && disk.file.writes > this.forgiven) {
        await disk.save();
        ways.saved();
      } else await disk.check();
      for (const message of ready) ways.send(message);
    }
    this.isBusy = false;
  }
}

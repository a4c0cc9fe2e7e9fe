import { PACES, settings } from "../../device/settings";

/** Two taps closer together than this are one double tap. All times are in milliseconds. */
const DOUBLE_TAP = 400;
/** Fingers that were on their way to the next cards must not sweep a mistake off the table. */
const TO_NOTICE_A_MISTAKE = 1200;
const END_OF_A_RUN = 700;

/** Whoever has chosen a quicker pace has quicker fingers too. */
const forFingers = (time: number): number =>
  settings.pace === "tap" ? time : time * Math.min(1, settings.pace);

export const isDoubleTap = (firstTapAt: number): boolean =>
  performance.now() - firstTapAt < forFingers(DOUBLE_TAP);

/** Waiting at the player's pace: for a time or for a tap, and never out of sight. */
export class Timing {
  waitsForTap = false;
  /** When the table was last tapped while it was showing something. */
  tappedAt = -Infinity;
  /** The move on show is given up, so nothing waits. */
  abandoned = false;
  private finishWait?: () => void;
  private since = 0;
  /** Until then, going on is put off. */
  private heldUntil = 0;
  private covers = 0;
  private sleepers: (() => void)[] = [];

  constructor(
    private changed: () => void,
    /** Nobody is there to tap a big screen. */
    private isUntouched = false,
  ) {}

  get pace(): number | "tap" {
    return this.isUntouched && settings.pace === "tap" ? PACES.normal : settings.pace;
  }

  get isCovered(): boolean {
    return this.covers > 0;
  }

  /**
   * A wait that a cover interrupts starts again, at the pace that holds by then. For a last look at
   * cards that are about to be hidden, no tap or key ends it before they can have been noticed.
   */
  async wait(time: number, isLastLook = false): Promise<void> {
    do {
      await this.untilWatched();
      if (!this.abandoned) await this.waitOnce(time, isLastLook);
    } while (this.isCovered && !this.abandoned);
  }

  /** A breath that only the eye needs, so it asks for no tap. */
  async pause(time: number): Promise<void> {
    if (this.pace !== "tap") await this.wait(time);
  }

  private async waitOnce(time: number, isLastLook: boolean): Promise<void> {
    const { pace } = this;
    let timer: number | undefined;
    this.waitsForTap = pace === "tap";
    this.since = performance.now();
    this.heldUntil = isLastLook ? this.since + forFingers(TO_NOTICE_A_MISTAKE) : 0;
    this.changed();
    await new Promise<void>((finish) => {
      this.finishWait = finish;
      if (pace !== "tap") timer = setTimeout(finish, time * pace);
    });
    clearTimeout(timer);
    this.waitsForTap = false;
    this.finishWait = undefined;
  }

  /** The player has seen enough. */
  goOn(): void {
    const { finishWait } = this;
    const early = this.heldUntil - performance.now();
    if (finishWait && early > 0) setTimeout(finishWait, early);
    else finishWait?.();
  }

  /** A tap on the table goes on too, unless it was meant for the table as it was a moment ago. */
  tap(turnIsEnding: boolean): void {
    const now = performance.now();
    const unnoticed =
      now - this.since < forFingers(TO_NOTICE_A_MISTAKE) ||
      now - this.tappedAt < forFingers(END_OF_A_RUN);
    this.tappedAt = now;
    if (!(turnIsEnding ? unnoticed : isDoubleTap(this.since))) this.goOn();
  }

  abandon(): void {
    this.abandoned = true;
    this.finishWait?.();
    this.wake();
  }

  /** While the table is covered, nothing happens on it, so that no card is missed. */
  cover(): () => void {
    this.covers++;
    this.finishWait?.();
    return () => {
      this.covers--;
      this.wake();
      this.changed();
    };
  }

  async untilWatched(): Promise<void> {
    while (this.isCovered && !this.abandoned) {
      await new Promise<void>((wake) => this.sleepers.push(wake));
    }
  }

  private wake(): void {
    for (const wake of this.sleepers.splice(0)) wake();
  }
}

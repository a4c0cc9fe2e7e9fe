import { settings } from "../../device/settings";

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

/** Waiting at the player's pace: for a time or for a tap, and never behind a dialog. */
export class Timing {
  waitsForTap = false;
  /** When the table was last tapped while it was showing something. */
  tappedAt = -Infinity;
  /** Nobody is following the game any more, so nothing waits. */
  abandoned = false;
  private finishWait?: () => void;
  private since = 0;
  private covered?: Promise<void>;

  constructor(private changed: () => void) {}

  /** A wait that a dialog interrupts starts again, at the pace that holds by then. */
  async wait(time: number): Promise<void> {
    do {
      await this.untilWatched();
      if (!this.abandoned) await this.waitOnce(time);
    } while (this.covered);
  }

  /** A breath that only the eye needs, so it asks for no tap. */
  async pause(time: number): Promise<void> {
    if (settings.pace !== "tap") await this.wait(time);
  }

  private async waitOnce(time: number): Promise<void> {
    const { pace } = settings;
    let timer: number | undefined;
    this.waitsForTap = pace === "tap";
    this.since = performance.now();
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
    this.finishWait?.();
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
    this.goOn();
  }

  /** While the table is covered, nothing happens on it, so that no card is missed. */
  cover(): () => void {
    let lift = () => {};
    this.covered = new Promise((resolve) => {
      lift = resolve;
    });
    this.goOn();
    return () => {
      this.covered = undefined;
      lift();
    };
  }

  async untilWatched(): Promise<void> {
    while (this.covered) await this.covered;
  }
}

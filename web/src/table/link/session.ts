import { ApiError } from "../../api/errors";
import { EVENTS_KEPT_FOR, LiveFeed } from "../../api/live";
import { type Access, askForRematch, deckAt, postMove, snapshotOf } from "../../api/tables";
import type { Move, Snapshot, Step } from "../../api/types";
import { loadDeck } from "../../cards/deck";
import { announce } from "../../device/announcer";
import { settings } from "../../device/settings";
import { forgetToken, rememberCode, sitDown, tokenFor } from "../../device/tokens";
import { Observable } from "../../observable";
import { errorText } from "../../texts";
import { Playback } from "../playback/playback";
import { Scene } from "../scene";

const RETRY_AFTER = 500;
const KEEP_TRYING_FOR = 10_000;
/** The page offers only legal moves, so these refusals mean that it has missed something. */
const OUT_OF_STEP = [
  "no_seat",
  "not_your_turn",
  "seat_minded",
  "still_waiting",
  "game_over",
  "stale_version",
];
const sleep = (time: number) => new Promise((wake) => setTimeout(wake, time));

/** A rematch as it began, on its way from the session that ends to the one that opens. */
let handedOn: Snapshot | undefined;

/** This device's link to one table: it sends moves, and hands what comes back to the playback. */
export class Session extends Observable implements Access {
  playback: Playback;
  connected = true;
  /** The move in flight. There is never more than one. */
  pending: string | null = null;
  problem: unknown = null;
  /** A rematch had begun already when this device came. */
  readonly isLookingBack: boolean;
  private feed?: LiveFeed;
  /** The newest version received. What is drawn may lag behind it. */
  version: number;
  /** The version that the socket asked to be caught up from. */
  private since = 0;
  private onNewVersion?: () => void;
  /** Counts the changes after which a move made earlier no longer means the same. */
  private plays = 0;
  /** Starting from here, a player who follows a rematch a little late still sees all its moves. */
  private rematchAtFirst?: Snapshot;

  /** Load all that the table can show, so that play itself needs no request but the moves. */
  static async open(id: string, asOnlooker: boolean): Promise<Session> {
    const early = handedOn?.id === id && handedOn;
    handedOn = undefined;
    const token = asOnlooker ? null : await tokenFor(id);
    const table = early || (await snapshotOf({ id, token }));
    if (table.invite) rememberCode(table.invite, id);
    const { deck } = await deckAt({ id, token });
    await loadDeck(deck, id, "level" in table.view ? table.view.level : 1);
    return new Session(new Scene(table, deck), token);
  }

  private constructor(
    public scene: Scene,
    private key: string | null,
  ) {
    super();
    this.version = scene.table.version;
    this.isLookingBack = !!scene.table.next;
    this.playback = new Playback(scene, () => this.changed());
  }

  get id(): string {
    return this.scene.table.id;
  }

  /** Null for an onlooker, which a device becomes when its last seat moves away. */
  get token(): string | null {
    const { table } = this.scene;
    return Object.keys(table.private).length || table.may_end ? this.key : null;
  }

  /** This device held a seat, and another has taken it over. */
  get unseated(): boolean {
    return !!this.key && !this.token;
  }

  /** Listen to the table until the returned function is called. */
  listen(): () => void {
    this.feed = new LiveFeed(this.id, {
      greeting: () => {
        this.since = this.version;
        return { token: this.token ?? undefined, since: this.since };
      },
      onWelcome: (snapshot, afterLongSleep) => this.takeWelcome(snapshot, afterLongSleep),
      onSnapshot: (snapshot) => this.takeSnapshot(snapshot),
      onUpdate: (update) => this.takeUpdate(update),
      onLost: () => {
        this.connected = false;
        this.changed();
      },
      onRefusal: (error) => this.complain(error),
    });
    this.playback.start();
    return () => {
      this.feed?.close();
      this.playback.stop();
    };
  }

  async play(move: string, seat = this.scene.view.to_move): Promise<void> {
    if (this.pending) return;
    this.pending = move;
    this.problem = null;
    this.changed();
    try {
      await this.deliver(move, seat);
    } catch (error) {
      this.complain(error);
    }
    this.pending = null;
    this.changed();
  }

  /** Begin the next game, or follow whoever has. */
  async rematch(): Promise<void> {
    const admission = await askForRematch(this);
    handedOn = this.rematchAtFirst;
    sitDown(admission);
  }

  complain(error: unknown): void {
    this.problem = error;
    announce(errorText(error));
    this.changed();
  }

  private async deliver(move: string, seat: number | null): Promise<void> {
    const plays = this.plays;
    const deadline = Date.now() + KEEP_TRYING_FOR;
    let { version } = this;
    for (;;) {
      try {
        return await this.send({ move, version, seat });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (OUT_OF_STEP.includes(error.code)) this.feed?.check();
        if (error.code === "stale_version") {
          if (!(await this.movesOnFrom(version, KEEP_TRYING_FOR))) throw error;
          if (this.plays !== plays && !move.startsWith("unmark")) throw new ApiError("moved_on");
          version = this.version;
        } else if (error.code === "offline" && Date.now() < deadline) {
          // The same move at the same version is stored only once, so asking again is safe.
          await sleep(RETRY_AFTER);
        } else throw error;
      }
    }
  }

  private async send(move: Move): Promise<void> {
    if (await this.feed?.sendMove(move)) return;
    const answer = await postMove(this, move);
    // Only a snapshot names the winners, and the socket that would bring one may be down.
    const final = answer.is_over && !this.scene.table.is_over && (await snapshotOf(this));
    if (final && !this.scene.table.is_over) this.scene.table = final;
    // The socket should have brought this first.
    if (answer.version > this.version) this.feed?.check();
    this.takeUpdate(answer);
  }

  /** Whether another version than this one has come, or comes in time. */
  private async movesOnFrom(version: number, time: number): Promise<boolean> {
    if (this.version === version) {
      await new Promise<void>((resolve) => {
        this.onNewVersion = resolve;
        setTimeout(resolve, time);
      });
    }
    return this.version !== version;
  }

  private setVersion(version: number): void {
    if (version === this.version) return;
    this.version = version;
    this.problem = null;
    this.onNewVersion?.();
  }

  private takeUpdate(update: Step): void {
    if (update.version > this.version + 1) this.feed?.reconnect();
    else if (update.version > this.version) this.advance(update);
  }

  private takeWelcome(snapshot: Snapshot, afterLongSleep: boolean): void {
    this.connected = true;
    if ((this.problem as ApiError | null)?.code === "offline") this.problem = null;
    const isNews = snapshot.version > this.version;
    const hasGap = isNews && !snapshot.events.length;
    const wasRestored = snapshot.version < this.since;
    const hasBacklog = afterLongSleep && this.playback.busy && settings.pace !== "tap";
    if (hasGap || wasRestored || hasBacklog) this.startAfresh(snapshot);
    // The answer to a move has brought some of these events already, so ask for the rest alone.
    else if (isNews && this.version !== this.since) this.feed?.reconnect();
    else this.takeSnapshot(snapshot);
  }

  private takeSnapshot(snapshot: Snapshot): void {
    const before = this.scene.table;
    this.scene.table = snapshot;
    if (this.unseated) forgetToken(snapshot.id, this.key);
    if (before.status === "waiting" && snapshot.status === "playing") this.playback.begin();
    if (snapshot.next && !before.next && this.token) this.lookAhead(snapshot.next);
    if (snapshot.version >= this.version) {
      // The answer to a move may have brought the same events already.
      this.advance(snapshot.version > this.version ? snapshot : { ...snapshot, events: [] });
    }
    this.changed();
  }

  /** If this fails, the rematch is opened as it stands by then. */
  private async lookAhead(id: string): Promise<void> {
    this.rematchAtFirst = await tokenFor(id)
      .then((token) => snapshotOf({ id, token }))
      .catch(() => undefined);
    await sleep(EVENTS_KEPT_FOR);
    this.rematchAtFirst = undefined;
  }

  /** What is drawn or queued is out of date: show the table as it is, and nothing of its past. */
  private startAfresh(snapshot: Snapshot): void {
    this.playback.stop();
    this.scene = new Scene(snapshot, this.scene.deck);
    this.playback = new Playback(this.scene, () => this.changed());
    if (snapshot.version !== this.version) this.plays++;
    this.setVersion(snapshot.version);
    this.playback.start();
  }

  private advance(step: Step): void {
    const unmarks = step.events.filter(({ type }) => type === "unmarked").length;
    if (step.version - this.version > unmarks) this.plays++;
    this.setVersion(step.version);
    this.playback.add(step);
  }
}

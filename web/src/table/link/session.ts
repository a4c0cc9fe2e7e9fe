import { ApiError } from "../../api/errors";
import { LiveFeed } from "../../api/live";
import {
  type Access,
  askForRematch,
  deckAt,
  newestTable,
  postMove,
  snapshotOf,
} from "../../api/tables";
import type { Move, Snapshot, Step, View } from "../../api/types";
import { loadDeck } from "../../cards/deck";
import { announce } from "../../device/announcer";
import { playSound } from "../../device/sound";
import { forgetToken, rememberCode, sitDown, tokenFor } from "../../device/tokens";
import { Observable } from "../../observable";
import { errorText } from "../../texts";
import { Playback } from "../playback/playback";
import { Scene } from "../scene";
import { followAttention } from "./attention";
import { type Reaction, Reactions } from "./reactions";
import { asLeft, keepShown, missedAfter, shownHere } from "./unshown";

const RETRY_AFTER = 500;
const KEEP_TRYING_FOR = 10_000;
/** Steps that a player whose seat is minded may fall behind a quicker one. */
const MOST_BEHIND = 4;
/** The page offers only legal moves, so these refusals mean that it has missed something. */
const OUT_OF_STEP = [
  "no_seat",
  "not_your_turn",
  "seat_minded",
  "still_waiting",
  "game_over",
  "stale_version",
];
const atRest = (step: Step): Step => ({ ...step, events: [] });
const marksIn = (view: View): number => ("marks" in view ? view.marks.flat().length : 0);
const sleep = (time: number) => new Promise((wake) => setTimeout(wake, time));

/** This device's link to one table: it sends moves, and hands what comes back to the playback. */
export class Session extends Observable implements Access {
  readonly playback: Playback;
  readonly reactions: Reactions;
  connected = true;
  /** The move in flight. There is never more than one. */
  pending: string | null = null;
  problem: unknown = null;
  /** A rematch had begun already when this device came. */
  readonly isLookingBack: boolean;
  /** If so, it has shown every move since, and can vouch for that even after losing its seat. */
  private readonly cameSeated: boolean;
  private feed?: LiveFeed;
  /** The newest version received. What is drawn may lag behind it. */
  version: number;
  private newest: View;
  private mindedSince: number;
  /** The version that this device had when it greeted the server. */
  private greetedAt = 0;
  private onNewVersion?: () => void;
  /** Counts the changes after which a move made earlier no longer means the same. */
  private plays = 0;

  /** Load all that the table can show, so that play itself needs no request but the moves. */
  static async open(id: string, asOnlooker: boolean): Promise<Session> {
    if (asOnlooker) id = (await newestTable({ id, token: null })).id;
    const token = asOnlooker ? null : await tokenFor(id);
    const table = await snapshotOf({ id, token });
    if (table.invite) rememberCode(table.invite, id);
    const { deck } = await deckAt({ id, token });
    await loadDeck(deck, id, "level" in table.view ? table.view.level : 1);
    const left = await asLeft({ id, token }, table);
    const session = new Session(new Scene(table, deck), token, asOnlooker);
    if (left) session.playback.reach(left);
    return session;
  }

  private constructor(
    readonly scene: Scene,
    private key: string | null,
    readonly isBigScreen: boolean,
  ) {
    super();
    this.version = this.mindedSince = scene.table.version;
    this.newest = scene.view;
    this.cameSeated = scene.held.length > 0;
    this.isLookingBack = !!scene.table.next;
    const missed = async (drawn: number) =>
      scene.held.length ? missedAfter(this, drawn) : undefined;
    this.playback = new Playback(scene, { changed: () => this.changed(), missed, isBigScreen });
    this.reactions = new Reactions(scene, () => this.changed());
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

  /** It came as an onlooker, so the table must be opened anew to show what that seat has missed. */
  get hasGainedSeat(): boolean {
    return !this.cameSeated && this.scene.held.length > 0;
  }

  /** A hidden tab draws nothing, but must call its player all the same. */
  get isMyTurn(): boolean {
    return this.scene.isMine((document.hidden ? this.newest : this.scene.view).to_move);
  }

  /** Listen to the table until the returned function is called. */
  listen(): () => void {
    const { scene, playback } = this;
    const stopFollowing = followAttention(scene, playback);
    playback.start();
    playback.catchUpWith(scene.table);
    this.feed = new LiveFeed(this.id, this.cameSeated ? playback.shown : 0, {
      greeting: () => {
        this.greetedAt = this.version;
        // Even an unseated one, which then hears if it may take its seat back.
        return { token: this.key ?? undefined };
      },
      onWelcome: (snapshot) => this.takeWelcome(snapshot),
      onSnapshot: (snapshot) => this.takeSnapshot(snapshot),
      onUpdate: (update) => this.takeUpdate(update),
      onReaction: (reacted) => this.reactions.take(reacted),
      onLost: () => {
        this.connected = false;
        this.changed();
      },
      onRefusal: (error) => this.complain(error),
    });
    this.changed();
    return () => {
      stopFollowing();
      this.feed?.close();
      playback.stop();
    };
  }

  override changed(): void {
    if (this.cameSeated) this.report();
    super.changed();
  }

  private report(): void {
    const { id, version, newest, scene } = this;
    const { shown } = this.playback;
    if (shown > shownHere(id)) keepShown(id, shown);
    const botWaits =
      shown === version && newest.to_move !== null && !!scene.seat(newest.to_move).level;
    this.feed?.report(shown, botWaits || shown > version);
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

  /** It shows here as everywhere else: once the server has passed it on. */
  react(seat: number, reaction: Reaction): void {
    this.feed?.react(seat, reaction);
  }

  /** Begin the next game, or follow whoever has. */
  async rematch(): Promise<void> {
    sitDown(await askForRematch(this));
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
        } else if (error.code === "offline") {
          // It may well be saved, so it is not called failed. If so, a new socket will bring it.
          if (Date.now() >= deadline) throw new ApiError("unanswered");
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
    if (update.version <= this.version) return;
    const { scene, playback } = this;
    if (scene.isMinded && playback.backlog > MOST_BEHIND) playback.skip(this.mindedSince);
    this.advance(update.version === this.version + 1 ? update : atRest(update));
  }

  private takeWelcome(snapshot: Snapshot): void {
    this.connected = true;
    const code = (this.problem as ApiError | null)?.code;
    if (code === "offline" || code === "unanswered") this.problem = null;
    const wasRestored = snapshot.version < this.greetedAt;
    // An onlooker is told nothing of the past, so what it has queued leads nowhere.
    const isLost = !this.scene.held.length && snapshot.version > this.version;
    if (wasRestored || isLost) this.playback.skip();
    if (wasRestored) {
      this.advance(snapshot);
      keepShown(this.id, snapshot.version);
    }
    this.takeSnapshot(snapshot);
  }

  private takeSnapshot(snapshot: Snapshot): void {
    const { scene, playback } = this;
    const before = scene.table;
    if (!scene.isMinded) this.mindedSince = snapshot.version;
    scene.table = snapshot;
    if (this.unseated) forgetToken(snapshot.id, this.key);
    if (before.status === "waiting" && snapshot.status === "playing") playback.begin();
    if (document.hidden && snapshot.next && !before.next) playSound("cue-turn");
    if (snapshot.version >= this.version) this.advance(snapshot);
    // Whoever finishes early wants the score.
    if (snapshot.status === "ended" && !before.is_over && snapshot.may_end) playback.cutShort();
    this.changed();
  }

  private advance(step: Step): void {
    const marksTakenOff = marksIn(this.newest) - marksIn(step.view);
    if (step.version - this.version !== marksTakenOff) this.plays++;
    const wasMyTurn = this.isMyTurn;
    this.newest = step.view;
    if (document.hidden && this.isMyTurn && !wasMyTurn) playSound("cue-turn");
    this.setVersion(step.version);
    this.playback.add(step);
    this.changed();
  }
}

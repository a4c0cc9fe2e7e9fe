import { ApiError, request } from "../../api/http";
import { EVENTS_KEPT_FOR, LiveFeed } from "../../api/live";
import type { Snapshot, Update } from "../../api/types";
import { type Deck, loadDeck } from "../../cards/deck";
import { announce } from "../../device/announcer";
import { settings } from "../../device/settings";
import { type Admission, forgetToken, rememberCode, sitDown, tokenFor } from "../../device/tokens";
import { Observable } from "../../observable";
import { errorText } from "../../texts";
import { Playback } from "../playback/playback";
import { Scene } from "../scene";

const ANSWER_WITHIN = 4000;
const RETRY_AFTER = 500;
const KEEP_TRYING_FOR = 10_000;
const UPDATE_WITHIN = 400;
/** The page offers only legal moves, so these refusals mean that it has missed something. */
const OUT_OF_STEP = [403, 409];
const BRIEFLY = { Prefer: "return=minimal" };
const sleep = (time: number) => new Promise((wake) => setTimeout(wake, time));

const look = (id: string, token: string | null) =>
  request<Snapshot>("GET", `/api/tables/${id}`, { token, patience: KEEP_TRYING_FOR });

/** A rematch as it began, on its way from the session that ends to the one that opens. */
let handedOn: Snapshot | undefined;

/** This device's link to one table: it sends moves, and hands what comes back to the playback. */
export class Session extends Observable {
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
    const table = early || (await look(id, token));
    if (table.invite) rememberCode(table.invite, id);
    const folder = `/api/page/tables/${id}`;
    const { deck } = await request<{ deck: Deck }>("GET", `${folder}/deck`, { token });
    await loadDeck(deck, `${folder}/media`, "level" in table.view ? table.view.level : 1);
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
    this.feed = new LiveFeed(this.scene.table.id, {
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

  /** Call one of the table's routes. */
  call<T>(method: string, action: string, body?: unknown, headers = {}): Promise<T> {
    const base = ["end", "moves"].includes(action) ? "/api/tables" : "/api/page/tables";
    const sending = { body, headers, token: this.token, patience: ANSWER_WITHIN };
    return request(method, `${base}/${this.scene.table.id}/${action}`, sending);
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
    const admission = await this.call<Admission>("POST", "rematch");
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
    // The socket brings the update too, so the answer need not, unless the socket fails to.
    for (let headers = this.connected ? BRIEFLY : {}; ; headers = {}) {
      try {
        const body = { move, version, seat };
        const answer = await this.call<Update | undefined>("POST", "moves", body, headers);
        if (answer) return await this.takeAnswer(answer);
        if (await this.movesOnFrom(version, UPDATE_WITHIN)) return;
        this.feed?.check();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (OUT_OF_STEP.includes(error.status)) this.feed?.check();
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

  private async takeAnswer(answer: Update): Promise<void> {
    // Only a snapshot names the winners, and the socket that would bring one may be down.
    const { id, is_over } = this.scene.table;
    const final = answer.is_over && !is_over && (await look(id, this.token));
    if (final && !this.scene.table.is_over) this.scene.table = final;
    this.takeUpdate(answer);
  }

  private takeUpdate(update: Update): void {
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
      .then((token) => look(id, token))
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

  private advance(step: Update | Snapshot): void {
    const unmarks = step.events.filter(({ type }) => type === "unmarked").length;
    if (step.version - this.version > unmarks) this.plays++;
    this.setVersion(step.version);
    this.playback.add(step);
  }
}

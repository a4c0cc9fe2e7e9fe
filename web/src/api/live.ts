import { ApiError } from "./errors";
import { isUpdateOf, wholeStep } from "./steps";
import { SERVER, type Socket, transport } from "./transport";
import type { Move, Schemas, Snapshot, Step } from "./types";

export type Reacted = Schemas["ReactionMessage"];
type Message =
  | ({ type: "snapshot" | "table" } & Snapshot)
  | Schemas["SlimUpdate"]
  | Schemas["Refused"]
  | Reacted
  | ({ type: "error" } & Schemas["Error"])
  | { type: "pong" };
type Said = Schemas["Hello"] | Schemas["MoveMessage" | "ShownMessage"] | Reacted | { type: "ping" };

interface Listener {
  /** The first message on each new socket. */
  greeting(): Pick<Schemas["Hello"], "token">;
  /** The server's answer to the greeting. */
  onWelcome(snapshot: Snapshot): void;
  onSnapshot(snapshot: Snapshot): void;
  onUpdate(step: Step): void;
  onReaction(reacted: Reacted): void;
  onLost(): void;
  /** The server refuses for good. */
  onRefusal(error: ApiError): void;
}

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 5000;
const ANSWER_WITHIN_AFTER_SLEEP = 700;
const MOVE_ANSWERED_WITHIN = 1000;
const TICK = 400;
const NAP = 3000;
const LONG_SLEEP = 15_000;
const LONGEST_WAIT = 3000;
const REFUSED_FOR_GOOD = 1008;
const WAKE_UPS = ["visibilitychange", "online", "pageshow"];

const errorOf = ({ code, message, details }: Schemas["Error"]) =>
  new ApiError(code, message, details);

/** A table's socket, which notices when it is dead and opens itself again. */
export class LiveFeed {
  private socket?: Socket;
  private isOpen = false;
  private isClosed = false;
  /** The newest step that this socket has brought. There is none until it is welcomed. */
  private last?: Step;
  /** The move that this socket has yet to answer. */
  private sent?: { move: Move; resolve(isMade: boolean): void; reject(error: ApiError): void };
  /** Why the server is about to close this socket. */
  private refusal?: ApiError;
  private timer?: number;
  private failures = 0;
  private awakeAt = Date.now();
  /** How far this socket has said that the game is shown. */
  private told = 0;
  /** A closed lid sends no event. Only the clock's jump tells of it. */
  private ticker = setInterval(() => {
    if (Date.now() - this.awakeAt > NAP) this.wake();
    else if (!document.hidden) this.awakeAt = Date.now();
  }, TICK);

  constructor(
    private id: string,
    private shown: number,
    private listener: Listener,
  ) {
    for (const name of WAKE_UPS) addEventListener(name, this.wake, true);
    addEventListener("pagehide", this.tellShown);
    this.reconnect();
  }

  close(): void {
    for (const name of WAKE_UPS) removeEventListener(name, this.wake, true);
    removeEventListener("pagehide", this.tellShown);
    clearInterval(this.ticker);
    this.isClosed = true;
    this.tellShown();
    this.drop();
  }

  reconnect = (): void => {
    if (this.isClosed) return;
    this.drop();
    const origin = SERVER.replace("http", "ws");
    const socket = transport.openSocket(`${origin}/api/tables/${this.id}/live`);
    this.socket = socket;
    this.later(this.lost, ANSWER_WITHIN);
    socket.onopen = () => {
      this.isOpen = true;
      this.told = this.shown;
      this.say({ ...this.listener.greeting(), shown: this.shown, slim: true, reactions: true });
    };
    socket.onmessage = ({ data }) => {
      this.later(() => this.ping(ANSWER_WITHIN), PING_EVERY);
      this.take(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      const { refusal } = this;
      if (code !== REFUSED_FOR_GOOD || !refusal) return this.lost();
      this.close();
      this.listener.onRefusal(refusal);
    };
  };

  /**
   * True once the move's update has come, and an ApiError if it is refused. False if the socket
   * can't tell: it is down, closes, or is silent for too long. The move may then be made or not.
   */
  async sendMove(move: Move): Promise<boolean> {
    // A refusal names only a version, so a late one could be taken for this move's.
    if (!this.last || this.sent?.move.version === move.version) return false;
    return new Promise((resolve, reject) => {
      this.sent = { move, resolve, reject };
      setTimeout(() => resolve(false), MOVE_ANSWERED_WITHIN);
      this.say({ type: "move", ...move });
    });
  }

  /** It is of the moment, so one that can't go now is dropped. */
  react(seat: number, reaction: Reacted["reaction"]): void {
    if (this.last) this.say({ type: "reaction", seat, reaction });
  }

  /** Unless it is urgent, it goes with the next ping, or when the page is left. */
  report(shown: number, isUrgent: boolean): void {
    this.shown = shown;
    if (isUrgent) this.tellShown();
  }

  private tellShown = (): void => {
    if (!this.isOpen || this.shown <= this.told) return;
    this.told = this.shown;
    this.say({ type: "shown", shown: this.shown });
  };

  private take(message: Message): void {
    if (message.type === "snapshot") {
      this.last = message;
      this.failures = 0;
      this.listener.onWelcome(message);
    } else if (message.type === "table") {
      this.told = 0; // a report made while the seat was elsewhere has counted for nothing
      this.last = message;
      this.listener.onSnapshot(message);
    } else if (message.type === "update") this.takeUpdate(message);
    else if (message.type === "refused") this.takeRefused(message);
    else if (message.type === "reaction") this.listener.onReaction(message);
    else if (message.type === "error") this.refusal = errorOf(message);
  }

  private takeUpdate(update: Schemas["SlimUpdate"]): void {
    const { last, sent } = this;
    // After a gap there is nothing to build on.
    if (!last || update.version > last.version + 1) {
      this.reconnect();
      return;
    }
    const step = wholeStep(last.view, update);
    // A move that was sent again is answered with its old update.
    if (step.version > last.version) this.last = step;
    if (sent && isUpdateOf(sent.move, update)) {
      this.sent = undefined;
      sent.resolve(true);
    }
    this.listener.onUpdate(step);
  }

  private takeRefused(refused: Schemas["Refused"]): void {
    const { sent } = this;
    if (sent?.move.version !== refused.version) return;
    this.sent = undefined;
    sent.reject(errorOf(refused));
  }

  /** After a sleep, a socket can look open and yet be dead. */
  private wake = (): void => {
    if (document.hidden) {
      this.tellShown();
      return;
    }
    this.failures = 0;
    const sleptLong = Date.now() - this.awakeAt > LONG_SLEEP;
    this.awakeAt = Date.now();
    if (this.isOpen && !sleptLong) this.ping(ANSWER_WITHIN_AFTER_SLEEP);
    else this.reconnect();
  };

  /** Make sure that the feed is alive, unless it is being opened anyway. */
  check(): void {
    if (this.isOpen || !this.socket) this.wake();
  }

  private ping(patience: number): void {
    this.tellShown();
    this.say({ type: "ping" });
    this.later(this.lost, patience);
  }

  private say(message: Said): void {
    this.socket?.send(JSON.stringify(message));
  }

  private lost = (): void => {
    this.drop();
    this.listener.onLost();
    // Spread out, so that a restarted server isn't met by all its players at once.
    const wait = Math.min(LONGEST_WAIT, 100 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.later(this.reconnect, wait);
  };

  private later(action: () => void, wait: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, wait);
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.sent?.resolve(false);
    this.socket = this.last = this.sent = this.refusal = undefined;
    this.isOpen = false;
  }
}

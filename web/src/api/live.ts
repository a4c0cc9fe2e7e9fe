import { ApiError } from "./errors";
import { SERVER, type Socket, transport } from "./transport";
import type { Snapshot, Update } from "./types";

interface Listener {
  /** The first message on each new socket. */
  greeting(): { token?: string; since?: number };
  /** The server's answer to the greeting. */
  onWelcome(snapshot: Snapshot, afterLongSleep: boolean): void;
  onSnapshot(snapshot: Snapshot): void;
  onUpdate(update: Update): void;
  onLost(): void;
  /** The server refuses for good. */
  onRefusal(error: ApiError): void;
}

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 5000;
const ANSWER_WITHIN_AFTER_SLEEP = 700;
const TICK = 400;
const NAP = 3000;
/** By the server. What happened longer ago is not shown any more. */
export const EVENTS_KEPT_FOR = 15_000;
const LONGEST_WAIT = 3000;
const REFUSED_FOR_GOOD = 1008;
const WAKE_UPS = ["visibilitychange", "online", "pageshow"];

/** A table's socket, which notices when it is dead and opens itself again. */
export class LiveFeed {
  private socket?: Socket;
  private isOpen = false;
  private timer?: number;
  private failures = 0;
  private awakeAt = Date.now();
  private sleptLong = false;
  /** A closed lid sends no event. Only the clock's jump tells of it. */
  private ticker = setInterval(() => {
    if (Date.now() - this.awakeAt > NAP) this.wake();
    else if (!document.hidden) this.awakeAt = Date.now();
  }, TICK);

  constructor(
    private id: string,
    private listener: Listener,
  ) {
    for (const name of WAKE_UPS) addEventListener(name, this.wake, true);
    this.reconnect();
  }

  close(): void {
    for (const name of WAKE_UPS) removeEventListener(name, this.wake, true);
    clearInterval(this.ticker);
    this.drop();
  }

  reconnect = (): void => {
    this.drop();
    const socket = transport.openSocket(
      `${SERVER.replace("http", "ws")}/api/tables/${this.id}/live`,
    );
    let refusal: ApiError | undefined;
    this.socket = socket;
    this.later(this.lost, ANSWER_WITHIN);
    socket.onopen = () => {
      this.isOpen = true;
      socket.send(JSON.stringify(this.listener.greeting()));
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.later(() => this.ping(ANSWER_WITHIN), PING_EVERY);
      if (message.code) refusal = new ApiError(message.code, message.message, message.details);
      if (message.type === "snapshot") {
        this.failures = 0;
        const { sleptLong } = this;
        this.sleptLong = false;
        this.listener.onWelcome(message, sleptLong);
      }
      if (message.type === "update") this.listener.onUpdate(message);
      if (message.type === "table") this.listener.onSnapshot(message);
    };
    socket.onclose = ({ code }) => {
      if (code !== REFUSED_FOR_GOOD || !refusal) return this.lost();
      this.close();
      this.listener.onRefusal(refusal);
    };
  };

  /** After a sleep, a socket can look open and yet be dead. */
  private wake = (): void => {
    if (document.hidden) return;
    this.failures = 0;
    this.sleptLong ||= Date.now() - this.awakeAt > EVENTS_KEPT_FOR;
    this.awakeAt = Date.now();
    if (this.isOpen && !this.sleptLong) this.ping(ANSWER_WITHIN_AFTER_SLEEP);
    else this.reconnect();
  };

  /** Make sure that the feed is alive, unless it is being opened anyway. */
  check(): void {
    if (this.isOpen || !this.socket) this.wake();
  }

  private ping(patience: number): void {
    this.socket?.send('{"type":"ping"}');
    this.later(this.lost, patience);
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
    this.socket = undefined;
    this.isOpen = false;
  }
}

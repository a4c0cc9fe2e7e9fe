// Stands in for the network: the page's requests and sockets become messages to the app.
import type { Socket } from "../api/transport";
import type { Ending, FromApp, ToApp } from "./messages";
import type { Listener } from "./tabs";

interface Asked {
  message: ToApp & { kind: "request" };
  answer(response: Response): void;
  /** How often the app has stopped on an error while it had this. */
  crashes: number;
}

const BROKEN = 1006;
const MOST_CRASHES = 2;
/** A request waits for the app to start again after these. */
const PASSING: (Ending | undefined)[] = [undefined, "replaced", "no_network", "crashed"];
const tab = Math.random().toString(36).slice(2);

/** An answer in the form of the app's own refusals. */
export const refusal = (code: string): Response =>
  new Response(JSON.stringify({ code, message: code, details: {} }), { status: 503 });

const isRead = ({ message }: Asked) => message.method === "GET";
const addressOf = (url: string): string => url.replace(/^\w+:\/\/[^/]*/, "");

export class Link implements Listener {
  private asked = new Map<string, Asked>();
  private sockets = new Map<string, Socket>();
  private count = 0;
  private isRunning = false;
  /** Why the app will not run until the page is loaded again. */
  private ending?: Ending;

  constructor(private send: (message: ToApp) => void) {}

  get isIdle(): boolean {
    return this.asked.size === 0;
  }

  /** It has no time limit: no answer gets lost, and a first start may take minutes. */
  async fetch(request: Request): Promise<Response> {
    const { method, url } = request;
    const isJson = request.headers.get("content-type") === "application/json";
    const body = method === "GET" ? undefined : await (isJson ? request.text() : request.blob());
    if (this.ending) return refusal(`pocket_${this.ending}`);
    const id = this.newId();
    const headers = [...request.headers];
    const message: Asked["message"] = {
      kind: "request",
      id,
      method,
      address: addressOf(url),
      headers,
      body,
    };
    return new Promise((answer) => {
      this.asked.set(id, { message, answer, crashes: 0 });
      this.send(message);
    });
  }

  openSocket(url: string): Socket {
    const id = this.newId();
    const socket: Socket = {
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (text) => this.send({ kind: "say", id, text }),
      close: () => this.sockets.delete(id) && this.send({ kind: "close", id }),
    };
    this.sockets.set(id, socket);
    queueMicrotask(() => {
      if (!this.sockets.has(id)) return;
      if (!this.isRunning) return this.closed(id, BROKEN);
      this.send({ kind: "connect", id, address: addressOf(url) });
      socket.onopen?.(new Event("open"));
    });
    return socket;
  }

  /** Every request is safe to send twice. */
  onRunning(): void {
    this.isRunning = true;
    this.ending = undefined;
    for (const { message } of this.asked.values()) this.send(message);
  }

  onStopped(why?: Ending): void {
    this.isRunning = false;
    if (!PASSING.includes(why) && why !== "full") this.ending = why;
    // A full device can still be read, so a read is to blame only if nothing else was going on.
    const onlyReads = !this.sockets.size && [...this.asked.values()].every(isRead);
    for (const id of [...this.sockets.keys()]) this.closed(id, BROKEN);
    for (const [id, asked] of this.asked) {
      if (why === "crashed" || (why === "full" && onlyReads)) asked.crashes++;
      const mayWait = PASSING.includes(why) || (why === "full" && isRead(asked));
      if (mayWait && asked.crashes < MOST_CRASHES) continue;
      this.asked.delete(id);
      asked.answer(refusal(`pocket_${why}`));
    }
  }

  onMessage(message: FromApp): boolean {
    const { id } = message;
    if (message.kind === "answer") {
      const { status, headers, body } = message;
      const content = body.length > 1 ? new Blob(body) : body[0];
      this.asked.get(id)?.answer(new Response(content, { status, headers }));
      this.asked.delete(id);
    } else if (message.kind === "closed") this.closed(id, message.code);
    else this.sockets.get(id)?.onmessage?.({ data: message.text } as MessageEvent);
    return id.startsWith(`${tab} `);
  }

  private closed(id: string, code: number): void {
    const socket = this.sockets.get(id);
    this.sockets.delete(id);
    socket?.onclose?.({ code } as CloseEvent);
  }

  private newId(): string {
    return `${tab} ${this.count++}`;
  }
}

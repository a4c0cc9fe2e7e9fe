import type { Key } from "./classes";
import { SERVER, type Socket, transport } from "./transport";
import type { Schemas } from "./types";

/** How far the round's tables have come: each for the teacher, and their sums for the projector. */
export interface TeachersPulse {
  round: string;
  tables: Schemas["TablePulse"][];
}
export interface ScreensPulse {
  round: string;
  tables: number;
  finished: number;
  /** The ensembles of each table's foremost player, whose goal ends its game. */
  leading: number;
  points: number;
  ensembles: string[];
}

interface Listener<Pulse> {
  /** The class should be asked for again. While there is no socket, this comes by the clock. */
  onChange(): void;
  onPulse(pulse: Pulse): void;
}

/** The server says something every 20 seconds. */
const SILENT_AFTER = 45_000;
const OPENS_WITHIN = 5000;
const AGAIN_AFTER = 2000;
const WAKINGS = ["online", "visibilitychange"];

/** Follows a class until the returned function is called. */
export function followClass<Pulse>({ id, token }: Key, listener: Listener<Pulse>): () => void {
  let socket: Socket | undefined;
  let timer: number | undefined;
  const later = (action: () => void, time: number) => {
    clearTimeout(timer);
    timer = setTimeout(action, time);
  };
  const hangUp = () => {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  };
  const lost = () => {
    hangUp();
    listener.onChange();
    // Spread out, since a whole school loses its sockets at once.
    later(open, AGAIN_AFTER * (0.5 + Math.random()));
  };
  const open = () => {
    hangUp();
    const opened = transport.openSocket(
      `${SERVER.replace("http", "ws")}/api/page/classes/${id}/live`,
    );
    socket = opened;
    later(lost, OPENS_WITHIN);
    opened.onopen = () => opened.send(JSON.stringify({ token }));
    opened.onclose = lost;
    opened.onmessage = ({ data }) => {
      later(lost, SILENT_AFTER);
      const message = JSON.parse(data);
      if (message.type === "changed") listener.onChange();
      if (message.type === "pulse") listener.onPulse(message);
    };
  };
  // A tablet that has slept may hold a socket that is long dead.
  const wake = () => document.hidden || open();
  for (const name of WAKINGS) addEventListener(name, wake, true);
  open();
  return () => {
    for (const name of WAKINGS) removeEventListener(name, wake, true);
    hangUp();
  };
}

// What passes between a page and the app, whose worker may be another tab's.
import type { Site } from "./site";

type Pairs = [string, string][];

/** An id names one request or one socket, among all tabs. */
export type ToApp = { id: string } & (
  | { kind: "request"; method: string; address: string; headers: Pairs; body?: string | Blob }
  | { kind: "connect"; address: string }
  | { kind: "say"; text: string }
  | { kind: "close" }
);

export type FromApp = { id: string } & (
  | { kind: "answer"; status: number; headers: Pairs; body: Uint8Array<ArrayBuffer>[] }
  | { kind: "hear"; text: string }
  | { kind: "closed"; code: number }
);

export type ToWorker =
  | ToApp
  /** Python is loaded first, since another tab may yet say that it runs the app. */
  | { kind: "load"; site: Site }
  | { kind: "open"; botPause: number | null };

/** Why a worker can't go on. After `replaced`, the storage has changed under it. */
export type Ending =
  | "replaced"
  | "full"
  | "crashed"
  | "cannot_start"
  | "no_network"
  | "wrong_file"
  | "too_old"
  | "newer_data"
  | "unreadable";

export type FromWorker =
  | FromApp
  | { kind: "downloaded"; bytes: number }
  | { kind: "loaded" }
  /** Without storage, all lasts only until the tab closes. */
  | { kind: "opened"; hasStorage: boolean }
  | { kind: "saved" }
  | { kind: "ended"; why: Ending };

export class Ended extends Error {
  constructor(readonly why: Ending) {
    super(why);
  }
}

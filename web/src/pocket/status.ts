// How the pocket is doing, for the notes that tell of it.
import { Observable } from "../observable";
import type { Ending } from "./messages";

interface Status {
  /** The app answers, from this tab or another. */
  isRunning: boolean;
  /** Bytes, while Python is being fetched. */
  downloaded: number;
  /** Why the app can't start or save. */
  trouble?: Ending;
  hasStorage: boolean;
  /** The browser has promised not to clear the storage by itself. */
  isPersistent: boolean;
  flight: "preparing" | "ready" | "no_network" | "full" | "impossible";
}

export const status: Status = {
  isRunning: false,
  downloaded: 0,
  hasStorage: true,
  isPersistent: false,
  flight: "preparing",
};
export const statusChange = new Observable();
/** Changes with each save that this tab's app has made. */
export const saving = new Observable();

export function setStatus(change: Partial<Status>): void {
  const keys = Object.keys(change) as (keyof Status)[];
  if (keys.every((key) => status[key] === change[key])) return;
  Object.assign(status, change);
  statusChange.changed();
}

// How far this browser has shown a table, and asking the server for the rest.
import { ApiError } from "../../api/errors";
import { type Access, nextUnshown } from "../../api/tables";
import type { Snapshot, Step } from "../../api/types";
import { recall, remember } from "../../device/storage";

/** This outlives a report that never reached the server, and tells one tab what another showed. */
export const shownHere = (id: string): number => recall(`shown.${id}`, 0);

export const keepShown = (id: string, shown: number): void => void remember(`shown.${id}`, shown);

/** The table as this device's seats last saw it, if moves have been made since. */
export async function asLeft(access: Access, table: Snapshot): Promise<Step | undefined> {
  const { id, version } = table;
  // The server has gone back to a backup.
  if (shownHere(id) > version + Number(table.is_over)) keepShown(id, version);
  // Before the first move it asks all the same. A seat that moved before any page had spoken for it
  // would be taken for a program's, which is owed nothing.
  const isUpToDate = version > 0 && shownHere(id) >= version;
  if (isUpToDate || !Object.keys(table.private).length) return;
  const step = await nextUnshown(access, { shown: shownHere(id), drawn: false });
  return step.version < version ? step : undefined;
}

/** What follows the version that is drawn. It fails only if asking again may help. */
export async function missedAfter(access: Access, drawn: number): Promise<Step | undefined> {
  const shown = Math.max(drawn, shownHere(access.id));
  try {
    return await nextUnshown(access, { shown, drawn: shown === drawn });
  } catch (error) {
    if (error instanceof ApiError && (error.code === "offline" || error.status === 503))
      throw error;
  }
}

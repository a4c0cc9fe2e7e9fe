import { backupAsFile, restoreBackup } from "../api/backup";
import { remember, watchStored } from "../device/storage";
import { listOf, t } from "../texts";
import { saveFile } from "../ui/download";
import { noteRestored, noteSaved, thingsHere } from "./reminding";

const KINDS = ["players", "games", "decks", "answers"] as const;

/** Gives the file's name. */
export async function saveBackup(): Promise<string> {
  const things = await thingsHere();
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const name = `ricordo-backup-${day}.zip`;
  saveFile(name, await backupAsFile());
  noteSaved(things);
  return name;
}

/** Gives what came, in words. Part of it may have come even if this fails. */
export async function restoreFrom(file: File): Promise<string> {
  const before = await thingsHere();
  const came = await restoreBackup(file).finally(() => remember("restored", Date.now()));
  await thingsHere().then(
    (after) => noteRestored(before, after),
    () => {}, // at worst a backup is offered too soon
  );
  const things = KINDS.filter((kind) => came[kind]).map((kind) =>
    t(`backup.${kind}`, { count: came[kind] }),
  );
  return things.length ? t("backup.restored", { things: listOf(things) }) : t("backup.nothing_new");
}

/** Call `follow` when another tab has restored a backup, until the returned function is called. */
export const watchRestores = (follow: () => void) => watchStored("restored", follow);

/** `onFile` is not called if the user chooses none. */
export function chooseZip(onFile: (file: File) => void): void {
  const field = Object.assign(document.createElement("input"), {
    type: "file",
    accept: ".zip,application/zip",
    hidden: true,
  });
  field.addEventListener("cancel", () => field.remove());
  field.addEventListener("change", () => {
    const file = field.files?.[0];
    field.remove();
    if (file) onFile(file);
  });
  document.body.append(field); // Safari forgets one that is not in the page
  field.click();
}

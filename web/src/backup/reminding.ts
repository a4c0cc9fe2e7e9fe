// When a backup is worth offering: there is something to lose, and nobody was asked lately.
import { listDecks } from "../api/decks";
import { listTables } from "../api/tables";
import { recall, remember } from "../device/storage";

/** What a browser has. The list of tables holds only the last five finished games. */
export interface Things {
  decks: string[];
  games: string[];
}

/** The last backup or "not now", and what was there then. */
interface Answered extends Things {
  at?: number;
  /** How many times in a row it was "not now". */
  declined: number;
}

const GAMES_TO_LOSE = 5;
const DAY = 24 * 60 * 60 * 1000;
const QUIET_DAYS = [3, 7, 14, 30, 60];

const answered = () => recall<Answered>("backup", { decks: [], games: [], declined: 0 });
const without = (all: string[], known: string[]) => all.filter((each) => !known.includes(each));

export async function thingsHere(): Promise<Things> {
  const [decks, tables] = await Promise.all([listDecks(), listTables()]);
  return {
    // A deck that has grown counts as new.
    decks: decks.map(({ id, size }) => `${id} ${size}`),
    games: tables.filter(({ status }) => status === "finished").map(({ id }) => id),
  };
}

export function isBackupDue({ decks, games }: Things): boolean {
  const last = answered();
  const quiet = (QUIET_DAYS[last.declined] ?? Math.max(...QUIET_DAYS)) * DAY;
  // An answer that lies far ahead is from before the clock was set back.
  if (last.at !== undefined && Math.abs(Date.now() - last.at) < quiet) return false;
  const newGames = without(games, last.games).length;
  return without(decks, last.decks).length > 0 || newGames >= GAMES_TO_LOSE;
}

export function noteSaved(things: Things): void {
  remember("backup", { ...things, at: Date.now(), declined: 0 });
}

export function noteDeclined(things: Things): void {
  remember("backup", { ...things, at: Date.now(), declined: answered().declined + 1 });
}

/** What came out of a backup is in one. */
export function noteRestored(before: Things, after: Things): void {
  const last = answered();
  const safe = (kind: keyof Things) => without(after[kind], without(before[kind], last[kind]));
  remember("backup", { ...last, decks: safe("decks"), games: safe("games") });
}

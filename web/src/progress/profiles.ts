// A name typed on this device is a player's profile, made the first time it is used.
// The players last heard of are stored, so that each remembered name can follow its player.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import {
  deleteProfile,
  listProfiles,
  pickProfiles,
  renameProfile,
  setAnimal,
} from "../api/profiles";
import type { Schemas } from "../api/types";
import { recall, remember, watchStored } from "../device/storage";
import { Observable } from "../observable";
import type { Animal } from "../ui/players";
import { type Loading, useLoad } from "../ui/work";
import { nameNow, type Profile, playerNamed, type Roster } from "./names";

export type { Profile };
export type Progress = Schemas["PlayerProgress"];
/** From a name as it was to the name as it is. */
export type Renaming = (name: string) => string;

const roster = () => recall<Roster>("players", { players: [] });
export const rosterChange = new Observable();
const keepers: ((renamed: Renaming) => void)[] = [];

/** For names in storage: `follow` is called once for each change, in the tab that learns of it. */
export function keepNames(follow: (renamed: Renaming) => void): void {
  keepers.push(follow);
}

// The name on the form for joining a table.
keepNames((renamed) => remember("name", renamed(recall("name", ""))));

function adopt(now: Roster): void {
  const before = roster();
  const asText = ({ players }: Roster) =>
    players.map(({ id, name, animal }) => [id, name, animal].join()).sort();
  if (asText(before).join("\n") === asText(now).join("\n")) return;
  for (const follow of keepers) follow((name) => nameNow(name, before, now));
  remember("players", now);
  rosterChange.changed();
}

const allBut = (ids: string[]) => roster().players.filter(({ id }) => !ids.includes(id));

/** For names on the screen: `follow` is called for each change, whichever tab learns of it. */
export function useRenaming(follow: (renamed: Renaming) => void): void {
  useLayoutEffect(() => {
    let seen = roster();
    const look = () => {
      const [before, now] = [seen, roster()];
      seen = now;
      follow((name) => nameNow(name, before, now));
    };
    const stops = [rosterChange.watch(look), watchStored("players", look)];
    return () => stops.map((stop) => stop());
  }, []);
}

/** The one who played last comes first. A linked browser may have changed them. */
export async function loadPlayers(): Promise<Profile[]> {
  const asked = JSON.stringify(roster());
  const players = await listProfiles();
  // An answer that a change has overtaken would undo that change.
  if (JSON.stringify(roster()) !== asked) return loadPlayers();
  adopt({ players });
  return players;
}

export function usePlayers(): Loading<Profile[]> {
  const players = useLoad(loadPlayers);
  useEffect(() => watchStored("players", players.reload), []);
  return players;
}

/** The players as last heard of, which are there before the pocket's Python is. */
export function useKnownPlayers(): Profile[] {
  const [, setPlayers] = useState<Profile[]>();
  usePlayers();
  useRenaming(() => setPlayers(roster().players));
  return roster().players;
}

/** A name's player as last heard of, which never lags behind a name that has followed them. */
export const knownPlayer = (name: string) => playerNamed(roster().players, name);

/** A field for a player's name. Left empty, it means the nameless player only if `isFirst`. */
export function usePlayerName(start: string, isFirst = true): [string, (name: string) => void] {
  const [name, setName] = useState(start);
  useRenaming((renamed) => setName((was) => (was.trim() || isFirst ? renamed(was) : was)));
  return [name, setName];
}

/** The last look before a game: what has become of the names that are shown. */
export async function checkNames(): Promise<Renaming> {
  const before = roster();
  await loadPlayers();
  const now = roster();
  return (name) => nameNow(name, before, now);
}

/** Each name's profile. Two people of one name, or of none, can't share one: the first has it. */
export async function profilesFor(names: string[]): Promise<(string | undefined)[]> {
  const picked = await pickProfiles(names);
  const ids = picked.map(({ id }) => id);
  const isFirst = (index: number) => ids.indexOf(ids[index] ?? "") === index;
  adopt({ players: [...picked.filter((_, index) => isFirst(index)), ...allBut(ids)] });
  return ids.map((id, index) => (isFirst(index) ? id : undefined));
}

export async function renamePlayer(id: string, name: string): Promise<Profile> {
  const renamed = await renameProfile(id, name);
  adopt({ players: [renamed, ...allBut([id, renamed.id])], heir: [id, renamed.id] });
  return renamed;
}

export async function giveAnimal(id: string, animal: Animal): Promise<void> {
  if (roster().players.find((player) => player.id === id)?.animal === animal) return;
  const changed = await setAnimal(id, animal);
  adopt({ players: roster().players.map((player) => (player.id === id ? changed : player)) });
}

export async function deletePlayer(id: string): Promise<void> {
  await deleteProfile(id);
  adopt({ players: allBut([id]) });
}

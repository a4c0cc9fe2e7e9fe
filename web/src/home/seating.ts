// What a tap on a face does to the party.

import { useEffect } from "preact/hooks";
import { ApiError } from "../api/errors";
import { watchStored } from "../device/storage";
import { useWatch } from "../observable";
import {
  knownPlayer,
  loadPlayers,
  type Profile,
  renamePlayer,
  useKnownPlayers,
} from "../progress/profiles";
import { catalogue, t } from "../texts";
import { ANIMALS, type Animal } from "../ui/players";
import {
  animalFor,
  COLOURS,
  enrol,
  type Guest,
  isNamesake,
  isPerson,
  keepParty,
  lastParty,
  type Party,
  partyChange,
  profileOf,
} from "./party";

/** The party, which follows other tabs and what becomes of its players. */
export function useParty(): Party {
  useKnownPlayers();
  useWatch(partyChange);
  useEffect(() => watchStored("party", () => partyChange.changed()), []);
  return lastParty();
}

export const isFull = ({ guests }: Party): boolean => guests.length >= COLOURS.length;

/** A guest keeps their colour if it is free. */
export function seated(party: Party, guest: Guest): Party {
  const isFree = (colour: number) => party.guests.every((other) => other.colour !== colour);
  const colour = [guest.colour, ...COLOURS].find(isFree);
  return colour === undefined
    ? party
    : { ...party, guests: [...party.guests, { ...guest, colour }] };
}

/** Somebody has to stay. */
export function unseated(party: Party, { colour }: Guest): Party {
  const guests = party.guests.filter((other) => other.colour !== colour);
  return guests.length ? { ...party, guests } : party;
}

/** The people at the table and all others, once each, in an order that a tap doesn't change. */
export function everyone(guests: Guest[], known: Profile[], others: Guest[] = []): Guest[] {
  const people = guests.filter(isPerson);
  const players = known.map(({ name }): Guest => ({ kind: "here", name, colour: 0 }));
  for (const person of [...others, ...players]) {
    if (!people.some((other) => isNamesake(person, other))) people.push(person);
  }
  return people.sort((a, b) => a.name.localeCompare(b.name, catalogue.language));
}

/** Somebody new, with an animal that is nobody's yet if there is one. */
export function newcomer({ guests }: Party, known: Profile[]): Guest {
  const taken = everyone(guests, known).map((person) => animalFor(person, [...guests, person]));
  const animal = ANIMALS.find((one) => !taken.includes(one));
  return { kind: "here", name: "", colour: 0, animal };
}

const othersThan = (was: Guest | undefined): Guest[] =>
  lastParty().guests.filter((guest) => isPerson(guest) && guest.colour !== was?.colour);

/**
 * What somebody who gives no name is called. Only one player can have none, so the others go by
 * their animals, and have a progress and an album of their own too.
 */
export function nameByDefault(was: Guest | undefined, animal: Animal): string {
  const isFree = (name: string) =>
    !othersThan(was).some((other) => isNamesake(other, { ...other, name })) &&
    (!knownPlayer(name) || (!!was && isNamesake(was, { ...was, name })));
  if (isFree("")) return "";
  const kind = t(`home.animal.${animal}`);
  let name = kind;
  for (let number = 2; !isFree(name); number++) name = `${kind} ${number}`;
  return name;
}

/**
 * Gives one of the party's people a name and an animal, or with no `was`, adds a person. A new
 * name renames a player. The name of another player seats that one, since joining two is for good.
 */
export async function savePerson(was: Guest | undefined, name: string, animal: Animal) {
  const called = name.trim() || nameByDefault(was, animal);
  const now: Guest = { kind: "here", name: called, colour: was?.colour ?? 0, animal };
  const isNewName = !was || !isNamesake(was, now);
  if (isNewName && othersThan(was).some((other) => isNamesake(other, now))) {
    throw new ApiError("name_is_playing");
  }
  const before = lastParty().guests;
  const sitter = before.find((guest) => isPerson(guest) && guest.colour === was?.colour);
  const profile = sitter && profileOf(sitter, before);
  if (profile && profile.name !== now.name) {
    await loadPlayers();
    const holder = knownPlayer(now.name) ?? profile;
    if (holder.id === profile.id) await renamePlayer(profile.id, now.name);
  }
  const party = lastParty();
  const guests = party.guests.map((guest) => (guest.colour === sitter?.colour ? now : guest));
  keepParty(sitter ? { ...party, guests } : seated(party, now));
  // Nobody waits for this: the party has the animal, and the next game would save it too.
  enrol(lastParty().guests).catch(() => {});
}

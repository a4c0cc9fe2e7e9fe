// The people and bots about to play, as last chosen on this device.

import type { GameName, Schemas } from "../api/types";
import { recall, remember } from "../device/storage";
import { startTable } from "../device/tokens";
import { Observable } from "../observable";
import { plainName } from "../progress/names";
import {
  checkNames,
  giveAnimal,
  keepNames,
  knownPlayer,
  profilesFor,
  type Renaming,
  rosterChange,
} from "../progress/profiles";
import { address } from "../router";
import { ANIMALS, type Animal, animalOf, type Player } from "../ui/players";

type NewSeat = Schemas["NewSeat"];

export const BOTS = [
  "gentle",
  "beginner",
  "casual",
  "sharp",
  "perfect",
  "rival",
  "random",
] as const;
export const COLOURS = [0, 1, 2, 3, 4, 5];

export interface Guest {
  kind: "here" | "open" | (typeof BOTS)[number];
  name: string;
  colour: number;
  /** Left out, it is the one on their profile. */
  animal?: Animal;
  /** A person at this device who gets no profile, such as the grown-up who helps a child. */
  isVisitor?: true;
}

export interface Party {
  guests: Guest[];
  /** The colour of the one who starts. */
  starter: number;
}

export function lastParty(): Party {
  const { guests, starter } = recall<Party>("party", {
    guests: [
      { kind: "here", name: "", colour: 0 },
      { kind: "casual", name: "", colour: 1 },
    ],
    starter: 0,
  });
  // The one who was to start may have left.
  const starts = guests.find(({ colour }) => colour === starter) ?? guests[0];
  return { guests, starter: starts?.colour ?? 0 };
}

export const isPerson = ({ kind }: Guest): boolean => kind === "here";

export const isNamesake = (one: Guest, other: Guest): boolean =>
  plainName(one.name) === plainName(other.name);

const playersIn = (guests: Guest[]) => guests.filter((one) => isPerson(one) && !one.isVisitor);

/** Two people of one name, or of none, can't share a profile: the first has it. */
export const hasOwnName = (guest: Guest, guests: Guest[]): boolean =>
  playersIn(guests).find((other) => isNamesake(guest, other)) === guest;

export const profileOf = (guest: Guest, guests = [guest]) =>
  hasOwnName(guest, guests) ? knownPlayer(guest.name) : undefined;

/** Until they choose, a name has the same animal wherever it sits. */
export function animalFor(guest: Guest, guests = [guest]): Animal {
  const letters = [...plainName(guest.name)];
  const sum = letters.reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const colour = letters.length ? sum % ANIMALS.length : guest.colour;
  const animal = guest.animal ?? profileOf(guest, guests)?.animal;
  return animalOf({ kind: "person", colour, animal });
}

export const partyChange = new Observable();

/** An animal is kept here only until its profile has it, so that it follows later changes. */
export function keepParty({ guests, starter }: Party): void {
  const settled = guests.map((guest) =>
    guest.animal === profileOf(guest, guests)?.animal ? { ...guest, animal: undefined } : guest,
  );
  remember("party", { guests: settled, starter });
  partyChange.changed();
}

/** The first person of the last party, for a game with one player on this device. */
export function lastPerson(): Guest {
  return lastParty().guests.find(isPerson) ?? { kind: "here", name: "", colour: 0 };
}

/** Of those who give no name, only the first on this device is the nameless player. */
export function renamedParty(party: Party, renamed: Renaming): Party {
  const nameless = playersIn(party.guests).find(({ name }) => !name.trim());
  const guests = party.guests.map((guest) =>
    (guest.name.trim() && !guest.isVisitor) || guest === nameless
      ? { ...guest, name: renamed(guest.name) }
      : guest,
  );
  return { ...party, guests };
}

keepNames((renamed) => remember("party", renamedParty(lastParty(), renamed)));
rosterChange.watch(() => keepParty(lastParty()));

export function asPlayer(guest: Guest): Player {
  const { kind, name, colour } = guest;
  if (kind === "here")
    return { kind: "person", name: name.trim(), colour, animal: animalFor(guest) };
  return kind === "open" ? { kind, colour } : { kind: "bot", level: kind, colour };
}

/** The guests, each person with the animal that they have in this company. */
export const withAnimals = (guests: Guest[]): Guest[] =>
  guests.map((guest) => (isPerson(guest) ? { ...guest, animal: animalFor(guest, guests) } : guest));

/** Puts each person's animal on their profile, which is made if need be. Gives the profiles. */
export async function enrol(guests: Guest[]): Promise<Map<Guest, string | undefined>> {
  const players = playersIn(guests);
  const ids = await profilesFor(players.map(({ name }) => name.trim()));
  for (const [index, player] of players.entries()) {
    const id = ids[index];
    if (id) await giveAnimal(id, animalFor(player, guests));
  }
  return new Map(players.map((player, index) => [player, ids[index]]));
}

export interface Plan {
  game: GameName;
  options: Record<string, string | number | boolean | undefined>;
  mode?: "due" | "ear" | "ladder" | "little" | "together";
  /** A deal code, which names the options too. */
  deal?: string;
}

/** Counts the games that were chosen, and the times that the player went elsewhere. */
let choices = 0;
address.watch(() => choices++);

export async function startGame(party: Party, plan: Plan, { replace = false } = {}): Promise<void> {
  const choice = ++choices;
  const { guests, starter } = renamedParty(party, await checkNames());
  const profiles = await enrol(guests);
  if (choice !== choices) return; // in the pocket, those wait for the first download
  // Seat 0 always starts, so choosing who starts turns the ring of seats.
  const first = Math.max(0, guests.map(({ colour }) => colour).indexOf(starter));
  const seats = [...guests.slice(first), ...guests.slice(0, first)].map((guest): NewSeat => {
    const { kind, name, colour } = guest;
    if (kind === "open") return { kind, colour };
    if (kind !== "here") return { kind: "bot", level: kind, colour };
    return {
      kind,
      colour,
      name: name.trim() || undefined,
      profile: profiles.get(guest),
      animal: animalFor(guest, guests),
    };
  });
  await startTable({ ...plan, seats }, { replace });
}

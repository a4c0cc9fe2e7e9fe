// The people and bots about to play, as last chosen on this device.

import type { GameName, Schemas } from "../api/types";
import { recall, remember } from "../device/storage";
import { startTable } from "../device/tokens";
import { checkNames, keepNames, profilesFor, type Renaming } from "../progress/profiles";
import { address } from "../router";
import type { Player } from "../ui/players";

type NewSeat = Schemas["NewSeat"];

export const BOTS = ["beginner", "casual", "sharp", "perfect", "rival", "random"] as const;
export const COLOURS = [0, 1, 2, 3, 4, 5];

export interface Guest {
  kind: "here" | "open" | (typeof BOTS)[number];
  name: string;
  colour: number;
}

export interface Party {
  guests: Guest[];
  /** The colour of the one who starts. */
  starter: number;
}

export const lastParty = (): Party =>
  recall<Party>("party", {
    guests: [
      { kind: "here", name: "", colour: 0 },
      { kind: "casual", name: "", colour: 1 },
    ],
    starter: 0,
  });

/** Of those who give no name, only the first on this device is the nameless player. */
export function renamedParty(party: Party, renamed: Renaming): Party {
  const nameless = party.guests.find(({ kind, name }) => kind === "here" && !name.trim());
  const guests = party.guests.map((guest) =>
    guest.name.trim() || guest === nameless ? { ...guest, name: renamed(guest.name) } : guest,
  );
  return { ...party, guests };
}

keepNames((renamed) => remember("party", renamedParty(lastParty(), renamed)));

export function asPlayer({ kind, name, colour }: Guest): Player {
  if (kind === "here") return { kind: "person", name: name.trim(), colour };
  return kind === "open" ? { kind, colour } : { kind: "bot", level: kind, colour };
}

export interface Plan {
  game: GameName;
  options: Record<string, string | number | boolean | undefined>;
  mode?: "ear" | "ladder";
}

/** Counts the games that were chosen, and the times that the player went elsewhere. */
let choices = 0;
address.watch(() => choices++);

export async function startGame(party: Party, plan: Plan): Promise<void> {
  const choice = ++choices;
  const { guests, starter } = renamedParty(party, await checkNames());
  const people = guests.filter(({ kind }) => kind === "here");
  const profiles = await profilesFor(people.map(({ name }) => name.trim()));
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
      profile: profiles[people.indexOf(guest)],
    };
  });
  await startTable({ ...plan, seats });
}

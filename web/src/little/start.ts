// The two games behind the little ones' door, and whom a child plays them with.

import { progressOf } from "../api/profiles";
import { listTables } from "../api/tables";
import type { GameName } from "../api/types";
import { recall, remember } from "../device/storage";
import { animalFor, type Guest, isNamesake, lastPerson, type Plan, startGame } from "../home/party";
import { keepNames, knownPlayer, loadPlayers } from "../progress/profiles";
import { go, route } from "../router";
import { t } from "../texts";

export const COMPANIES = ["gentle", "together", "alone"] as const;
export type Company = (typeof COMPANIES)[number];

const FIRST_PAIRS = 3;
const DUOS_TO_WIN = 3;
/** The pile runs out when two players have this many between them, whoever found them. */
const DUOS_TOGETHER = 5;

const keptChild = () => recall<Guest | null>("child", null);

/** Whoever went through the door last, who need not be whoever played last. */
export const lastChild = (): Guest => keptChild() ?? lastPerson();

/** Without their animal, which is their profile's to change. */
export const keepChild = (child: Guest) => remember("child", { ...child, animal: undefined });

keepNames((renamed) => {
  const child = keptChild();
  if (child) keepChild({ ...child, name: renamed(child.name) });
});

/** The table grows with the child. The server knows how far it has come. */
async function pairsFor({ name }: Guest): Promise<number> {
  await loadPlayers();
  const profile = knownPlayer(name);
  return profile ? (await progressOf(profile.id)).little_pairs : FIRST_PAIRS;
}

/** Who sits down. The child always begins. */
export function guestsOf(child: Guest, company: Company): Guest[] {
  const colour = child.colour === 1 ? 0 : 1;
  if (company === "alone") return [child];
  if (company === "gentle") return [child, { kind: "gentle", name: "", colour }];
  const animal = animalFor(child) === "owl" ? "bear" : "owl";
  return [child, { kind: "here", name: t("little.grown_up"), colour, animal, isVisitor: true }];
}

/** A child who wandered off in mid-game finds that game behind the same picture. */
async function unfinishedGame(guests: Guest[], game: GameName, mode: Plan["mode"]) {
  const [child] = guests as [Guest];
  return (await listTables()).find(
    (table) =>
      table.status === "playing" &&
      table.game === game &&
      table.mode === mode &&
      table.seats.length === guests.length &&
      table.mine.includes(0) &&
      isNamesake(child, { ...child, name: table.seats[0]?.name ?? "" }),
  );
}

export async function startLittle(child: Guest, game: GameName, company: Company): Promise<void> {
  const visit = location.hash;
  keepChild(child);
  const guests = guestsOf(child, company);
  const mode = company === "together" ? "together" : "little";
  const unfinished = await unfinishedGame(guests, game, mode);
  const goal = company === "together" ? DUOS_TOGETHER : DUOS_TO_WIN;
  const options: Plan["options"] =
    game === "concerto"
      ? { deck: "first-concerto", goal, gentle: true }
      : { deck: "instruments-picture", pairs: await pairsFor(child) };
  if (location.hash !== visit) return;
  // The next game takes the place of the last, so that the door is always one step back.
  const replace = route()[0] === "table";
  if (unfinished) go(`/table/${unfinished.id}`, { replace });
  else await startGame({ guests, starter: child.colour }, { game, options, mode }, { replace });
}

import type { Seat } from "../api/types";
import { verbatim } from "../device/verbatim";
import { t } from "../texts";
import { Picture } from "./Picture";

export const LONGEST_NAME = 40;

/** The faces that people choose from. None is one of the computer's. */
export const ANIMALS = [
  "bear",
  "rabbit",
  "frog",
  "lion",
  "panda",
  "dog",
  "pig",
  "penguin",
  "owl",
  "mouse",
  "koala",
  "hedgehog",
] as const;

export type Animal = (typeof ANIMALS)[number];
export type Mood = "thinking" | "pleased" | "surprised" | "asleep";
export type Player = Pick<Seat, "kind" | "colour"> &
  Partial<Pick<Seat, "name" | "level" | "animal">>;

/** Whoever has chosen no animal has their colour's. */
export const animalOf = ({ animal, colour }: Player): Animal => animal ?? ANIMALS[colour] ?? "bear";

/** A player's number goes with their colour, so it too stays theirs when the seats are reordered. */
export const numberOf = (player: Player): number => player.colour + 1;

export function playerName(player: Player): string {
  if (player.name) return verbatim(player.name);
  if (player.kind === "bot") return t(`bot.${player.level}.name`);
  if (player.kind === "open") return t("lobby.open_seat");
  return t("player_number", { number: numberOf(player) });
}

/** The names at one table. Two alike are told apart by their numbers. */
export function playerNames(players: Player[]): string[] {
  const names = players.map(playerName);
  return players.map((player, seat) => {
    const name = playerName(player);
    const shared = names.some((other, otherSeat) => other === name && otherSeat !== seat);
    return shared ? `${name} ${numberOf(player)}` : name;
  });
}

export function Avatar({ player, mood }: { player: Player; mood?: Mood }) {
  const { kind, level } = player;
  return (
    <span class={`avatar colour-${player.colour}`} aria-hidden="true">
      {level && <Picture name={mood ? `bot-${level}-${mood}` : `bot-${level}`} />}
      {!level && kind !== "open" && <Picture name={`animal-${animalOf(player)}`} />}
      <b data-number={numberOf(player)} />
    </span>
  );
}

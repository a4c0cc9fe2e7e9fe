// A challenge as a link: `/challenge/<code>/name=Ada&animal=owl&turns=14`.
import { recall, remember } from "../device/storage";
import { ANIMALS, type Animal, LONGEST_NAME } from "../ui/players";

export interface Challenge {
  deal: string;
  name: string;
  animal?: Animal;
  /** Left out if there is no fair result to match. */
  turns?: number;
  byEar: boolean;
}

const MOST_KEPT = 30;
/** As it is written in the link, which must fit in a QR code. */
const LONGEST_WRITTEN_NAME = 120;
/** Line breaks, and the marks that would turn the text around a name backwards. */
const UNFIT = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

export function challengePath({ deal, name, animal, turns, byEar }: Challenge): string {
  const letters = [...name];
  const written = () => `${new URLSearchParams({ "": letters.join("") })}`;
  while (written().length > LONGEST_WRITTEN_NAME) letters.pop();
  // The name comes first, since a chat leaves a closing full stop out of a link.
  const parts = Object.entries({ name: letters.join(""), animal, turns, ear: Number(byEar) });
  const given = parts.filter(([, value]) => value).map(([key, value]) => [key, `${value}`]);
  return `/challenge/${deal}/${new URLSearchParams(given)}`;
}

/** Anyone can write a link, so whatever makes no sense is left out. */
export function readChallenge([deal = "", rest]: string[]): Challenge {
  const given = new URLSearchParams(rest);
  const name = [...(given.get("name") ?? "").replace(UNFIT, "").trim()];
  const turns = given.get("turns") ?? "";
  return {
    deal,
    name: name.slice(0, LONGEST_NAME).join(""),
    animal: ANIMALS.find((animal) => animal === given.get("animal")),
    turns: /^[1-9]\d{0,3}$/.test(turns) ? Number(turns) : undefined,
    byEar: given.get("ear") === "1",
  };
}

const taken = () => recall<Challenge[]>("challenges", []);

/** Kept for the final sheet, which may come after a reload or on another day. */
export function takeUp(challenge: Challenge): void {
  const others = taken().filter(({ deal }) => deal !== challenge.deal);
  remember("challenges", [challenge, ...others].slice(0, MOST_KEPT));
}

export const challengeOn = (code: string | null) => taken().find(({ deal }) => deal === code);

import type { Schemas } from "../api/types";
import { verbatim } from "../device/verbatim";
import { catalogue, hasText, t } from "../texts";

export type Round = Schemas["RoundTitle"];
export type Result = Schemas["Result"];
export type Plan = Schemas["Plan"];

export const gameName = (game: Plan["game"]): string =>
  t(game === "questions" ? "learn.round" : `game.${game}`);

export const dateOf = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleDateString(catalogue.language, {
    weekday: "short",
    day: "numeric",
    month: "short",
  });

export const timeOf = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleTimeString(catalogue.language, { timeStyle: "short" });

export const isForGroups = ({ game, group_size = 1, until }: Plan): boolean =>
  game !== "questions" && group_size > 1 && !until;

export function roundInWords({ plan, deck_name }: Round): string {
  const ready = `home.deck.${plan.options?.deck}`;
  const count = plan.cards?.length;
  return [
    gameName(plan.game),
    deck_name ? verbatim(deck_name) : hasText(ready) && t(ready),
    count && t("class.chosen_cards", { count }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function scoreInWords({ plan, size }: Round, { score, turns }: Result): string {
  if (plan.game === "questions") return t("class.right_of", { right: score, of: size });
  const won = t(plan.game === "concerto" ? "points" : "pairs", { count: score });
  return turns && !isForGroups(plan) ? `${won}, ${t("turns", { count: turns })}` : won;
}

/** A pasted list: a name a line, or with commas between, and perhaps numbered. */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const names = lines.length > 1 ? lines : text.split(/[,;\t]/);
  return names
    .map((name) =>
      name
        .replace(/^\s*(\d+[.)]?\s|[-*•]\s)/, "")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);
}

/** A name that stands twice, which would make one pupil of two. */
export function namesakeIn(names: string[]): string | undefined {
  const plain = names.map((name) => name.normalize("NFKC").toLowerCase());
  return names.find((_, index) => plain.indexOf(plain[index] as string) < index);
}

const two = (number: number) => `${number}`.padStart(2, "0");

/** As a date field has it, by this device's calendar. */
export function dayFromNow(days: number): string {
  const day = new Date();
  day.setDate(day.getDate() + days);
  return `${day.getFullYear()}-${two(day.getMonth() + 1)}-${two(day.getDate())}`;
}

export const endOfDay = (day: string): number => new Date(`${day}T23:59:59`).getTime() / 1000;

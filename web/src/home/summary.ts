// A game in the list on the home page, in words.

import type { TableSummary } from "../api/types";
import { hasText, listOf, t } from "../texts";
import { type Player, playerNames } from "../ui/players";

/** All that tells this game from another of its kind. */
export function variantOf(
  table: Pick<TableSummary, "game" | "options" | "mode" | "deck_name">,
): string {
  const { game, options, mode, deck_name } = table;
  const { level, goal, gentle, pairs, turns, match, deck, preview } = options;
  const deckName = hasText(`home.deck.${deck}`)
    ? t(`home.deck.${deck}`)
    : (deck_name ?? t("home.own_deck"));
  if (mode === "little" || mode === "together") {
    const size = game === "concerto" ? deckName : t("pairs", { count: Number(pairs) });
    return `${t(mode === "little" ? "little.title" : "home.together")} · ${size}`;
  }
  const parts =
    game === "concerto"
      ? [
          deck !== "first-concerto" && t(`level.${level}`),
          t("home.ensembles", { count: Number(goal) }),
          gentle && t("home.gentle"),
        ]
      : [
          t(mode === "ladder" ? "train.ladder" : `home.turns.${turns}`),
          t("pairs", { count: Number(pairs) }),
          !deck && match !== "colour" && t(`home.match.${match}`),
          preview && t("progress.with_look"),
        ];
  return [...parts, deck && deckName, mode === "ear" && t("home.by_ear")]
    .filter(Boolean)
    .join(" · ");
}

export interface Standing {
  players: Player[];
  words: string;
  /** None before the game has begun, nor while its result is still to be seen. */
  count?: number;
}

/** Each player and their score. Those who play together stand together, and share one. */
export function standings({ game, mode, status, seats, scores }: TableSummary): Standing[] {
  const names = playerNames(seats);
  const taken = [...seats.keys()].filter((seat) => seats[seat]?.kind !== "open");
  return (mode === "together" ? [taken] : taken.map((seat) => [seat])).map((side) => {
    const players = seats.filter((_, seat) => side.includes(seat));
    const who = listOf(names.filter((_, seat) => side.includes(seat)));
    if (status !== "playing") return { players, words: who };
    const count = side.reduce((sum, seat) => sum + (scores[seat] ?? 0), 0);
    const score = t(game === "concerto" ? "points" : "pairs", { count });
    return { players, words: `${who}: ${score}`, count };
  });
}

export const isOver = ({ status }: TableSummary): boolean =>
  status === "finished" || status === "ended";

export const isToContinue = (table: TableSummary): boolean =>
  !isOver(table) || table.unseen || table.lost.length > 0;

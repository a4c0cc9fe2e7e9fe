// A finished solo game, as it is shown and passed on. It holds no card and no place.
import type { GameName } from "../api/types";
import { t } from "../texts";
import type { Player } from "../ui/players";
import { dayInWords } from "./days";

export interface Result {
  game: GameName;
  deal: string;
  /** Set for a day's deal. */
  day: string | null;
  player: Player;
  /** Left out for a game that was ended early. */
  turns?: number;
  par: number | null;
  byEar: boolean;
  isRepeat: boolean;
  hadStandIn: boolean;
  daysPlayed: number;
}

/** The turns, if they are a result that a friend can fairly be asked to match. */
export const fairTurns = ({ turns, isRepeat, hadStandIn }: Result) =>
  isRepeat || hadStandIn ? undefined : turns;

/** Finishing always earns one. The margins allow for luck, which counts most where par is low. */
export function starsFor(turns: number, par: number | null): number {
  if (par === null || turns > 2 * par + 2) return 1;
  return turns > 1.25 * par + 1 ? 2 : 3;
}

export function shareText(result: Result, day: string, turns: number): string {
  const { game, par, byEar, daysPlayed } = result;
  const against = par === null ? "" : t("deal.par", { count: par });
  const score = [t("turns", { count: turns }), against, byEar && t("deal.by_ear")];
  return [
    `Ricordo · ${dayInWords(day, { dateStyle: "long" })}`,
    `${t(`game.${game}`)} ${"⭐".repeat(starsFor(turns, par))}`,
    score.filter(Boolean).join(" · "),
    daysPlayed > 0 && `☀️ ${t("deal.days", { count: daysPlayed })}`,
  ]
    .filter(Boolean)
    .join("\n");
}

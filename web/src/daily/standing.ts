// How a player stands with a deal, and sitting down to it.
import { useEffect } from "preact/hooks";
import { dealStanding } from "../api/daily";
import type { Schemas } from "../api/types";
import { asPlayer, type Guest, profileOf, startGame } from "../home/party";
import { loadPlayers } from "../progress/profiles";
import { currentVisit, go } from "../router";
import { type Loading, useLoad } from "../ui/work";
import type { Result } from "./result";

export type Standing = Schemas["DealStanding"];

export async function standingsOf(guest: Guest, codes: string[]): Promise<Standing[]> {
  await loadPlayers();
  return Promise.all(codes.map((code) => dealStanding(code, profileOf(guest)?.id)));
}

const WAKINGS = ["visibilitychange", "online"];

/** Loads again when the tab comes back into sight, since another may have played meanwhile. */
export function useFresh<T>(load: () => Promise<T>, key: string): Loading<T> {
  const loading = useLoad(load, key);
  useEffect(() => {
    const look = () => document.hidden || loading.reload();
    for (const name of WAKINGS) addEventListener(name, look, true);
    return () => {
      for (const name of WAKINGS) removeEventListener(name, look, true);
    };
  }, []);
  return loading;
}

/** A game in progress is continued: dealing it again would make both games repeats. */
export async function play(guest: Guest, { deal, game }: Standing, byEar = false): Promise<void> {
  const visit = currentVisit();
  const [now] = await standingsOf(guest, [deal]);
  if (visit !== currentVisit()) return;
  if (now?.table) return go(`/table/${now.table}`);
  const party = { guests: [guest], starter: guest.colour };
  await startGame(party, { game, deal, options: {}, mode: byEar ? "ear" : undefined });
}

export function resultOf(guest: Guest, standing: Standing): Result | undefined {
  const { game, deal, day, result, days_played } = standing;
  if (!result) return;
  return {
    game,
    deal,
    day,
    player: asPlayer(guest),
    turns: result.turns,
    par: result.par,
    byEar: result.setting.mode === "ear",
    isRepeat: result.seen_before,
    hadStandIn: result.stood_in,
    daysPlayed: days_played,
  };
}

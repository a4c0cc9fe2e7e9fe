// How a game's end is told on this device.
import type { Schemas } from "../../api/types";
import { t } from "../../texts";
import type { Scene } from "../scene";

/** By the scores, since the last move can get here before the word on who won. */
export function winnersOf({ table, view: { scores } }: Scene): number[] {
  if (scores.length === 1 && table.status === "ended") return [];
  return [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
}

/** The seats that this device roots for: its own, or else the people's, or else all. */
export function oursAt({ held, table: { seats } }: Scene): number[] {
  const all = [...seats.keys()];
  const people = all.filter((seat) => seats[seat]?.kind === "person");
  return held.length ? held : people.length ? people : all;
}

/** Ours who have won. A game that was stopped before anyone scored has none. */
export const championsOf = (scene: Scene): number[] =>
  winnersOf(scene).filter((seat) => oursAt(scene).includes(seat) && scene.view.scores[seat]);

export const isCelebrated = (scene: Scene): boolean =>
  scene.isTogether || championsOf(scene).length > 0;

/** The best true thing to say of a seat's game. What a stand-in did for it is not its own. */
export function praise(scene: Scene, review: Schemas["Review"], seat: number): string {
  const { steps, scores, status, seats } = review;
  const isOwn = (step: (typeof steps)[number]) => step.seat === seat && !step.stand_in;
  const events = steps.filter(isOwn).flatMap((step) => step.events);
  const count = (type: string) => events.filter((event) => event.type === type).length;
  const [best] = events
    .flatMap((event) => (event.type === "completed" ? event : []))
    .sort((a, b) => b.points - a.points);
  const isClose = status === "finished" && Math.max(...scores) - (scores[seat] ?? 0) === 1;
  const { recalled = 0, near_misses = 0 } = seats[seat] ?? {};
  if (best) return t("praise.ensemble", { ensemble: scene.ensemble(best.ensemble).title });

  let run = 0;
  let longestRun = 0;
  for (const { type } of events) {
    if (type === "no_pair") run = 0;
    if (type === "pair_taken") longestRun = Math.max(longestRun, ++run);
  }
  const cells = events.flatMap((event) => (event.type === "flipped" ? event.cell : []));
  // The best first, each with the least that is worth a word.
  const feats: [key: string, count: number, least: number][] = [
    ["run", longestRun, 3],
    ["close", isClose ? count("pair_taken") : 0, 1],
    ["recalled", recalled, 3],
    ["run", longestRun, 2],
    ["pairs", count("pair_taken"), 1],
    ["recalled", recalled, 1],
    ["found", count("found"), 1],
    ["near", near_misses, 1],
    ["explored", new Set(cells).size, 2],
  ];
  const feat = feats.find(([, count, least]) => count >= least);
  return feat ? t(`praise.${feat[0]}`, { count: feat[1] }) : t("praise.thanks");
}

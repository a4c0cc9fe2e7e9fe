// The engine's recorded games, and small made-up tables.
import { inject, vi } from "vitest";
import { transport } from "../../src/api/transport";
import type {
  ConcentrationView,
  ConcertoDeck,
  Deck,
  GameEvent,
  Schemas,
  Seat,
  Snapshot,
  Step,
  View,
} from "../../src/api/types";
import { loadBuiltInDeck } from "../../src/cards/deck";
import { announce } from "../../src/device/announcer";
import { settings } from "../../src/device/settings";
import { loadTexts } from "../../src/texts";

export interface RecordedGame {
  name: string;
  deck: Deck;
  first: View;
  steps: { seat: number; move: string; events: GameEvent[]; view: View }[];
}

declare module "vitest" {
  interface ProvidedContext {
    engine: {
      eventTypes: string[];
      games: RecordedGame[];
      deck: ConcertoDeck;
      texts: Schemas["PageTexts"]["texts"];
    };
  }
}

export const engine = inject("engine");

const TIPS = Object.keys(engine.texts).flatMap((key) => /^tip\.(.*)/.exec(key)?.[1] ?? []);

/** The page as it is once started, in English, for a player who has seen every tip. */
export async function startPage(): Promise<void> {
  const { texts, deck } = engine;
  transport.fetch = async ({ url }) =>
    Response.json(url.includes("texts") ? { language: "en", languages: {}, texts } : { deck });
  await Promise.all([loadTexts("en"), loadBuiltInDeck()]);
  Object.assign(settings, { pace: 1, taught: TIPS });
}

/** Let so many milliseconds pass, and all that follows from them happen. */
export const pass = (time = 0) => vi.advanceTimersByTimeAsync(time);

/** All that a screen reader has been given to say. */
export const said = () => vi.mocked(announce).mock.calls.flat().filter(Boolean).join(" ");

/** Concentration with six cards, for Anna and Ben. */
export const sixCards = (changes: Partial<ConcentrationView> = {}): ConcentrationView => ({
  game: "concentration",
  phase: "flip",
  to_move: 0,
  scores: [0, 0],
  size: 6,
  columns: 3,
  up: {},
  match: "colour",
  turns: "again",
  empty: [],
  taken: [[], []],
  ...changes,
});

export const flipped = (seat: number, cell: string, card = "7H"): GameEvent => ({
  type: "flipped",
  seat,
  cell,
  card,
});

/** The second card of a try that fails. */
export const miss = (seat: number, first: string, second: string): GameEvent[] => [
  flipped(seat, second, "KS"),
  { type: "no_pair", seat, cells: [first, second] },
  { type: "turned_down", cells: [first, second] },
  { type: "turn_started", seat: 1 - seat },
];

/** As a device that holds these seats is told of it. */
export function step(version: number, events: GameEvent[], view: View, held = [0]): Step {
  const legal = (seat: number) => (seat === view.to_move ? ["flip A1", "flip A2"] : []);
  const secrets = held.map((seat) => [seat, { legal_moves: legal(seat) }]);
  return { version, events, view, private: Object.fromEntries(secrets) };
}

export const whole = (step: Step): Schemas["Update"] => ({
  ...step,
  status: step.view.to_move === null ? "finished" : "playing",
  to_move: step.view.to_move,
  legal_moves: step.private[step.view.to_move ?? ""]?.legal_moves ?? [],
  scores: step.view.scores,
  is_over: step.view.to_move === null,
});

const person = (colour: number): Seat => ({
  name: ["Anna", "Ben"][colour] ?? null,
  kind: "person",
  level: null,
  colour,
  animal: null,
  connected: true,
  stand_in: false,
});

export const snapshot = (step: Step, changes: Partial<Snapshot> = {}): Snapshot => ({
  ...whole(step),
  id: "t1",
  game: step.view.game,
  options: {},
  mode: null,
  revision: 0,
  winners: [],
  turn_count: 0,
  seats: [...step.view.scores.keys()].map(person),
  host: false,
  seat_actions: [],
  may_end: false,
  invite: null,
  next: null,
  class_id: null,
  ...changes,
});

// Anna misses, and Ben turns up a card.
export const START = step(0, [], sixCards());
export const FIRST_CARD = step(1, [flipped(0, "A1")], sixCards({ up: { A1: "7H" } }));
export const MISS = step(2, miss(0, "A1", "A2"), sixCards({ to_move: 1 }));
export const BENS_CARD = step(
  3,
  [flipped(1, "B1", "2C")],
  sixCards({ to_move: 1, up: { B1: "2C" } }),
);

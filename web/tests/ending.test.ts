import { beforeEach, describe, expect, test } from "vitest";
import type { GameEvent, Schemas, Snapshot } from "../src/api/types";
import { settings } from "../src/device/settings";
import { Scene } from "../src/table/scene";
import { request } from "../src/table/words/describe";
import { isCelebrated, praise } from "../src/table/words/ending";
import { tipBefore } from "../src/table/words/tips";
import { engine, flipped, START, sixCards, snapshot, startPage, step } from "./support/tables";

beforeEach(startPage);

function ended(scores: number[], held: number[], changes: Partial<Snapshot> = {}): Scene {
  const view = sixCards({ scores, to_move: null, phase: "over" });
  return new Scene(snapshot(step(6, [], view, held), changes), null);
}

test.each([
  ["a win", ended([2, 1], [0]), true],
  ["a loss", ended([1, 2], [0]), false],
  ["a tie", ended([1, 1], [1]), true],
  ["a win by one of two here", ended([1, 2], [0, 1]), true],
  ["a person's win, for an onlooker", ended([1, 2], []), true],
  ["a lead when the game was stopped", ended([1, 0], [0], { status: "ended" }), true],
  ["a game stopped with no score", ended([0, 0], [0], { status: "ended" }), false],
  ["a solo game", ended([3], [0]), true],
  ["a solo game given up", ended([2], [0], { status: "ended" }), false],
  ["any game played together", ended([0, 3], [0], { mode: "together" }), true],
])("whether %s is celebrated", (_, scene, wanted) => {
  expect(isCelebrated(scene)).toBe(wanted);
});

test("a big screen cheers the computer only if it has beaten nobody", () => {
  const scene = ended([1, 2], []);
  scene.seat(1).kind = "bot";
  expect(isCelebrated(scene)).toBe(false);
  scene.seat(0).kind = "bot";
  expect(isCelebrated(scene)).toBe(true);
});

test("a game played together ends with one score and no winner", () => {
  expect(request(ended([1, 2], [0, 1], { mode: "together", winners: [1] }))).toBe(
    "3 pairs together!",
  );
});

test("the little ones' table uses up no written tip", () => {
  settings.taught = [];
  expect(tipBefore(new Scene(snapshot(START, { mode: "little" }), null))).toBe("");
  expect(tipBefore(new Scene(snapshot(START), null))).toBe("tip.match.colour");
});

describe("what went well", () => {
  const PAIR = { type: "pair_taken" } as GameEvent;
  const MISS = { type: "no_pair" } as GameEvent;
  const FOUND = { type: "found" } as GameEvent;
  const own = (...events: GameEvent[]) => ({ seat: 0, stand_in: false, events });
  const review = (steps: object[], figures = {}, scores = [0, 9], status = "finished") =>
    ({ steps, scores, status, seats: [figures] }) as Schemas["Review"];

  test.each([
    [review([own(PAIR, PAIR, PAIR, MISS, PAIR)], { recalled: 5 }), "You found 3 pairs in a row!"],
    [review([own(PAIR)], {}, [1, 2]), "So close: just one pair apart!"],
    [review([own(PAIR)], {}, [1, 2], "ended"), "You found a pair!"],
    [review([own(PAIR)], { recalled: 4 }), "You remembered the right card 4 times!"],
    [review([own(PAIR, MISS, PAIR)]), "You found 2 pairs!"],
    [review([own(FOUND)]), "You found a card for your ensemble!"],
    [review([own(MISS)], { near_misses: 2 }), "You were right next to the card 2 times!"],
    [
      review([own(...["A1", "A2", "A1"].map((cell) => flipped(0, cell)))]),
      "You explored 2 different cards!",
    ],
    [
      review(
        [
          { ...own(PAIR), seat: 1 },
          { ...own(PAIR), stand_in: true },
        ],
        {},
        [1, 2],
      ),
      "Thank you for playing!",
    ],
  ])("%#: is the best that is true", (game, words) => {
    expect(praise(ended(game.scores, [0]), game, 0)).toBe(words);
  });

  test("is first of all the finest ensemble", () => {
    const scene = new Scene(snapshot(START), engine.deck);
    const completed = (ensemble: string, points: number) =>
      ({ type: "completed", seat: 0, ensemble, points }) as GameEvent;
    const game = review([own(completed("cello-sonata", 1), completed("piano-trio", 3))]);
    expect(praise(scene, game, 0)).toBe("You completed an ensemble: Piano trio!");
  });
});

import { expect, test } from "vitest";
import { isUpdateOf } from "../src/api/steps";

test("a move is known by its update, and no other move is", () => {
  const made = { type: "update", version: 4, seat: 1, move: "flip A1" } as const;
  const update = { ...made, events: [], view: {}, private: {} };
  const sent = [
    { move: "flip A1", version: 3, seat: 1 },
    { move: "flip A1", version: 3, seat: null },
    { move: "flip A1", version: 3, seat: 0 },
    { move: "flip A1", version: 4, seat: 1 },
    { move: "flip A10", version: 3, seat: 1 },
  ];
  expect(sent.map((move) => isUpdateOf(move, update))).toEqual([true, true, false, false, false]);
});

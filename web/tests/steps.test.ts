import { expect, test } from "vitest";
import { isStepOf } from "../src/api/steps";
import { engine } from "./support/tables";

test.each(engine.games)("in $name, each move is known by its update, and no other", ({ steps }) => {
  for (const [version, { seat, move, events, view }] of steps.entries()) {
    const step = { version: version + 1, events, view, private: {} };
    const sent = [
      { move, version, seat },
      { move, version, seat: null },
      { move, version, seat: seat + 1 },
      { move, version: version + 1, seat },
      { move: `${move}0`, version, seat },
    ];
    expect(
      sent.map((one) => isStepOf(one, step)),
      move,
    ).toEqual([true, true, false, false, false]);
  }
});

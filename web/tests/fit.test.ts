import { expect, test } from "vitest";
import { fitTable, liesTurned } from "../src/cards/fit";

test.each([
  [4, 6, true],
  [4, 13, true],
  [4, 4, false],
  [6, 2, false],
])("%i rows of %i lie turned on an upright device: %s", (rows, columns, turned) => {
  expect(liesTurned({ rows, columns }, true)).toBe(turned);
  expect(liesTurned({ rows, columns }, false)).toBe(false);
});

test("the little ones' tall table is turned for a device on its side", () => {
  const tall = { rows: 4, columns: 2 };
  expect([liesTurned(tall, false, true), liesTurned(tall, true, true)]).toEqual([true, false]);
});

test("cards never get smaller as a toolbar slides away", () => {
  const fits = Array.from({ length: 600 }, (_, more) =>
    fitTable({ rows: 6, columns: 4 }, 354, 150 + more, 240),
  );
  for (const side of ["cellWidth", "cellHeight"] as const) {
    const lengths = fits.map((fit) => fit[side]);
    expect(lengths).toEqual([...lengths].sort((one, other) => one - other));
  }
});

import { expect, test } from "vitest";
import { grey, resize } from "../src/pocket/pixels";
import { byPillow } from "./support/pillow.mjs";

test("pixels come out as they do on a server, so the same pictures look alike", () => {
  const cases = byPillow();
  expect(cases).toHaveLength(10);
  for (const [width, height, side, box, colours, greys, resized] of cases) {
    expect([...grey(Uint8Array.from(colours))]).toEqual(greys);
    const made = [colours, greys].map((each) => [
      ...resize(Uint8Array.from(each), width, height, side, box),
    ]);
    expect(made).toEqual(resized);
  }
});

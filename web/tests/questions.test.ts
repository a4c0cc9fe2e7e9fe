import { expect, test } from "vitest";
import type { Question } from "../src/learn/faces";
import { answered, begin, goneOn, rightAtFirst } from "../src/learn/round";

const OBOE = {
  card: "oboe",
  options: [{ key: "oboe" }, { key: "flute" }, { key: "tuba" }],
  right: 0,
} as Question;

test("a second tap doesn't answer the next question", () => {
  const once = answered(begin([OBOE, OBOE]), 0);
  expect(answered(once, 1)).toBe(once);
});

test("a missed question comes once more, with its answer in another place", () => {
  const missed = goneOn(answered(begin([OBOE]), 1));
  const again = missed.questions[1] as Question;
  expect(again.right).not.toBe(OBOE.right);
  expect(again.options[again.right]?.key).toBe("oboe");
  expect(answered(missed, 0).questions).toHaveLength(2);
  expect(rightAtFirst(answered(missed, again.right))).toBe(0);
});

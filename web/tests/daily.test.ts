import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { challengeOn, challengePath, readChallenge, takeUp } from "../src/daily/challenge";
import { today } from "../src/daily/days";
import { fairTurns, type Result, shareText, starsFor } from "../src/daily/result";
import { startPage } from "./support/tables";

beforeEach(startPage);
afterEach(() => vi.unstubAllEnvs());

const read = (path: string) => readChallenge(path.split("/").slice(2));
const ADA = { deal: "1X", name: "Ada", animal: "owl", turns: 14, byEar: true } as const;
const RESULT: Result = {
  game: "concentration",
  deal: "1X",
  day: "2027-01-01",
  player: { kind: "person", colour: 0, name: "Ada" },
  turns: 19,
  par: 15,
  byEar: false,
  isRepeat: false,
  hadStandIn: false,
  daysPlayed: 3,
};

test.each(["Ada", "", "Åse/Győző & co. #1 100%+", "👩‍👧"])("a link carries the name %j", (name) => {
  expect(read(challengePath({ ...ADA, name }))).toEqual({ ...ADA, name });
});

test("a link fits in a QR code, whatever the name", () => {
  const path = challengePath({ ...ADA, name: "🎻".repeat(40) });
  expect(path.length).toBeLessThan(200);
  expect(read(path).name).toMatch(/^🎻+$/u);
});

test("what makes no sense in a stranger's link is left out", () => {
  const nothing = { deal: "1X", name: "", byEar: false };
  for (const turns of ["0", "-3", "1e3", "2.5", "99999", "NaN", ""]) {
    expect(read(`/challenge/1X/turns=${turns}&animal=../back&ear=maybe`)).toEqual(nothing);
  }
  expect(read("/challenge/1X")).toEqual(nothing);
  expect(read("/challenge/1X/name=%E2%80%AEa%0Ab%").name).toBe("ab%");
  expect(read(`/challenge/1X/name=${"x".repeat(999)}`).name).toHaveLength(40);
});

test("the challenge last taken up on a deal is the one that is kept", () => {
  takeUp(ADA);
  takeUp({ ...ADA, deal: "1Y" });
  takeUp({ ...ADA, turns: 9 });
  expect(["1X", "1Y", "1Z"].map((code) => challengeOn(code)?.turns)).toEqual([9, 14, undefined]);
});

test.each([
  ["Pacific/Auckland", "2027-01-01"],
  ["America/Los_Angeles", "2026-12-31"],
])("the day in %s is its own", (zone, day) => {
  vi.stubEnv("TZ", zone);
  vi.setSystemTime("2026-12-31T20:00Z");
  expect(today()).toBe(day);
});

test("finishing earns a star, and nearing par earns more", () => {
  expect([10, 19, 20, 32, 33, 500].map((turns) => starsFor(turns, 15))).toEqual([3, 3, 2, 2, 1, 1]);
});

test("a repeat or a stand-in's game is no result to beat", () => {
  const results = [RESULT, { ...RESULT, isRepeat: true }, { ...RESULT, hadStandIn: true }];
  expect(results.map(fairTurns)).toEqual([19, undefined, undefined]);
});

test("the text to share has the day, par and the days played", () => {
  expect(shareText(RESULT, "2027-01-01", 19)).toBe(
    "Ricordo · January 1, 2027\nConcentration ⭐⭐⭐\n19 turns · par 15\n☀️ 3 days played",
  );
});

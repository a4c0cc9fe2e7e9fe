import { beforeEach, expect, test } from "vitest";
import { transport } from "../src/api/transport";
import type { TableSummary } from "../src/api/types";
import { tokenFor, tokenToBe } from "../src/device/tokens";
import { isToContinue, standings, variantOf } from "../src/home/summary";
import { keepAsking } from "../src/lobby/asking";
import { readPasted } from "../src/lobby/pasted";
import { pass, startPage } from "./support/tables";

beforeEach(startPage);

test.each([
  [" h7j-h47 ", { invite: "h7j-h47" }],
  ["Join us: http://192.168.1.2:8000/#/join/H7JH47.", { invite: "H7JH47" }],
  ["https://example.org/%23/join/H7JH47/also", { invite: "H7JH47" }],
  ["http://localhost/#/seat/a-B_c", { invite: "", path: "/seat/a-B_c" }],
])("%s is understood in the field for a code", (text, meant) => {
  expect(readPasted(text)).toEqual(meant);
});

test("a request keeps its token until it changes or a table is opened", async () => {
  const first = tokenToBe("quick game");
  expect(first).toMatch(/^[\w-]{32}$/);
  expect(tokenToBe("quick game")).toBe(first);
  await tokenFor("t1");
  const second = tokenToBe("quick game");
  expect(new Set([first, second, tokenToBe("printed game")]).size).toBe(3);
});

test("an asker outlasts a lost connection, and withdraws the question on giving up", async () => {
  const asked: string[] = [];
  transport.fetch = async ({ url }) => {
    if (asked.push(url.split("/").at(-1) ?? "") === 1) throw new TypeError("Failed to fetch");
    return Response.json({ code: "host_asked" }, { status: 409 });
  };
  const giveUp = new AbortController();
  const answer = keepAsking({ invite: "H7JH47", token: "", also: false }, giveUp.signal);
  await pass(3100);
  giveUp.abort();
  expect(await answer).toBeNull();
  expect(asked).toEqual(["join", "join", "give-up"]);
});

test("a listed game names its variant and scores, but keeps an unseen result to itself", () => {
  const options = { level: 2, goal: 3, gentle: false, deck: "abc" };
  const table = {
    game: "concerto",
    options,
    deck_name: "Choir",
    status: "playing",
    seats: [{ kind: "person", name: "Ada", colour: 0 }],
    scores: [5],
  } as never;
  expect(variantOf(table)).toBe("Full version: world music · 3 ensembles · Choir");
  expect(standings(table)).toMatchObject([{ words: "Ada: 5 points", count: 5 }]);
  const over = (unseen: boolean): TableSummary => ({
    ...(table as TableSummary),
    status: "finished",
    unseen,
    lost: [],
  });
  expect([isToContinue(over(false)), isToContinue(over(true))]).toEqual([false, true]);
  expect(isToContinue({ ...over(false), lost: [1] })).toBe(true);
  expect(standings(over(true)).map(({ words, count }) => [words, count])).toEqual([
    ["Ada", undefined],
  ]);
});

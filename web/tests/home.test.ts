import { beforeEach, expect, test } from "vitest";
import type { DeckSummary, GameName } from "../src/api/types";
import { cardsFor, fitted, offersFor, type Wishes } from "../src/home/plans";
import { standings, variantOf } from "../src/home/summary";
import { startPage } from "./support/tables";

beforeEach(startPage);

const OWN: DeckSummary[] = [
  { id: "five", name: "Pets", game: "concentration", size: 6, most_pairs: 5, levels: null },
  { id: "many", name: "Verbs", game: "concentration", size: 90, most_pairs: 90, levels: null },
  { id: "box", name: "Choir", game: "concerto", size: 4, most_pairs: null, levels: [2] },
];

function cardsOf(game: GameName, deck = "") {
  const all = cardsFor(game, OWN);
  return all.find(({ id }) => id === deck) ?? all[0];
}

function buttons(game: GameName, wishes: Wishes) {
  const { presets, custom } = offersFor(game, wishes, cardsOf(game, wishes.deck), 2);
  return [...presets, custom];
}

const lines = (game: GameName, wishes: Wishes) =>
  buttons(game, wishes).map((one) => one.lines.join(" · "));

test("with nothing chosen, each button deals its own game", () => {
  const brief = (game: GameName) => buttons(game, {}).map((one) => [one.plan.options, one.minutes]);
  expect(brief("concerto")).toEqual([
    [{ level: 1, goal: 3, gentle: true }, 5],
    [{ level: 1, goal: 10, gentle: false }, 15],
    [{ level: 1, goal: 10, gentle: false }, 15],
  ]);
  expect(brief("concentration")).toEqual([
    [{ match: "colour", pairs: 8 }, 3],
    [{ match: "colour", pairs: 26, turns: "again" }, 20],
    [{ match: "colour", pairs: 26, turns: "alternate" }, 20],
    [{ match: "colour", pairs: 26, turns: "again" }, 20],
  ]);
});

test.each<[GameName, Wishes]>([
  ["concerto", { level: 2, goal: 5, gentle: false }],
  ["concerto", { deck: "first-concerto", level: 1 }],
  ["concerto", { deck: "box", level: 2, gentle: true }],
  ["concentration", { match: "rank", pairs: 6, columns: 3, turns: "alternate", preview: true }],
  ["concentration", { deck: "many", columns: 13 }],
  ["concentration", { deck: "instruments-sound", turns: "again" }],
])("every button of %s deals %o", (game, wishes) => {
  for (const { plan } of buttons(game, wishes)) expect(plan.options).toMatchObject(wishes);
});

test("a line tells what is folded away", () => {
  for (const { plan, lines } of buttons("concerto", { goal: 5, gentle: false, byEar: true })) {
    expect([plan.mode, ...lines]).toEqual(["ear", "House rules", "5 ensembles", "Play by ear"]);
  }
  expect(lines("concentration", { match: "rank", columns: 4, preview: true })[0]).toBe(
    "8 pairs · Same rank · 4 columns · Look at all the cards first",
  );
});

test("no button is named for a way of taking turns that is not the chosen one", () => {
  const titles = buttons("concentration", { turns: "alternate" }).map(({ title }) => title);
  expect(titles).toEqual(["home.quick", "home.turns.alternate", "home.start"]);
});

test("wishes are cut to a small deck, in the fields, the lines and the deal alike", () => {
  const wishes = { deck: "five", pairs: 20, columns: 13, match: "rank" };
  const cut = { deck: "five", pairs: 5, columns: 10, match: undefined };
  expect(fitted(wishes, cardsOf("concentration", "five"))).toMatchObject(cut);
  for (const { plan } of buttons("concentration", wishes)) expect(plan.options).toMatchObject(cut);
  for (const line of lines("concentration", { deck: "five" })) expect(line).toMatch(/^5 pairs/);
  const [, printed] = buttons("concerto", { deck: "box" });
  expect([printed?.plan.options.level, printed?.lines]).toEqual([2, ["4 ensembles"]]);
});

test("a game played together is listed with one score, and the little ones' games by name", () => {
  const seats = ["Ada", "Bo"].map((name, colour) => ({ kind: "person", name, colour }));
  const table = { game: "concentration", status: "playing", seats, scores: [1, 2] };
  const together = { ...table, mode: "together", options: { pairs: 4 } } as never;
  expect(standings(together)).toMatchObject([{ words: "Ada and Bo: 3 pairs", count: 3 }]);
  expect(variantOf(together)).toBe("Playing together · 4 pairs");
  const little = { game: "concerto", mode: "little", options: { deck: "first-concerto" } } as never;
  expect(variantOf(little)).toBe("For the little ones · A first il Concerto");
});

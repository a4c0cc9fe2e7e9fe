import { beforeEach, expect, test } from "vitest";
import type { DeckSummary } from "../src/api/types";
import { newcomers } from "../src/classes/programme";
import { fitted, lengthsOf, planOf, TICKED, USUAL } from "../src/classes/teacher/plans";
import { namesakeIn, namesIn } from "../src/classes/words";
import { startPage } from "./support/tables";

beforeEach(startPage);

const WORDS = { id: "words", name: "Words", game: "concentration", most_pairs: 7 } as DeckSummary;

test.each([
  "Åse\nAnna Lena\nGyőző",
  "1. Åse\r\n2) Anna  Lena\r\n\r\n3\tGyőző\r\n",
  "- Åse\n• Anna\tLena\n* Győző",
  "Åse, Anna Lena; Győző,",
])("a pasted list gives its names: %j", (pasted) => {
  expect(namesIn(pasted)).toEqual(["Åse", "Anna Lena", "Győző"]);
});

test("a comma in a list of lines is part of the name", () => {
  expect(namesIn("Berg, Åse\nTóth, Győző")).toEqual(["Berg, Åse", "Tóth, Győző"]);
});

test("the projector plays an ensemble once for each table that completes it", () => {
  expect(newcomers(["duo", "trio"], ["duo", "duo", "trio", "band"])).toEqual(["duo", "band"]);
});

test("a round is no longer than its deck, and takes no deck of the other game", () => {
  const wishes = { ...USUAL, game: "concentration", cards: WORDS.id } as const;
  expect(lengthsOf(wishes, [WORDS])).toEqual([4, 6, 7]);
  expect(planOf(fitted(wishes, [WORDS]), [WORDS]).options).toEqual({ deck: "words", pairs: 7 });
  expect(fitted({ ...wishes, game: "concerto" }, [WORDS]).cards).toBe(USUAL.cards);
});

test("no ticks don't mean all the instruments", () => {
  expect(planOf({ ...USUAL, cards: TICKED }, []).cards).not.toEqual([]);
});

test("homework is played alone, until its last day is out", () => {
  const { group_size, until } = planOf({ ...USUAL, lastDay: "2027-01-08" }, []);
  expect(group_size).toBe(1);
  expect(new Date(2027, 0, 9).getTime() / 1000 - (until ?? 0)).toBe(1);
});

test("namesakes are found whatever their case or accents' form", () => {
  expect(namesakeIn(["Åse", "Bo", "a\u030ase"])).toBe("a\u030ase");
  expect(namesakeIn(["Emma", "Emma B"])).toBeUndefined();
});

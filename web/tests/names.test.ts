import { beforeEach, expect, test } from "vitest";
import { transport } from "../src/api/transport";
import { recall, remember } from "../src/device/storage";
import { lastParty } from "../src/home/party";
import { type Profile, plainName } from "../src/progress/names";
import { deletePlayer, loadPlayers, profilesFor, renamePlayer } from "../src/progress/profiles";
import { deckTitles } from "../src/progress/words";
import spellings from "./support/spellings.json";
import { startPage } from "./support/tables";

beforeEach(startPage);

const [ADA, BO, NAMELESS] = [
  { id: "a", name: "Ada Lie", animal: null },
  { id: "b", name: "Bo", animal: null },
  { id: "n", name: "", animal: null },
];

function answer(body: unknown) {
  transport.fetch = async () => Response.json(body);
}

function hear(...players: Profile[]) {
  answer(players);
  return loadPlayers();
}

function sit(...names: string[]) {
  const guests = names.map((name, colour) => ({ kind: "here", name, colour }));
  remember("party", { guests, starter: 0 });
  remember("name", names[0]);
  return hear(ADA, BO, NAMELESS);
}

const party = () => lastParty().guests.map(({ name }) => name);

test("the page takes the same spellings for one player as the server", () => {
  const plain = spellings.map((names) => [...new Set(names.map(plainName))]);
  expect(new Set(plain.flat()).size).toBe(plain.flat().length);
  expect(plain.flat()).toHaveLength(spellings.length);
});

test("remembered names follow a rename, a joining and a deletion", async () => {
  await sit("ada  LIE", "bo", "Cy");
  answer({ id: "a", name: "Eva" });
  await renamePlayer("a", "Eva");
  expect([party(), recall("name", "")]).toEqual([["Eva", "bo", "Cy"], "Eva"]);
  answer(BO);
  await renamePlayer("a", "Bo");
  expect(party()).toEqual(["Bo", "bo", "Cy"]);
  await deletePlayer("b");
  expect([party(), recall("name", "")]).toEqual([["", "", "Cy"], ""]);
});

test("a name for the nameless player goes to the first who gave none", async () => {
  await sit("Bo", "", "");
  await hear(ADA, BO, { ...NAMELESS, name: "Cy" });
  expect(party()).toEqual(["Bo", "Cy", ""]);
});

test("names follow what a linked browser did, and outlast the linking itself", async () => {
  await sit("Ada Lie", "Bo");
  await hear({ ...ADA, id: "x" }, BO);
  expect(party()).toEqual(["Ada Lie", "Bo"]);
  await hear({ ...BO, id: "x" }, { ...ADA, id: "b" });
  expect(party()).toEqual(["Bo", "Ada Lie"]);
});

test("a list that is older than a new player does not take them for deleted", async () => {
  await sit("Cy");
  const cy = { id: "c", name: "Cy" };
  let arrive = (_: Response) => {};
  const asked = new Promise<void>((sent) => {
    transport.fetch = () =>
      new Promise((resolve) => {
        arrive = resolve;
        sent();
      });
  });
  const loading = loadPlayers();
  await asked;
  answer([cy]);
  await profilesFor(["Cy"]);
  arrive(Response.json([]));
  expect([await loading, party()]).toEqual([[cy], ["Cy"]]);
});

test("each deck in a history has a title of its own", () => {
  const played = ["c", "b", "instruments-name", null, "a", "b", "constructor"];
  const history = played.map((deck) => ({ setting: { deck } }));
  const titles = deckTitles({ history, deck_names: { a: "Pets", b: "Pets" } } as never);
  expect(Object.fromEntries(titles)).toEqual({
    constructor: "Home-made cards",
    b: "Pets",
    a: "Pets (2)",
    "instruments-name": "Instruments: picture with name",
    c: "Home-made cards (2)",
  });
});

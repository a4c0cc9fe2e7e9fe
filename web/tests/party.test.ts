import { beforeEach, expect, test } from "vitest";
import { transport } from "../src/api/transport";
import { remember } from "../src/device/storage";
import { enrol, type Guest, keepParty, lastParty, withAnimals } from "../src/home/party";
import { everyone, newcomer, savePerson, seated, unseated } from "../src/home/seating";
import { loadPlayers, type Profile } from "../src/progress/profiles";
import { pass, startPage } from "./support/tables";

let players: Profile[];

const person = (name: string, colour = 0, more = {}): Guest => ({
  kind: "here",
  name,
  colour,
  ...more,
});
const sit = (...guests: Guest[]) => keepParty({ guests, starter: 0 });
const faces = (all: Pick<Profile, "name" | "animal">[] | Guest[]) =>
  all.map(({ name, animal }) => `${name} ${animal}`);
const party = () => faces(withAnimals(lastParty().guests));

function profileNamed(name: string): Profile {
  if (!players.some((one) => one.name === name))
    players.push({ id: `${players.length}`, name, animal: null });
  return players.find((one) => one.name === name) as Profile;
}

beforeEach(async () => {
  await startPage();
  players = [
    { id: "0", name: "Ada", animal: "owl" },
    { id: "1", name: "Bo", animal: "frog" },
  ];
  transport.fetch = async (request) => {
    if (request.method === "GET") return Response.json(players);
    const body = await request.json();
    if (request.method === "POST") return Response.json(body.names.map(profileNamed));
    const id = Number(request.url.split("/profiles/")[1]?.[0]);
    return Response.json(Object.assign(players[id] as Profile, body));
  };
  await loadPlayers();
});

test("a party from before there were animals opens, though its starter has left", () => {
  remember("party", { guests: [person("ada", 2), person("", 1), person("", 3)], starter: 0 });
  expect([party(), lastParty().starter]).toEqual([["ada owl", " rabbit", " lion"], 2]);
});

test("an animal goes on the profile, and the face follows the profile from then on", async () => {
  sit(person("Ada"));
  await savePerson(person("Ada"), "Ada", "pig");
  await pass(0);
  expect(faces(players)).toEqual(["Ada pig", "Bo frog"]);
  profileNamed("Ada").animal = "koala";
  await loadPlayers();
  expect(party()).toEqual(["Ada koala"]);
});

test("a visitor gets no profile, and a namesake leaves the first one's animal alone", async () => {
  const guests = [
    person("Ada"),
    person("Ada", 1, { animal: "pig" }),
    person("Mum", 2, { isVisitor: true }),
  ];
  const profiles = await enrol(guests);
  expect(guests.map((guest) => profiles.get(guest))).toEqual(["0", undefined, undefined]);
  expect(faces(players)).toEqual(["Ada owl", "Bo frog"]);
});

test("a new name renames a player, and another player's name seats that one", async () => {
  sit(person("Ada"));
  await savePerson(person("Ada"), "Eva", "owl");
  await pass(0);
  await savePerson(person("Eva"), "Bo", "frog");
  await pass(0);
  expect([party(), faces(players)]).toEqual([["Bo frog"], ["Eva owl", "Bo frog"]]);
});

test("newcomers who give no name go by their animals, each with a profile", async () => {
  sit(person("", 0, { animal: "bear" }));
  for (const animal of ["pig", "pig"] as const) {
    await savePerson(undefined, " ", animal);
    await pass(0);
  }
  expect(party()).toEqual([" bear", "Pig pig", "Pig 2 pig"]);
  expect(faces(players).slice(2)).toEqual(party());
});

test("nobody can take the name of another who is playing", async () => {
  sit(person("Ada"), person("Bo", 1));
  for (const was of [undefined, person("Bo", 1)]) {
    await expect(savePerson(was, "ada ", "pig")).rejects.toThrow("name_is_playing");
  }
  expect([party(), faces(players)]).toEqual(Array(2).fill(["Ada owl", "Bo frog"]));
});

test("a table has one to six, each with a colour of their own", () => {
  const bot: Guest = { kind: "sharp", name: "", colour: 1 };
  const alone = { guests: [person("Ada", 1)], starter: 1 };
  expect(unseated(alone, person("Ada", 1))).toEqual(alone);
  const full = Array(7).fill(bot).reduce(seated, alone);
  expect(full.guests.map(({ colour }: Guest) => colour)).toEqual([1, 0, 2, 3, 4, 5]);
});

test("the faces keep their order when one is tapped in, and a newcomer's animal is free", () => {
  const names = (guests: Guest[]) => everyone(guests, players).map(({ name }) => name);
  expect([names([]), names([person("bo")])]).toEqual([
    ["Ada", "Bo"],
    ["Ada", "bo"],
  ]);
  const guests = [person(""), person("", 1)];
  expect(newcomer({ guests, starter: 0 }, players).animal).toBe("lion");
});

import { afterEach, beforeEach, expect, test } from "vitest";
import type { Seat } from "../src/api/types";
import { settings } from "../src/device/settings";
import { mayReact } from "../src/table/link/reactions";
import { Session } from "../src/table/link/session";
import { Scene } from "../src/table/scene";
import { FakeServer } from "./support/server";
import { pass, START, sixCards, snapshot, startPage, step } from "./support/tables";

let server: FakeServer;
let session: Session;
let leave: () => void;

beforeEach(async () => {
  await startPage();
  settings.reactions = true;
  server = new FakeServer({ t1: snapshot(START) });
  session = await Session.open("t1", false);
  leave = session.listen();
  await server.socket.welcome(snapshot(START));
});
afterEach(() => leave());

const arrives = (seat: number, reaction: string) =>
  server.socket.say("reaction", { seat, reaction });
const onShow = () => [0, 1].map((seat) => session.reactions.of(seat)?.reaction);

test("a reaction stays its own three seconds, whatever came before it", async () => {
  await arrives(1, "clap");
  await pass(2000);
  await arrives(1, "wow");
  await pass(2900);
  expect(onShow()).toEqual([undefined, "wow"]);
  await pass(100);
  expect(onShow()).toEqual([undefined, undefined]);
});

test("muting hides the others' reactions, and not one's own", async () => {
  settings.reactions = false;
  await arrives(0, "heart");
  await arrives(1, "laugh");
  expect(onShow()).toEqual(["heart", undefined]);
});

test("one that this page has no drawing for is passed over", async () => {
  await arrives(1, "wink");
  expect(onShow()).toEqual([undefined, undefined]);
});

test("an older server's silence does no harm, and none is kept for a later socket", async () => {
  session.react(0, "clap");
  expect(server.socket.heardOf("reaction")).toEqual([
    { type: "reaction", seat: 0, reaction: "clap" },
  ]);
  expect([onShow(), session.problem]).toEqual([[undefined, undefined], null]);
  await server.socket.close();
  session.react(0, "wow");
  await pass(200);
  await server.socket.welcome(snapshot(START));
  expect(server.sockets.flatMap((socket) => socket.heardOf("reaction"))).toHaveLength(1);
});

test.each([
  { held: [0], other: "person", offered: [true, false] },
  { held: [0], other: "bot", offered: [false, false] },
  { held: [0, 1], other: "person", offered: [false, false] },
  { held: [], other: "person", offered: [false, false] },
])("seats $held with a $other may react: $offered", ({ held, other, offered }) => {
  const scene = new Scene(snapshot(step(0, [], sixCards(), held)), null);
  scene.seat(1).kind = other as Seat["kind"];
  expect([0, 1].map((seat) => mayReact(scene, seat))).toEqual(offered);
});

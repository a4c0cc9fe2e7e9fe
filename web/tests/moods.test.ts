import { afterEach, beforeEach, expect, test } from "vitest";
import type { Step } from "../src/api/types";
import { Session } from "../src/table/link/session";
import { Scene } from "../src/table/scene";
import { moodOf } from "../src/table/view/moods";
import { FakeServer } from "./support/server";
import {
  engine,
  FIRST_CARD,
  flipped,
  MISS,
  pass,
  type RecordedGame,
  START,
  sixCards,
  snapshot,
  startPage,
  step,
} from "./support/tables";

let leave = () => {};
beforeEach(startPage);
afterEach(() => leave());

const moodsAt = (scene: Scene, isLull = false) =>
  scene.view.scores.map((_, seat) => moodOf(scene, seat, isLull));

/** Draws a whole game, and gives the scene after each event. */
function* drawn({ first, steps, deck }: RecordedGame, held: number[], mode?: "together") {
  const scene = new Scene(snapshot(step(0, [], first, held), { mode }), deck);
  for (const { events, view } of steps) {
    for (const event of events) {
      const isSecret = !held.length && event.type === "spied";
      scene.apply(isSecret ? { ...event, card: null } : event);
      yield { scene, event };
      scene.takeAway(event);
      scene.glow = scene.concert = null;
    }
    scene.view = view;
  }
}

test("a mood is the same for an onlooker as for a device that holds every secret", () => {
  const seen = new Set<unknown>();
  const read = new Set<string>();
  for (const game of engine.games.filter(({ steps }) => steps.length < 200)) {
    const onlooker = drawn(game, []);
    for (const { scene } of drawn(game, [...game.first.scores.keys()])) {
      const inSight = onlooker.next().value?.scene as Scene;
      const guarded = new Proxy(scene, {
        get(_, field: keyof Scene) {
          read.add(field);
          return scene[field];
        },
      });
      for (const isLull of [false, true]) {
        expect(moodsAt(guarded, isLull)).toEqual(moodsAt(inSight, isLull));
        for (const mood of moodsAt(scene, isLull)) seen.add(mood);
      }
    }
  }
  expect(read).toEqual(new Set(["view", "glow", "concert", "isTogether"]));
  expect(seen).toEqual(new Set([undefined, "thinking", "pleased", "surprised", "asleep"]));
});

test.each([undefined, "together"] as const)(
  "another's mistake gets no look, in mode %s",
  (mode) => {
    const kinds = new Set<string>();
    for (const game of engine.games) {
      for (const { scene, event } of drawn(game, [], mode)) {
        if (event.type !== "no_pair" && (event.type !== "mistake" || event.forgiven)) continue;
        kinds.add(event.type);
        const wanted = scene.view.scores.map((_, seat) =>
          seat === event.seat ? "surprised" : undefined,
        );
        expect(moodsAt(scene, true)).toEqual(wanted);
      }
    }
    expect(kinds.size).toBe(2);
  },
);

test("a pair that has come but is not yet drawn shows on no face", async () => {
  const server = new FakeServer({ t1: snapshot(START) });
  const session = await Session.open("t1", false);
  leave = session.listen();
  await server.socket.welcome(snapshot(START));
  const cells: [string, string] = ["B1", "B2"];
  const steps: Step[] = [
    FIRST_CARD,
    MISS,
    step(3, [flipped(1, "B1", "2C")], sixCards({ to_move: 1, up: { B1: "2C" } })),
    step(
      4,
      [flipped(1, "B2", "2S"), { type: "pair_taken", seat: 1, cells, cards: ["2C", "2S"] }],
      sixCards({ to_move: 1, scores: [0, 1], empty: cells }),
    ),
  ];
  for (const each of steps) await server.socket.say("update", each);
  const story = new Set<string>();
  while (session.playback.busy) {
    const { scene } = session;
    story.add(`${Object.keys(scene.view.up)}: ${moodOf(scene, 1, false)}`);
    await pass(50);
  }
  expect([...story]).toEqual(["A1,A2: undefined", ": thinking", "B1: thinking", "B1,B2: pleased"]);
});

import { beforeEach, describe, expect, test, vi } from "vitest";
import written from "../../src/ricordo/assets/sounds/parts.json";
import { transport } from "../src/api/transport";
import type { ConcertoView, GameEvent, Snapshot, View } from "../src/api/types";
import { loadParts } from "../src/cards/parts";
import { PACES, settings } from "../src/device/settings";
import { playSound, triedLength } from "../src/device/sound";
import { mannerOf, momentsOf } from "../src/stage/gestures";
import { lengthOf, partsOf } from "../src/stage/music";
import { placesOf } from "../src/stage/places";
import { SETTINGS, settingOf } from "../src/stage/settings";
import { Playback } from "../src/table/playback/playback";
import { Scene } from "../src/table/scene";
import { engine, flipped, pass, said, sixCards, snapshot, startPage, step } from "./support/tables";

const ENSEMBLES = Object.values(engine.deck.ensembles).flatMap((level) => Object.entries(level));
const START = engine.games
  .map(({ first }) => first)
  .find((view) => view.game === "concerto" && view.level === 1 && view.scores.length > 1);
const TRIO = { ...START, phase: "flip", to_move: 0, hands: ["fanfare", null] } as ConcertoView;
const CARDS = { B2: "trumpet", A1: "joker-any", C3: "trumpet" };
const PLACES = [
  ["trumpet", null, null],
  ["trumpet", null, "joker-any"],
  ["trumpet", "trumpet", "joker-any"],
];
const LENGTH = written.fanfare.length * 10;

let scene: Scene;
let playback: Playback;

beforeEach(async () => {
  await startPage();
  transport.fetch = async () => Response.json(written);
  await loadParts();
});

function sitAt(view: View, held: number[], changes: Partial<Snapshot> = {}, isBigScreen = false) {
  const deck = view.game === "concerto" ? engine.deck : null;
  scene = new Scene(snapshot(step(0, [], view, held), changes), deck);
  playback = new Playback(scene, { changed() {}, missed: async () => undefined, isBigScreen });
}

/** Anna's three moves all come at once, as they do to a page that lags. */
function completeFanfare(held: number[], changes: Partial<Snapshot> = {}, isBigScreen = false) {
  sitAt(TRIO, held, changes, isBigScreen);
  const cards = Object.entries(CARDS);
  for (const [index, [cell, card]] of cards.entries()) {
    const places = PLACES[index] ?? [];
    const events = [flipped(0, cell, card), { type: "found", seat: 0, card, places } as GameEvent];
    const view = { ...TRIO, places, up: Object.fromEntries(cards.slice(0, index + 1)) };
    const completed = { type: "completed", seat: 0, ensemble: "fanfare", points: 3 } as const;
    if (index === 2) events.push(completed, { type: "turned_down", cells: Object.keys(CARDS) });
    playback.add(step(index + 1, events, index === 2 ? TRIO : view, held));
  }
  return pass();
}

/** How long each card lay face up before the stage came, with this done every 10 ms. */
async function timesInSight(hurry: () => void): Promise<number[]> {
  const seen = new Map<string, number>();
  for (let time = 0; !scene.concert && time < 60_000; time += 10) {
    hurry();
    await pass();
    for (const cell of Object.keys(scene.view.up)) seen.set(cell, (seen.get(cell) ?? 0) + 10);
    await pass(10);
  }
  expect(scene.concert).not.toBeNull();
  return Object.keys(CARDS).map((cell) => seen.get(cell) ?? 0);
}

describe.each([
  ["its player", [0], false],
  ["an opponent", [1], false],
  ["a spectator", [], false],
  ["a big screen", [], true],
])("for %s, the stage hides no card too soon", (_, held, isBigScreen) => {
  test.each([PACES.quick, PACES.normal, PACES.slow])("at the pace %f", async (pace) => {
    settings.pace = pace;
    await completeFanfare(held, {}, isBigScreen);
    expect(Math.min(...(await timesInSight(() => {})))).toBeGreaterThanOrEqual(1900 * pace);
  });

  test.each(Object.values(PACES))("at the pace %s, whatever is tapped or pressed", async (pace) => {
    settings.pace = pace;
    await completeFanfare(held, {}, isBigScreen);
    const times = await timesInSight(() => {
      playback.timing.tap(false);
      playback.timing.goOn();
    });
    expect(Math.min(...times)).toBeGreaterThanOrEqual(pace === PACES.quick ? 660 : 1200);
  });
});

describe("on the table", () => {
  test("a dialog over the last card gives it all its time again", async () => {
    await completeFanfare([0]);
    await pass(100);
    const lift = playback.timing.cover();
    await pass(60_000);
    lift();
    expect(Math.min(...(await timesInSight(() => {})))).toBeGreaterThanOrEqual(1900);
  });

  test("the music waits for the entrance, is heard to its end, and is spoken of once", async () => {
    await completeFanfare([0]);
    await pass(1900);
    expect(playSound).toHaveBeenLastCalledWith("fanfare", 1000);
    await pass(1000 + LENGTH);
    expect(scene.concert).not.toBeNull();
    await pass(1000);
    expect([scene.concert, said().match(/completes/g)?.length]).toEqual([null, 1]);
  });

  test("a tap goes on, but not one that was on its way", async () => {
    await completeFanfare([0]);
    await pass(1900 + 300);
    playback.timing.tap(true);
    await pass(1000);
    expect(scene.concert).not.toBeNull();
    playback.timing.tap(true);
    await pass();
    expect(scene.concert).toBeNull();
  });

  test.each([
    [null, ["B2", "C3", "A1"]],
    ["ear" as const, []],
  ])("in the mode %s, the instruments come from %j", async (mode, cells) => {
    await completeFanfare([0], { mode });
    await pass(1900);
    expect(scene.concert?.from).toEqual(cells);
  });

  test("a pair's flight holds nobody up, and ends as the next card is turned", async () => {
    sitAt(sixCards({ up: { A1: "7H" } }), [0]);
    const taken = { type: "pair_taken", seat: 0, cells: ["A1", "A2"], cards: ["7H", "7D"] };
    playback.add(step(1, [flipped(0, "A2", "7D"), taken as GameEvent], sixCards()));
    await pass(1100);
    expect([scene.flight, playback.busy]).toEqual([taken, false]);
    playback.add(step(2, [flipped(0, "B1")], sixCards({ up: { B1: "7H" } })));
    await pass();
    expect(scene.flight).toBeNull();
  });

  test.each([
    ["little", true],
    ["together", false],
  ] as const)("on a shared device, in the mode %s, the offer is covered: %s", (mode, isCovered) => {
    sitAt(TRIO, [0, 1], { mode });
    expect(scene.hidesOffer).toBe(isCovered);
  });
});

describe("the parts", () => {
  test("two of a kind play one each, in whatever order the deck lists them", () => {
    const [drums, first, second] = partsOf("fanfare", ["timpani", "trumpet", "trumpet"]);
    const asWritten = (notes = drums) => notes?.flatMap(({ at, length }) => [at / 10, length / 10]);
    const of = (name: string) => written.fanfare.parts.filter(([player]) => player === name);
    expect([first, second, drums].map(asWritten)).toEqual(
      [...of("trumpet"), ...of("timpani")].map(([, times]) => times),
    );
  });

  test.each([
    [undefined, 0, 3500],
    ["own.mp3", 5000, 5000],
    ["song.mp3", 180_000, 12_000],
  ])("with the sound %s of %i ms, all keep a beat for %i", (sound, tried, length) => {
    vi.mocked(triedLength).mockReturnValue(tried);
    expect(lengthOf(sound)).toBe(length);
    for (const part of partsOf(sound, ["kazoo", "violin"])) {
      expect(part.at(-1)?.at).toBeGreaterThan(length - 1500);
      expect(part.at(-1)?.at).toBeLessThan(length);
    }
  });

  test.each(engine.deck.families)("%s move while they sound, and are still in a rest", (family) => {
    const notes = [1000, 1300, 4000].map((at) => ({ at, length: 280 }));
    const moments = momentsOf(notes, mannerOf("", family).gesture, 6000);
    const movesIn = (from: number, to: number) =>
      moments.some(
        ({ time, effort }, index) =>
          (effort || moments[index + 1]?.effort) &&
          time < to &&
          from < (moments[index + 1]?.time ?? 0),
      );
    expect([movesIn(0, 850), movesIn(1900, 3850), movesIn(4600, 6000)]).not.toContain(true);
    expect(notes.every(({ at }) => movesIn(at, at + 50))).toBe(true);
  });
});

test("each of our ensembles is given one setting, and any other the hall", () => {
  const placed = Object.values(SETTINGS).flatMap((ids) => ids.split(/\s+/));
  expect(placed.sort()).toEqual(ENSEMBLES.map(([id]) => id).sort());
  expect([settingOf("jazz-trio"), settingOf("jazz")]).toEqual(["stage-club", "stage-hall"]);
});

test("every line-up, of up to eight, fits on the stage with a place for each", () => {
  const crowds = Array.from({ length: 8 }, (_, more) => Array(more + 1).fill("double-bass"));
  for (const needs of [...ENSEMBLES.map(([, { needs }]) => needs), ...crowds]) {
    const places = placesOf(needs);
    expect(new Set(places.map(({ x }) => x)).size).toBe(needs.length);
    for (const { x, width } of places) expect(Math.abs(x - 50) + width / 2).toBeLessThanOrEqual(50);
  }
});

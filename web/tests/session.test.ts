import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { ApiError } from "../src/api/errors";
import type { Step, View } from "../src/api/types";
import { recall } from "../src/device/storage";
import { Session } from "../src/table/link/session";
import { FakeServer } from "./support/server";
import {
  BENS_CARD,
  FIRST_CARD,
  flipped,
  MISS,
  pass,
  START,
  said,
  sixCards,
  snapshot,
  startPage,
  step,
  whole,
} from "./support/tables";

const OTHER_TABS_CARD = step(1, [flipped(0, "B2", "2S")], sixCards({ up: { B2: "2S" } }));
const marked = (...cells: string[]) => ({ ...sixCards(), marks: [[], cells] }) as View;
const MARKED = step(0, [], marked("A1"));
const BENS_UNMARK = step(1, [{ type: "unmarked", seat: 1, cell: "A1" }], marked());
const FLIP = { move: "flip A1", version: 0, seat: 0 };

let server: FakeServer;
let session: Session;
let leave: () => void;

beforeEach(async () => {
  await startPage();
  server = new FakeServer({ t1: snapshot(START) });
  session = await Session.open("t1", false);
  leave = session.listen();
  await server.socket.welcome(snapshot(START));
});
afterEach(() => leave());

function moveOf({ events: [first] }: Step) {
  const verb = first?.type === "flipped" ? "flip" : "unmark";
  return first && "cell" in first ? { seat: first.seat, move: `${verb} ${first.cell}` } : {};
}

const play = (move = "flip A1") => {
  session.play(move);
  return pass();
};
const update = (step: Step) => server.socket.say("update", { ...whole(step), ...moveOf(step) });
const slim = (step: Step, view: object) => server.socket.say("update", { ...step, view });
const atRest = (step: Step) => snapshot({ ...step, events: [] });
const problem = () => (session.problem as ApiError | null)?.code;
const bySocket = () => server.sockets.flatMap((socket) => socket.heardOf("move"));
const byPost = () => server.posts.map(({ move }) => move);
const timesSaid = (words: string) => said().split(words).length - 1;

/** A new socket finds the table at the last of these steps. The page has yet to show all but the first. */
function welcome(...steps: Step[]): Promise<void> {
  server.owed = steps;
  server.isReachable = true;
  return server.socket.welcome(atRest(steps.at(-1) as Step));
}

/** The socket closes, and the page opens the next one. */
async function reconnect(): Promise<void> {
  await server.socket.close();
  await pass(100);
}

describe("a move by the socket", () => {
  test("is in flight until its update comes, and is never posted", async () => {
    await play();
    expect(bySocket()).toEqual([{ type: "move", ...FLIP }]);
    expect([session.pending, session.scene.view.up]).toEqual(["flip A1", {}]);
    await update(FIRST_CARD);
    expect([session.pending, session.scene.view.up]).toEqual([null, { A1: "7H" }]);
    await pass(5000);
    expect(byPost()).toEqual([]);
  });

  test("keeps a second move from being sent", async () => {
    await play();
    await play("flip A2");
    await update(FIRST_CARD);
    expect([bySocket().length, byPost()]).toEqual([1, []]);
  });

  test("that is refused says why, and the socket serves the next", async () => {
    await play();
    await server.socket.refuse(0, "database_unavailable");
    expect([session.pending, problem()]).toEqual([null, "database_unavailable"]);
    expect(said()).toContain("Nothing can be saved just now.");
    await play();
    expect([problem(), bySocket().length, server.sockets.length]).toEqual([undefined, 2, 1]);
  });

  test("that is refused is not taken for a refusal of the socket", async () => {
    await play();
    await server.socket.refuse(0, "database_unavailable");
    await server.socket.close(1008);
    await pass(100);
    expect(server.sockets).toHaveLength(2);
  });

  test("is not answered by the refusal of an earlier one", async () => {
    await update(FIRST_CARD);
    await play("flip A2");
    await server.socket.refuse(0, "stale_version");
    expect([session.pending, problem()]).toEqual(["flip A2", undefined]);
  });
});

describe("a stale move", () => {
  test("is never made in a later turn", async () => {
    await play();
    await update(OTHER_TABS_CARD);
    expect(session.pending).toBe("flip A1");
    await server.socket.refuse(0, "stale_version");
    expect([session.pending, problem()]).toEqual([null, "moved_on"]);
    expect([bySocket().length, byPost()]).toEqual([1, []]);
  });

  test("is made again if only a mark came off meanwhile", async () => {
    await server.socket.say("table", snapshot(MARKED));
    await play();
    await update(BENS_UNMARK);
    await server.socket.refuse(0, "stale_version");
    expect(bySocket().map(({ version }) => version)).toEqual([0, 1]);
    await update({ ...FIRST_CARD, version: 2 });
    expect([session.pending, problem()]).toEqual([null, undefined]);
  });

  test("that takes a mark off is made whatever came before it", async () => {
    await play("unmark B1");
    await update(OTHER_TABS_CARD);
    await server.socket.refuse(0, "stale_version");
    expect(bySocket()[1]).toMatchObject({ move: "unmark B1", version: 1 });
  });

  test("waits to hear what it missed, from a new socket if the old one is dead", async () => {
    await play();
    await pass(1000);
    await server.post.answer({ code: "stale_version" }, 409);
    await pass(800);
    expect([session.pending, server.sockets.length]).toEqual(["flip A1", 2]);
    await welcome(START, OTHER_TABS_CARD);
    expect([problem(), session.scene.view.up]).toEqual(["moved_on", { B2: "2S" }]);
  });

  test("is dropped even if the table looks the same again", async () => {
    await server.socket.close();
    await play();
    await server.post.answer({ code: "stale_version" }, 409);
    await server.socket.welcome(atRest(BENS_UNMARK));
    expect([problem(), bySocket()]).toEqual(["moved_on", []]);
  });

  test("is given up if nothing tells what it missed", async () => {
    await play();
    await server.socket.refuse(0, "stale_version");
    await pass(10_000);
    expect([session.pending, problem()]).toEqual([null, "stale_version"]);
  });
});

describe("a move is posted", () => {
  test("while the socket is down", async () => {
    await server.socket.close();
    await play();
    expect([bySocket(), byPost()]).toEqual([[], [FLIP]]);
    await server.post.answer(whole(FIRST_CARD));
    expect([session.pending, session.scene.view.up]).toEqual([null, { A1: "7H" }]);
  });

  test("while the socket is open but not yet welcomed", async () => {
    await reconnect();
    server.socket.open();
    await play();
    expect([bySocket(), byPost()]).toEqual([[], [FLIP]]);
  });

  test("at once, at the same version, when the socket closes under it", async () => {
    await play();
    await server.socket.close();
    expect(byPost()).toEqual([FLIP]);
  });

  test("after a second of silence, and then the dead socket is replaced", async () => {
    await play();
    await pass(999);
    expect(byPost()).toEqual([]);
    await pass(1);
    await server.post.answer(whole(FIRST_CARD));
    expect([session.pending, session.scene.view.up]).toEqual([null, { A1: "7H" }]);
    await pass(800);
    server.socket.open();
    expect(server.sockets[1]?.heard).toEqual([
      { token: "key-t1", shown: 1, slim: true, reactions: true },
    ]);
  });

  test("on a slow line too, where it is shown once and the socket stays", async () => {
    await play();
    await pass(1200);
    await update(FIRST_CARD);
    await server.post.answer(whole(FIRST_CARD));
    await pass(2000);
    expect([timesSaid("turns up A1"), server.sockets.length, session.connected]).toEqual([
      1,
      1,
      true,
    ]);
  });

  test("while the socket still owes an answer at that version", async () => {
    await play("flip Z9");
    await pass(1000);
    await server.post.answer({ code: "unknown_cell", message: "no such cell" }, 422);
    await play();
    await server.socket.refuse(0, "unknown_cell");
    expect([session.pending, bySocket().length, byPost()[1]]).toEqual(["flip A1", 1, FLIP]);
  });

  test("again when its answer is lost, or takes too long", async () => {
    await server.socket.close();
    await play();
    await server.post.lose();
    await pass(500);
    expect(byPost()).toEqual([FLIP, FLIP]);
    await pass(4500);
    expect(byPost()).toEqual([FLIP, FLIP, FLIP]);
    await server.post.answer(whole(FIRST_CARD));
    expect([problem(), timesSaid("turns up A1")]).toEqual([undefined, 1]);
  });

  test("when the player leaves the table under it, and no socket is opened again", async () => {
    await play();
    leave();
    await pass();
    await server.post.answer(whole(FIRST_CARD));
    await pass(60_000);
    expect([byPost(), server.sockets.length, server.socket.isClosed]).toEqual([[FLIP], 1, true]);
  });

  test("and, if it wins the game, the winner is asked for", async () => {
    const last = step(1, [flipped(0, "A1")], sixCards({ to_move: null, phase: "over" }));
    server.tables.t1 = snapshot(last, { winners: [0] });
    await server.socket.close();
    await play();
    await server.post.answer(whole(last));
    expect(session.scene.table.winners).toEqual([0]);
  });
});

describe("with no network", () => {
  beforeEach(async () => {
    server.isReachable = false;
    await server.socket.close();
    await play();
  });

  test("a move is tried for ten seconds, and the complaint goes when the network is back", async () => {
    await pass(9900);
    expect([session.pending, problem()]).toEqual(["flip A1", undefined]);
    await pass(100);
    expect([session.pending, problem(), session.scene.view.up]).toEqual([null, "unanswered", {}]);
    await pass(3000);
    dispatchEvent(new Event("online"));
    await server.socket.welcome(snapshot(START));
    expect([problem(), session.connected, bySocket()]).toEqual([undefined, true, []]);
  });

  test("a move that was saved is shown after a long break, even if it is chosen again", async () => {
    await pass(18_000);
    server.isReachable = true;
    await play();
    server.owed = [START, FIRST_CARD];
    await server.post.answer(whole({ ...FIRST_CARD, events: [] }));
    expect([problem(), timesSaid("turns up A1")]).toEqual([undefined, 1]);
  });

  test("a move that was saved after all is sent again as it was, and shown once", async () => {
    await pass(100);
    await welcome(START, FIRST_CARD);
    await pass(400);
    expect(bySocket()).toEqual([{ type: "move", ...FLIP }]);
    await update(FIRST_CARD);
    expect([session.pending, problem(), timesSaid("turns up A1")]).toEqual([null, undefined, 1]);
  });
});

describe("a slim update", () => {
  test("changes the fields that it has, and keeps the rest", async () => {
    await slim(FIRST_CARD, { up: { A1: "7H" } });
    expect(session.scene.view).toEqual(FIRST_CARD.view);
    await slim(MISS, { up: {}, to_move: 1 });
    await pass(3000);
    expect([session.scene.view, session.scene.secrets]).toEqual([MISS.view, MISS.private]);
  });

  test("builds on the last word about the table", async () => {
    await server.socket.say("table", snapshot(step(0, [], sixCards({ scores: [4, 0] }))));
    await slim(FIRST_CARD, { up: { A1: "7H" } });
    expect(session.scene.view.scores).toEqual([4, 0]);
  });

  test("does not build on the old update that answers a move sent again", async () => {
    await update(FIRST_CARD);
    await update(MISS);
    await update(FIRST_CARD);
    await slim(BENS_CARD, { up: { B1: "2C" } });
    await pass(5000);
    expect([session.scene.view, server.sockets.length]).toEqual([BENS_CARD.view, 1]);
  });

  test("builds on the socket's own view while posted moves are ahead of it", async () => {
    for (const [move, answer] of [
      ["flip A1", FIRST_CARD],
      ["flip A2", MISS],
    ] as const) {
      await play(move);
      await server.socket.say("pong");
      await pass(1000);
      await server.post.answer(whole(answer));
    }
    await slim(FIRST_CARD, { up: { A1: "7H" } });
    await slim(MISS, { up: {}, to_move: 1 });
    await slim(BENS_CARD, { up: { B1: "2C" } });
    await pass(5000);
    expect([session.scene.view, timesSaid("turns up")]).toEqual([BENS_CARD.view, 3]);
  });

  test("after a gap is not shown, and what is missing is asked for", async () => {
    await slim(MISS, { up: {}, to_move: 1 });
    expect([session.version, server.sockets.length]).toEqual([0, 2]);
    await welcome(START, FIRST_CARD, MISS);
    expect(timesSaid("turns up")).toBe(2);
  });
});

describe("a new socket", () => {
  test("brings what was missed, which is played in order", async () => {
    await reconnect();
    expect(session.connected).toBe(false);
    await welcome(START, FIRST_CARD, MISS);
    expect([session.connected, session.scene.view.up]).toEqual([true, { A1: "7H", A2: "KS" }]);
    await pass(3000);
    expect(session.scene.view).toEqual(MISS.view);
  });

  test("that tells an onlooker nothing of what was missed shows the table, and nothing of its past", async () => {
    await server.socket.say("table", snapshot(step(0, [], sixCards(), [])));
    await update(FIRST_CARD);
    await update(MISS);
    await reconnect();
    await server.socket.welcome({ ...atRest(BENS_CARD), private: {} });
    expect([session.scene.view, session.playback.busy]).toEqual([BENS_CARD.view, false]);
  });

  test("to a server that was restored from a backup goes back with it", async () => {
    await update(FIRST_CARD);
    await reconnect();
    await server.socket.welcome(snapshot(START));
    expect([session.version, session.scene.view]).toEqual([0, START.view]);
  });

  test("does not show again what a posted move has brought", async () => {
    await reconnect();
    server.socket.open();
    await play();
    await server.post.answer(whole(FIRST_CARD));
    await welcome(START, FIRST_CARD, MISS);
    expect([timesSaid("turns up A1"), timesSaid("turns up A2")]).toEqual([1, 1]);
  });

  test("takes the place of one that doesn't answer a ping", async () => {
    await pass(10_000);
    await server.socket.say("pong");
    await pass(14_900);
    expect([server.socket.heardOf("ping").length, session.connected]).toEqual([2, true]);
    await pass(200);
    expect([server.sockets.length, session.connected]).toEqual([2, false]);
  });

  test("is tried less and less often, but at least every three seconds", async () => {
    for (let failures = 0; failures < 8; failures++) {
      const longest = Math.min(3000, 100 * 2 ** failures);
      await server.socket.close();
      await pass(longest / 2 - 1);
      expect(server.sockets).toHaveLength(failures + 1);
      await pass(longest / 2 + 1);
      expect(server.sockets).toHaveLength(failures + 2);
    }
  });

  test("is not tried after a refusal for good", async () => {
    await server.socket.say("error", { code: "no_table", message: "gone", details: {} });
    await server.socket.close(1008);
    await pass(60_000);
    expect([problem(), server.sockets.length]).toEqual(["no_table", 1]);
  });

  test("is opened after a long sleep, and what was on show stays", async () => {
    await update(FIRST_CARD);
    await update(MISS);
    vi.setSystemTime(Date.now() + 600_000);
    await pass(400);
    await welcome(MISS);
    expect([server.sockets.length, session.scene.view.up]).toEqual([2, { A1: "7H", A2: "KS" }]);
  });
});

test("a device whose seat has moved away forgets its token, and looks on", async () => {
  expect(recall("token.t1", null)).toBe("key-t1");
  await server.socket.say("table", snapshot(step(0, [], sixCards(), [])));
  expect([session.unseated, recall("token.t1", null)]).toEqual([true, null]);
  await reconnect();
  server.socket.open();
  expect(server.socket.heard).toEqual([{ token: "key-t1", shown: 0, slim: true, reactions: true }]);
});

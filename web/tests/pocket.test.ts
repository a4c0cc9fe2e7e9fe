import { expect, test, vi } from "vitest";
import { Link } from "../src/pocket/link";
import { Ended, type FromWorker, type ToApp } from "../src/pocket/messages";
import { status } from "../src/pocket/status";
import { Tabs } from "../src/pocket/tabs";
import { BLOCK, Blocks } from "../src/pocket/worker/blocks";
import { Gate } from "../src/pocket/worker/gate";

const settle = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

test("the changed blocks alone keep a copy equal to the file, whatever is written or cut", () => {
  let state = 1;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const [file, plain, copy] = [new Blocks(), new Uint8Array(6 * BLOCK), [] as Uint8Array[]];
  let size = 0;
  for (let step = 0; step < 300; step++) {
    const at = below(4 * BLOCK);
    if (below(4)) {
      const bytes = new Uint8Array(1 + below(2 * BLOCK)).fill(1 + below(255));
      file.write(bytes, at);
      plain.set(bytes, at);
      size = Math.max(size, at + bytes.length);
    } else {
      file.resize(at);
      plain.fill(0, at);
      size = at;
    }
    for (const number of file.changed) copy[number] = (file.blocks[number] as Uint8Array).slice();
    file.changed.clear();
    const found = new Uint8Array(plain.length);
    expect(new Blocks(copy, file.size).read(found, 0)).toBe(size);
    expect(found.findIndex((byte, n) => byte !== plain[n])).toBe(-1);
  }
});

function aGate() {
  const file = new Blocks();
  const saves: { resolve(): void; reject(error: unknown): void }[] = [];
  const save = () => {
    file.changed.clear();
    return new Promise<void>((resolve, reject) => saves.push({ resolve, reject }));
  };
  const [sent, fail] = [[] as string[], vi.fn()];
  const send = (message: string) => sent.push(message);
  const gate = new Gate({ file, save, check: async () => {} }, { send, fail, saved: () => {} });
  const move = (name: string) => {
    file.write(new Uint8Array(1), 0);
    gate.pass(name);
    return settle();
  };
  return { saves, sent, fail, move };
}

test("a move that is made during a save waits for the next one", async () => {
  const { saves, sent, move } = aGate();
  await move("first");
  await move("second");
  expect(sent).toEqual([]);
  saves[0]?.resolve();
  await settle();
  expect(sent).toEqual(["first"]);
  saves[1]?.resolve();
  await settle();
  expect(sent).toEqual(["first", "second"]);
});

test("after a save has failed, nothing more is heard", async () => {
  const { saves, sent, fail, move } = aGate();
  await move("first");
  saves[0]?.reject(new Ended("full"));
  await move("second");
  expect([sent, saves.length, fail.mock.calls.length]).toEqual([[], 1, 1]);
});

/** Tabs on one channel. The test speaks for their workers. */
function aBrowser() {
  const channels: { onmessage: ((event: MessageEvent) => void) | null; isFrozen: boolean }[] = [];
  return () => {
    const channel = {
      onmessage: null,
      isFrozen: false,
      postMessage(data: unknown) {
        const hearers = channels.filter((each) => each !== this && !each.isFrozen);
        if (this.isFrozen) return;
        for (const each of hearers) queueMicrotask(() => each.onmessage?.({ data } as never));
      },
    };
    channels.push(channel);
    const workers: ReturnType<typeof aWorker>[] = [];
    const startWorker = () => workers[workers.push(aWorker()) - 1] as never;
    const link: Link = new Link((message) => tabs.send(message));
    const tabs = new Tabs({ channel, startWorker, botPause: null }, link);
    const say = (data: FromWorker) => {
      workers.at(-1)?.onmessage({ data });
      return settle(1);
    };
    return {
      channel,
      workers,
      say,
      open: () => say({ kind: "opened", hasStorage: true }),
      ask: (method = "GET") => link.fetch(new Request("http://ricordo.test/api/x", { method })),
      asked: () =>
        workers.at(-1)?.postMessage.mock.calls.map(([message]) => message as ToApp) ?? [],
    };
  };
}

const aWorker = () => ({ postMessage: vi.fn(), terminate: vi.fn(), onmessage: (_: object) => {} });
const answerTo = (message?: ToApp): FromWorker => {
  return { kind: "answer", id: message?.id ?? "", status: 200, headers: [], body: [] };
};

test("a second tab goes through the first, and takes over with its request if that freezes", async () => {
  const newTab = aBrowser();
  const first = newTab();
  await first.open();
  const second = newTab();
  await settle(5000);
  expect(second.workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1]);
  const answer = second.ask();
  await settle();
  expect(first.asked()).toHaveLength(1);

  first.channel.isFrozen = true;
  await settle(3000);
  await second.open();
  expect(second.asked()).toEqual(first.asked());
  await second.say(answerTo(second.asked()[0]));
  expect((await answer).status).toBe(200);

  first.channel.isFrozen = false;
  await settle(1000);
  expect(first.workers[0]?.terminate).toHaveBeenCalled();
  expect(second.workers[1]?.terminate).not.toHaveBeenCalled();
});

test("a request that crashes the app twice is refused, and the app starts again", async () => {
  const tab = aBrowser()();
  const answer = tab.ask();
  for (let times = 0; times < 2; times++) {
    await tab.open();
    await tab.say({ kind: "ended", why: "crashed" });
    await settle(1500);
  }
  expect(await (await answer).json()).toMatchObject({ code: "pocket_crashed" });
  await tab.open();
  expect([tab.asked(), status.trouble]).toEqual([[], undefined]);
});

test("an app that can't start is not tried for ever", async () => {
  const tab = aBrowser()();
  for (let times = 0; times < 2; times++) {
    await tab.say({ kind: "ended", why: "crashed" });
    await settle(60_000);
  }
  expect([tab.workers.length, status.trouble]).toEqual([2, "cannot_start"]);
});

test("on a full device a write is refused, and a read is asked again", async () => {
  const tab = aBrowser()();
  await tab.open();
  const [write, read] = [tab.ask("POST"), tab.ask()];
  await vi.waitUntil(() => tab.asked().length === 2);
  await tab.say({ kind: "ended", why: "full" });
  expect(await (await write).json()).toMatchObject({ code: "pocket_full" });
  await settle(1500);
  await tab.open();
  await tab.say(answerTo(tab.asked()[0]));
  expect((await read).status).toBe(200);
});

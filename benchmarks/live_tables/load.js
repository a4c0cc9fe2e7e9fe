// Plays many tables at an even pace. It prints "start", then its figures as one line of JSON.
const net = require("node:net");
const { setTimeout: sleep } = require("node:timers/promises");
const { pairKey } = require("./cards");
const clients = require("./clients");

const { kind, url, tables, interval, seconds, skip, byPost } = JSON.parse(process.argv[2]);
const SEATED_AT_ONCE = 20;

const sockets = [];
const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (...rest) {
  sockets.push(this);
  return connect.apply(this, rest);
};
const bytesRead = () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);

/** Flips at random, but never a partner that it knows of, so that a game lasts. */
class Players {
  version = 0;
  seat = 0;
  first = null;
  cells = Array.from({ length: 52 }, (_, cell) => cell);
  keys = new Map();

  constructor(flip) {
    this.flip = flip;
  }

  async move() {
    const { first, keys } = this;
    const choices = this.cells.filter(
      (cell) => first === null || keys.get(cell) !== keys.get(first),
    );
    const cell = choices[Math.floor(Math.random() * choices.length)];
    const sentAt = performance.now();
    const { card, toMove, heardAt } = await this.flip(this.seat, cell, this.version++);
    keys.set(cell, pairKey(card));
    if (first !== null && keys.get(first) === keys.get(cell)) {
      this.cells = this.cells.filter((other) => other !== first && other !== cell);
    }
    this.first = first === null ? cell : null;
    this.seat = toMove;
    return heardAt - sentAt;
  }
}

async function main() {
  const all = [];
  while (all.length < tables) {
    const length = Math.min(SEATED_AT_ONCE, tables - all.length);
    const seated = await Promise.all(Array.from({ length }, () => clients[kind](url, byPost)));
    all.push(...seated.map((flip) => new Players(flip)));
  }
  await Promise.all(
    all.map(async (players) => {
      while (players.version < skip) await players.move();
    }),
  );

  console.log("start");
  const delays = [];
  const [start, bytesBefore] = [performance.now(), bytesRead()];
  const end = start + seconds * 1000;
  await Promise.all(
    all.map(async (players) => {
      for (let due = start + Math.random() * interval * 1000; due < end; due += interval * 1000) {
        await sleep(due - performance.now());
        delays.push(await players.move());
      }
    }),
  );
  delays.sort((a, b) => a - b);
  const percentile = (share) => delays[Math.floor(share * delays.length)];
  console.log(
    JSON.stringify({
      moves: delays.length,
      seconds: (performance.now() - start) / 1000,
      bytes: bytesRead() - bytesBefore,
      p50: percentile(0.5),
      p99: percentile(0.99),
      worst: delays.at(-1),
    }),
  );
  // The sockets stay open until the server's memory has been read.
  process.stdin.on("end", () => process.exit()).resume();
}

main();

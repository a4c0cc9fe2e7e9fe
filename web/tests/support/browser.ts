// As much of a browser as the logic needs, on a clock that moves only when told to.
import { afterEach, beforeEach, expect, vi } from "vitest";

const windowEvents = new EventTarget();
Object.assign(globalThis, {
  location: { origin: "http://ricordo.test", hash: "" },
  history: { state: null, replaceState: () => {} },
  document: { hidden: false, documentElement: { dataset: {} }, querySelector: () => null },
  matchMedia: () => new EventTarget(),
  addEventListener: (name: string, listener: EventListener) =>
    windowEvents.addEventListener(name, listener),
  removeEventListener: (name: string, listener: EventListener) =>
    windowEvents.removeEventListener(name, listener),
  dispatchEvent: (event: Event) => windowEvents.dispatchEvent(event),
});

vi.mock("../../src/device/announcer", () => ({ announce: vi.fn(), clearAnnouncements: vi.fn() }));
vi.mock("../../src/device/voice", () => ({ readAloud: vi.fn() }));
vi.mock("../../src/device/sound", () => ({
  isUnplayable: vi.fn(),
  loadSound: vi.fn(),
  playSound: vi.fn(),
  stopSound: vi.fn(),
  triedLength: vi.fn(),
}));

const logged = vi.spyOn(console, "error");

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(document, { hidden: false });
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
    key: (at: number) => [...stored.keys()][at] ?? null,
    get length() {
      return stored.size;
    },
  });
});

afterEach(() => {
  vi.clearAllTimers();
  // A missing text is only logged.
  expect(logged).not.toHaveBeenCalled();
});

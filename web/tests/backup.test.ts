import { expect, test, vi } from "vitest";
import { restoreBackup } from "../src/api/backup";
import { transport } from "../src/api/transport";
import { isBackupDue, noteDeclined, noteRestored, noteSaved } from "../src/backup/reminding";

const DAY = 24 * 60 * 60 * 1000;
const skip = (days: number) => vi.setSystemTime(Date.now() + days * DAY);

/** As the server lists them: only the last five games. */
function after(games: number, ...decks: string[]) {
  return { decks, games: Array.from({ length: games }, (_, n) => `game ${n}`).slice(-5) };
}

test("a first deck or five games are worth a backup, and less is not", () => {
  expect([after(0), after(4), after(5), after(0, "cats")].map(isBackupDue)).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test("after a backup only what is new counts, and not for the first days", () => {
  noteSaved(after(7, "cats"));
  expect(isBackupDue(after(20, "cats", "dogs"))).toBe(false);
  skip(3);
  expect(isBackupDue(after(7, "cats", "dogs"))).toBe(true);
  expect(isBackupDue(after(12, "cats"))).toBe(true);
  skip(365);
  expect(isBackupDue(after(11, "cats"))).toBe(false);
  expect(isBackupDue(after(7))).toBe(false);
});

test("each 'not now' is heeded for longer, until a backup is saved", () => {
  let games = 5;
  const daysUntilAsked = () => {
    games += 5;
    let days = 0;
    for (; !isBackupDue(after(games)) && days < 100; days++) skip(1);
    return days;
  };
  const waits = Array.from({ length: 6 }, () => {
    noteDeclined(after(games));
    return daysUntilAsked();
  });
  expect(waits).toEqual([7, 14, 30, 60, 60, 60]);
  noteSaved(after(games));
  expect(daysUntilAsked()).toBe(3);
});

test("what was declined is not asked about again", () => {
  noteDeclined(after(5, "cats"));
  skip(365);
  expect(isBackupDue(after(5, "cats"))).toBe(false);
});

test("what a backup brought needs none, but what was here before still does", () => {
  noteRestored(after(0), after(9, "cats"));
  expect(isBackupDue(after(9, "cats"))).toBe(false);
  noteRestored(after(9, "cats", "dogs"), after(9, "cats", "dogs", "birds"));
  expect(isBackupDue(after(9, "cats", "birds"))).toBe(false);
  expect(isBackupDue(after(9, "cats", "dogs", "birds"))).toBe(true);
});

test("a clock that was set back doesn't silence it for years", () => {
  noteSaved(after(0));
  skip(-1000);
  expect(isBackupDue(after(5))).toBe(true);
});

test("a backup that is too large for a proxy is not blamed on the connection", async () => {
  transport.fetch = async () => new Response("<html>", { status: 413 });
  const restoring = restoreBackup(new File([], "a.zip"));
  await expect(restoring).rejects.toMatchObject({ code: "request_too_large" });
});

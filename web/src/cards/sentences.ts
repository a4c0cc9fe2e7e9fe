// Events in words, by the table that the terminal reads too. `texts/sentences.py` explains it.
import table from "../../../src/ricordo/assets/sentences.json";
import type { GameEvent } from "../api/types";
import { t, type Values } from "../texts";

export interface Namers {
  player(seat: number): string;
  card(card: string): string;
  ensemble(id: string): string;
}

type Facts = Record<string, unknown>;

/** The keys of the texts that tell an event, in the order of telling. */
export function textsFor(event: GameEvent): string[] {
  const facts: Facts = event;
  return Object.entries(table.texts)
    .filter(([, wanted]) => Object.entries(wanted).every(([name, value]) => facts[name] === value))
    .map(([key]) => key);
}

export function inWords(event: GameEvent, namers: Namers, keys = textsFor(event)): string {
  const facts: Facts = event;
  const values: Values = {};
  for (const [name, { fills, names }] of Object.entries(table.fields)) {
    const fact = facts[name] as string | number | null | undefined;
    if (fact === undefined || fact === null) continue;
    values[fills] = names ? namers[names as keyof Namers](fact as never) : fact;
  }
  return keys.map((key) => t(key, values)).join(" ");
}

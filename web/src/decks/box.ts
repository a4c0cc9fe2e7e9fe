// Changes to a home-made il Concerto. Whether the result can be played is the server's to say.

import type { ConcertoDeck, Ensemble, Instrument } from "../api/types";
import { builtInDeck } from "../cards/deck";

/** Changes a copy of the deck in place. */
export type Edit = (how: (deck: ConcertoDeck) => unknown) => void;

export function freeId(prefix: string, taken: object): string {
  let number = 1;
  while (`${prefix}-${number}` in taken) number++;
  return `${prefix}-${number}`;
}

export const onTable = (deck: ConcertoDeck, level: number): [string, Instrument][] =>
  Object.entries(deck.instruments).filter(([, instrument]) => instrument.level <= level);

export const allEnsembles = (deck: ConcertoDeck): Ensemble[] =>
  Object.values(deck.ensembles).flatMap(Object.values);

export function removeInstrument(deck: ConcertoDeck, id: string): void {
  delete deck.instruments[id];
  for (const ensemble of allEnsembles(deck)) {
    ensemble.needs = ensemble.needs.filter((need) => need !== id);
  }
}

/** Every joker and action that this deck could have. */
export const specialCards = (deck: ConcertoDeck): string[] => [
  ...deck.families.map((family) => `joker-${family}`),
  "joker-any",
  ...builtInDeck.actions,
];

export const hasSpecial = (deck: ConcertoDeck, card: string, level: number): boolean =>
  deck.actions.includes(card) || (deck.jokers[card] ?? Infinity) <= level;

/** A joker taken off the first table stays on the second. Actions are on both or neither. */
export function toggleSpecial(deck: ConcertoDeck, card: string, level: number): void {
  const had = hasSpecial(deck, card, level);
  if (builtInDeck.actions.includes(card)) {
    deck.actions = had ? deck.actions.filter((action) => action !== card) : [...deck.actions, card];
  } else if (had && level === 2) {
    delete deck.jokers[card];
  } else {
    deck.jokers[card] = had ? 2 : level;
  }
}

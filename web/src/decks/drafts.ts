// Decks as their editors hold them.

import { deckAsFile, ownMedia } from "../api/decks";
import type { ConcertoDeck, DeckSummary, PairsDeck, Schemas } from "../api/types";
import { isConcertoDeck, isMedia } from "../cards/deck";
import { saveFile } from "../ui/download";
import { loadPicture } from "../ui/pictures";

export type Notice = Schemas["Notice"];
export type Reading = Schemas["Reading"];
export type OwnDeck = ConcertoDeck | PairsDeck;

/** With `D`, one that is known to be for a certain game. */
export type Named<D = OwnDeck> = Omit<Schemas["NamedDeck"], "deck"> & { deck: D };
export type Draft<D = OwnDeck> = Omit<Schemas["Draft"], "deck"> & { deck: D };

export const loadOwnPicture = (name: string): Promise<void> => loadPicture(name, ownMedia);

/** The editor of il Concerto draws real cards, whose pictures must be in memory. */
export async function withPictures<T extends Named>(named: T): Promise<T> {
  const { deck } = named;
  if (isConcertoDeck(deck)) {
    const things = [deck.instruments, ...Object.values(deck.ensembles)].flatMap(Object.values);
    const own = things.filter(({ picture = "" }) => isMedia(picture));
    await Promise.all(own.map(({ picture }) => loadOwnPicture(picture)));
  }
  return named;
}

export async function exportDeck({ id, name }: DeckSummary): Promise<void> {
  const content = await deckAsFile(id);
  saveFile(name + (content.type === "application/zip" ? ".zip" : ".toml"), content);
}

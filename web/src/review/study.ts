// A review with what it takes to draw it: the cards' faces and the players' names.

import { ApiError } from "../api/errors";
import { reviewOf, reviewRecord, snapshotOf } from "../api/tables";
import type { Deck, GameEvent, Schemas } from "../api/types";
import { isConcertoDeck, isMedia, loadDeck } from "../cards/deck";
import { type Face, faceOf, nameOf } from "../cards/faces";
import { inWords, type Namers, textsFor } from "../cards/sentences";
import { tokenFor } from "../device/tokens";
import { type Player, playerNames } from "../ui/players";

export type Review = Schemas["Review"];
export type SeatReview = Schemas["SeatReview"];
export type Step = Schemas["Step"];

export class Study {
  readonly deck: Deck;

  constructor(
    readonly review: Review,
    readonly players: Player[],
    /** The seat to show first. */
    readonly ownSeat: number,
    /** Left out for a record opened from a file. */
    readonly table?: { id: string; token: string },
  ) {
    this.deck = review.deck;
  }

  name = (seat: number): string => playerNames(this.players)[seat] ?? "";

  faceAt = (cell: string): Face => this.face(this.review.layout[cell] ?? "");

  /** The game is over, so a card that only sounds may tell which instrument it is. */
  face(card: string): Face {
    const face = faceOf(this.deck, card);
    if (face.kind !== "sound" || !face.sound || isMedia(face.sound)) return face;
    const name = nameOf("card", face.sound);
    return { ...face, label: name, text: name };
  }

  ensemble(id: string) {
    const { deck, review } = this;
    const looks = isConcertoDeck(deck) ? deck.ensembles[review.level ?? 1]?.[id] : undefined;
    return { title: nameOf("ensemble", id, looks), needs: looks?.needs ?? [] };
  }

  /** The table's own sentence for an event, with the spy's secret told. */
  sentence(event: GameEvent): string {
    if (event.type === "turn_started" || event.type === "turned_down") return "";
    // The next step shows whose turn it is.
    const keys = textsFor(event)
      .filter((key) => key !== "say.turn_ends")
      .map((key) => (key === "say.spied" ? "say.spied_card" : key));
    const namers: Namers = {
      player: this.name,
      card: (card) => this.face(card).label,
      ensemble: (id) => this.ensemble(id).title,
    };
    return inWords(event, namers, keys);
  }
}

export async function studyTable(id: string, seat?: string): Promise<Study> {
  const token = await tokenFor(id);
  if (!token) throw new ApiError("review_not_yours");
  const [review, table] = await Promise.all([reviewOf({ id, token }), snapshotOf({ id, token })]);
  await loadDeck(review.deck, id, review.level ?? 1);
  const first = Number(seat ?? Object.keys(table.private)[0] ?? 0);
  return new Study(review, table.seats, first in table.seats ? first : 0, { id, token });
}

/** A record holds no photos, so the cards of such a deck show their words or numbers. */
export async function studyFile(file: File): Promise<Study> {
  const review = await reviewRecord(file);
  const players = review.seats.map(
    ({ name, bot }, colour): Player => ({ kind: bot ? "bot" : "person", name, level: bot, colour }),
  );
  const firstPerson = review.seats.findIndex(({ bot }) => !bot);
  return new Study(review, players, Math.max(0, firstPerson));
}

import type {
  ConcertoDeck,
  ConcertoView,
  Deck,
  Ensemble,
  GameEvent,
  Seat,
  Snapshot,
  View,
} from "../api/types";
import { isConcertoDeck, ownSounds, partsOf } from "../cards/deck";
import { type Face, faceOf, heardOnly, nameOf } from "../cards/faces";
import { isUnplayable } from "../device/sound";
import { playerNames } from "../ui/players";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;

/** What is drawn now. While events are being played, it lags behind the server. */
export class Scene {
  view: View;
  /** For each seat held here, its secrets and its legal moves. */
  secrets: Snapshot["private"];
  /** What last happened, in words. It names no card that is face down. */
  line = "";
  /** How the try on show has ended, in words, until its cards go. */
  verdict = "";
  /** The key of the first-game tip on show. */
  tip = "";
  /** The cards that just made a pair, or a mistake. */
  glow: { cells: string[]; kind: "good" | "bad" } | null = null;
  /** The ensemble that is playing because it was just completed, and its instruments' cells. */
  concert: { seat: number; ensemble: string; from: (string | undefined)[] } | null = null;
  /** The pair that was last put away, until the next card is up. */
  flight: { seat: number; cells: string[]; cards: string[] } | null = null;
  /** Where the spy has just looked, which everyone may know. */
  spiedOn: string | null = null;
  /** What the spy found, until the next move. `seen` is set by a look that lasted. */
  peek: { cell: string; card: string; seen?: boolean } | null = null;
  /** On a shared device, the owner of a secret is asking to see it. */
  uncovered = false;
  /** What a finger is holding down to see the spy's card. */
  finger: Element | null = null;

  constructor(
    /** The latest word on seats and status. Its view is never drawn, since it may be ahead. */
    public table: Snapshot,
    readonly deck: Deck,
  ) {
    this.view = table.view;
    this.secrets = table.private;
  }

  get held(): number[] {
    return Object.keys(this.table.private).map(Number);
  }

  get isShared(): boolean {
    return this.held.length > 1;
  }

  /** It is played by pictures and sound alone. */
  get isLittle(): boolean {
    return this.table.mode === "little" || this.isTogether;
  }

  /** All play toward one score. */
  get isTogether(): boolean {
    return this.table.mode === "together";
  }

  /** A person plays this seat on this device. */
  isMine(seat: number | null): boolean {
    return seat !== null && this.held.includes(seat) && !this.seat(seat).stand_in;
  }

  /** This device holds seats, and the computer minds them all. */
  get isMinded(): boolean {
    return this.held.length > 0 && this.held.every((seat) => this.seat(seat).stand_in);
  }

  isAway(seat: number): boolean {
    const { kind, connected } = this.seat(seat);
    return kind === "person" && !connected && !this.held.includes(seat);
  }

  get legalMoves(): string[] {
    return this.secrets[this.view.to_move ?? ""]?.legal_moves ?? [];
  }

  get offer(): string[] {
    return (this.view.phase === "keep" && this.secrets[this.view.to_move ?? ""]?.offer) || [];
  }

  /** The offer is one player's secret on a shared device, and they have yet to ask for it. */
  get hidesOffer(): boolean {
    return this.isShared && !this.isTogether && !this.uncovered;
  }

  get byEar(): boolean {
    const faces = this.deck && !isConcertoDeck(this.deck) ? Object.values(this.deck.pairs) : [];
    const onlySounds = faces.flat().some((face) => face.sound && Object.keys(face).length === 1);
    return this.table.mode === "ear" || onlySounds;
  }

  /** The deck's own sounds that this device can't play. The whole deck is public. */
  get unplayable(): string[] {
    const levels = "level" in this.view ? [this.view.level] : [];
    return ownSounds(partsOf(this.deck, levels)).filter(isUnplayable);
  }

  seat(seat: number): Seat {
    return this.table.seats[seat] as Seat;
  }

  name(seat: number): string {
    const name = playerNames(this.table.seats)[seat] ?? "";
    // Isolated, or a name written from the right would turn the sentence round it about.
    return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
  }

  /** A card as it looks on the table. */
  face(card: string): Face {
    const face = faceOf(this.deck, card);
    return this.table.mode === "ear" ? heardOnly(face) : face;
  }

  /** A card's name where it is no riddle: on an ensemble, or taken. */
  label(card: string): string {
    return faceOf(this.deck, card).label;
  }

  ensemble(id: string): Ensemble & { title: string } {
    const level = "level" in this.view ? this.view.level : 1;
    const ensemble = (this.deck as ConcertoDeck).ensembles[level]?.[id] as Ensemble;
    return { ...ensemble, title: nameOf("ensemble", id, ensemble) };
  }

  /**
   * Draw one event. The server's view replaces these changes once all of a move's are drawn. It
   * alone brings `phase`, `pile`, `choosing`, `supply` and who is next to choose or look: no event
   * states those, so only the rules could tell.
   */
  apply(event: GameEvent): void {
    const view = structuredClone(this.view);
    this.view = view;
    // No turn starts between one player's choice or look and the next one's.
    if (event.type === "turn_started" || event.type === "kept" || event.type === "ready") {
      view.to_move = event.seat;
    }
    if (event.type === "game_over") view.to_move = null;
    if (event.type === "flipped") {
      view.up[event.cell] = event.card;
      this.flight = null;
    }
    if (event.type === "turned_down") view.up = {};
    if (event.type === "pair_taken") {
      this.glow = { cells: event.cells, kind: "good" };
      this.score(event.seat, 1);
    }
    if (view.game === "concerto") this.applyToConcerto(view, event);
  }

  /** Forget all that is drawn besides the view. */
  clear(): void {
    Object.assign(this, { line: "", verdict: "", tip: "", uncovered: false });
    this.glow = this.concert = this.flight = this.spiedOn = this.peek = null;
  }

  /** A pair or an ensemble that has been admired is put away. */
  takeAway(event: GameEvent): void {
    const { view } = this;
    if (view.game === "concerto" && event.type === "completed") view.hands[event.seat] = null;
    if (view.game === "concentration" && event.type === "pair_taken") {
      view.up = {};
      view.empty.push(...event.cells);
      view.taken[event.seat]?.push(event.cards);
      this.flight = event;
    }
  }

  private applyToConcerto(view: ConcertoView, event: GameEvent): void {
    if (event.type === "found") view.places = event.places;
    if (event.type === "turned_down") Object.assign(view, { places: [], one_more: false });
    if (event.type === "kept") view.hands[event.seat] = event.ensemble;
    if (event.type === "one_more_held") view.one_more = true;
    if (event.type === "silenced") view.silenced[event.cell] = event.seat;
    if (event.type === "silence_lifted") delete view.silenced[event.cell];
    if (event.type === "marked") view.marks[event.seat]?.push(event.cell);
    if (event.type === "unmarked") {
      view.marks[event.seat] = view.marks[event.seat]?.filter((cell) => cell !== event.cell) ?? [];
    }
    if (event.type === "mistake") {
      view.one_more = false;
      if (!event.forgiven) this.glow = { cells: Object.keys(view.up).slice(-1), kind: "bad" };
    }
    if (event.type === "completed") {
      // By ear, no instrument may show which card was its own.
      this.concert = { ...event, from: this.byEar ? [] : cellsOfPlaces(view) };
      this.score(event.seat, event.points);
      view.completed[event.seat]?.push(event.ensemble);
    }
    if (event.type === "spied") {
      this.spiedOn = event.cell;
      this.peek = event.card ? { cell: event.cell, card: event.card } : null;
    }
  }

  private score(seat: number, points: number): void {
    this.view.scores[seat] = (this.view.scores[seat] ?? 0) + points;
  }
}

/** For each place in the ensemble, the cell of the card that fills it. */
function cellsOfPlaces({ up, places }: ConcertoView): (string | undefined)[] {
  const left = Object.keys(up);
  return places.map((card) => {
    const index = left.findIndex((cell) => up[cell] === card);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  });
}

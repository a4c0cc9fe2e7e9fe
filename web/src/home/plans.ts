// What each start button deals. Whatever has been chosen holds for every button, and a button
// decides only what is left open.

import type { DeckSummary, GameName } from "../api/types";
import { builtInDeck } from "../cards/deck";
import { t } from "../texts";
import { concentrationMinutes, concertoMinutes } from "./minutes";
import type { Plan } from "./party";

/** What has been chosen on a game's screen. */
export interface Wishes {
  deck?: string;
  level?: number;
  goal?: number;
  gentle?: boolean;
  byEar?: boolean;
  pairs?: number;
  columns?: number;
  match?: string;
  turns?: string;
  preview?: boolean;
  dueFirst?: boolean;
}

/** The deck that is to be dealt. The game's usual one has no id. */
export interface Cards {
  id: string;
  name: string;
  levels: number[];
  /** Pairs, or ensembles. */
  most: number;
}

export interface Offer {
  /** The key of the button's name. */
  title: string;
  plan: Plan;
  /** What it deals, in words. */
  lines: string[];
  minutes: number;
}

export interface Offers {
  /** The quick game comes first. */
  presets: [Offer, ...Offer[]];
  custom: Offer;
}

export const TURNS = ["again", "alternate"];
const INSTRUMENT_DECKS = ["instruments-picture", "instruments-sound", "instruments-name"];
const ALL_PAIRS = 26;
const QUICK_PAIRS = 8;
const MOST_COLUMNS = 13;
const PRINTED_GOAL = 10;
const QUICK_GOAL = 3;
const FIRST_DUOS = 6;

/** The decks to choose from, the usual one first. */
export function cardsFor(game: GameName, own: DeckSummary[]): [Cards, ...Cards[]] {
  const isConcerto = game === "concerto";
  const cards = (id: string, name: string, size = ALL_PAIRS, levels = [1, 2]): Cards => ({
    id,
    name,
    levels,
    most: Math.min(size, isConcerto ? PRINTED_GOAL : ALL_PAIRS),
  });
  const instruments = Object.keys(builtInDeck.instruments).length;
  return [
    cards("", t(isConcerto ? "home.deck.built_in" : "home.deck.standard")),
    ...(isConcerto
      ? [cards("first-concerto", t("home.deck.first-concerto"), FIRST_DUOS, [1])]
      : INSTRUMENT_DECKS.map((id) => cards(id, t(`home.deck.${id}`), instruments))),
    ...own
      .filter((deck) => deck.game === game)
      .map((deck) => cards(deck.id, deck.name, deck.most_pairs ?? deck.size, deck.levels ?? [])),
  ];
}

/** The most columns that every button's table can fill. */
export const widest = ({ pairs = QUICK_PAIRS }: Wishes, { most }: Cards): number =>
  Math.min(MOST_COLUMNS, 2 * Math.min(pairs, most));

/** The wishes as far as these cards allow. The screen shows these, and the buttons deal them. */
export function fitted(wishes: Wishes, cards: Cards): Wishes {
  const { level = 1, goal, pairs, columns, match = "colour" } = wishes;
  return {
    ...wishes,
    deck: cards.id || undefined,
    level: cards.levels.includes(level) ? level : cards.levels[0],
    goal: goal && Math.min(goal, cards.most),
    pairs: pairs && Math.min(pairs, cards.most),
    columns: columns && Math.min(columns, widest(wishes, cards)),
    match: cards.id ? undefined : match,
    dueFirst: cards.id ? wishes.dueFirst : undefined,
  };
}

export function offersFor(game: GameName, wishes: Wishes, cards: Cards, players: number): Offers {
  const offers = game === "concerto" ? concertoOffers : concentrationOffers;
  return offers(fitted(wishes, cards), cards, players);
}

const linesOf = (...lines: unknown[]) => lines.filter(Boolean).map(String);

function concertoOffers(chosen: Wishes, { most }: Cards, players: number): Offers {
  const { deck, level = 1, byEar } = chosen;
  const offer = (title: string, ownGoal: number, ownGentle: boolean): Offer => {
    const { goal = Math.min(ownGoal, most), gentle = ownGentle } = chosen;
    return {
      title,
      plan: {
        game: "concerto",
        options: { deck, level, goal, gentle },
        mode: byEar ? "ear" : undefined,
      },
      lines: linesOf(
        (gentle || goal < most) && t("home.house_rules"),
        t("home.ensembles", { count: goal }),
        gentle && t("home.gentle.yes"),
        byEar && t("home.by_ear"),
      ),
      minutes: concertoMinutes(level, goal, players),
    };
  };
  return {
    presets: [offer("home.quick", QUICK_GOAL, true), offer("home.printed", PRINTED_GOAL, false)],
    custom: offer("home.start", PRINTED_GOAL, false),
  };
}

function concentrationOffers(chosen: Wishes, { most }: Cards, players: number): Offers {
  const { deck, match, columns, preview, dueFirst } = chosen;
  const offer = (title: string, ownPairs: number, ownTurns?: string): Offer => {
    const { pairs = Math.min(ownPairs, most), turns = ownTurns } = chosen;
    return {
      title,
      plan: {
        game: "concentration",
        options: { deck, match, turns, pairs, columns, preview },
        mode: dueFirst ? "due" : undefined,
      },
      lines: linesOf(
        t("pairs", { count: pairs }),
        turns && t(`home.turns.${turns}.line`),
        match && match !== "colour" && t(`home.match.${match}`),
        columns && t("home.in_columns", { count: columns }),
        preview && t("home.preview"),
        dueFirst && t("learn.due_first"),
      ),
      minutes: concentrationMinutes(pairs, players),
    };
  };
  // A button is named for its way of taking turns, so it can't deal the other.
  const ways = chosen.turns ? [chosen.turns] : TURNS;
  return {
    presets: [
      offer("home.quick", QUICK_PAIRS),
      ...ways.map((way) => offer(`home.turns.${way}`, ALL_PAIRS, way)),
    ],
    // Words and photos need larger cards than ranks do, so they start with a smaller table.
    custom: offer("home.start", deck ? QUICK_PAIRS : ALL_PAIRS, "again"),
  };
}

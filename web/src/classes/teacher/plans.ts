// From what a teacher has chosen to the plan of a round.
import type { DeckSummary } from "../../api/types";
import { t } from "../../texts";
import { endOfDay, type Plan } from "../words";

type Game = Plan["game"];

export interface Wishes {
  game: Game;
  /** A deck's id, or one of the words below. */
  cards: string;
  ticked: string[];
  /** The length of each game: its ensembles, or its pairs. */
  concerto: number;
  concentration: number;
  groupSize: number;
  isMatched: boolean;
  /** Empty unless it is homework. */
  lastDay: string;
}

export const GAMES: Game[] = ["concerto", "concentration", "questions"];
export const TICKED = "ticked";
export const BY_SOUND = "instruments-sound";
const [CLASSICAL, WORLD, PLAYING_CARDS, INSTRUMENTS] = ["1", "2", "playing", "instruments"];
const PAIRINGS = ["instruments-picture", BY_SOUND, "instruments-name"];
const GOALS = [1, 2, 3, 5, 10];
const PAIRS = [4, 6, 8, 10, 12, 18, 26];
const OUR_INSTRUMENTS = 23;

export const USUAL: Wishes = {
  game: "concerto",
  cards: CLASSICAL,
  ticked: [],
  concerto: 3,
  concentration: 12,
  groupSize: 4,
  isMatched: false,
  lastDay: "",
};

export function cardsToChoose(game: Game, decks: DeckSummary[]): [string, string][] {
  const ours: Record<Game, [string, string][]> = {
    concerto: [CLASSICAL, WORLD].map((level) => [level, t(`level.${level}`)]),
    concentration: [
      ...PAIRINGS.map((id): [string, string] => [id, t(`home.deck.${id}`)]),
      [PLAYING_CARDS, t("home.deck.standard")],
    ],
    questions: [[INSTRUMENTS, t("class.all_instruments")]],
  };
  const own = decks.filter((deck) => game === "questions" || deck.game === game);
  return [
    ...ours[game],
    [TICKED, t("class.tick")],
    ...own.map((deck): [string, string] => [deck.id, deck.name]),
  ];
}

export function lengthsOf({ game, cards, ticked }: Wishes, decks: DeckSummary[]): number[] {
  if (game === "concerto") return GOALS;
  const own = decks.find(({ id }) => id === cards)?.most_pairs;
  const ours = cards === TICKED ? ticked.length : PAIRINGS.includes(cards) && OUR_INSTRUMENTS;
  const most = Math.min(26, Math.max(2, own ?? (ours === false ? 26 : ours)));
  return [...PAIRS.filter((pairs) => pairs < most), most];
}

/** The wishes as far as this game and these decks allow. The form shows these, and Start sends them. */
export function fitted(wishes: Wishes, decks: DeckSummary[]): Wishes {
  const choices = cardsToChoose(wishes.game, decks).map(([id]) => id);
  const cards = choices.includes(wishes.cards) ? wishes.cards : (choices[0] as string);
  const lengths = lengthsOf({ ...wishes, game: "concentration", cards }, decks);
  const concentration =
    lengths.find((pairs) => pairs >= wishes.concentration) ?? Math.max(...lengths);
  return { ...wishes, cards, concentration };
}

export function planOf(chosen: Wishes, decks: DeckSummary[]): Plan {
  const { game, cards, lastDay } = chosen;
  const own = decks.find(({ id }) => id === cards);
  const deck = own || PAIRINGS.includes(cards) ? cards : undefined;
  const level = own?.levels?.[0] ?? (cards === WORLD ? 2 : 1);
  const options = {
    // Silence can shut a child out for a whole lesson, unless its tokens go back.
    concerto: { deck, level, goal: chosen.concerto, gentle: true },
    concentration: { deck, pairs: chosen.concentration },
    questions: { deck },
  }[game];
  return {
    game,
    options,
    group_size: lastDay ? 1 : chosen.groupSize,
    is_matched: chosen.isMatched,
    // With none ticked, the server must not take that for all.
    cards: cards !== TICKED ? [] : chosen.ticked.length ? chosen.ticked : ["none"],
    ways: [],
    deck_of: null,
    until: lastDay ? endOfDay(lastDay) : null,
  };
}

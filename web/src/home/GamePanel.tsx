import type { ComponentChildren } from "preact";
import { useEffect, useId } from "preact/hooks";
import { listDecks } from "../api/decks";
import { ApiError } from "../api/errors";
import type { DeckSummary, GameName } from "../api/types";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Loaded, type Loading, Problem, useAction } from "../ui/work";
import { Fan } from "./art";
import { PictureChoice } from "./Portrait";
import type { Plan } from "./party";
import { type Cards, cardsFor, fitted, type Offer, offersFor, type Wishes } from "./plans";
import { useWishes, type Wish } from "./wishes";

export interface GameProps {
  players: number;
  decks: Loading<DeckSummary[]>;
  /** What the address asks for. */
  wanted: Wishes;
  start(plan: Plan): Promise<void>;
}

type Fields = (chosen: Wishes, wish: Wish, cards: Cards) => ComponentChildren;

interface Props extends GameProps {
  game: GameName;
  /** Stands above the presets. */
  choice?: Fields;
  /** Lies under "More options". */
  children: Fields;
}

/** What a deck's cards are like, in pictures. */
const SAMPLES = new Map([
  ["concerto", ["trumpet", "violin", "harp"]],
  ["first-concerto", ["flute", "guitar"]],
  ["concentration", ["7H", "7D"]],
  ["instruments-picture", ["horn", "horn"]],
  ["instruments-sound", ["horn", "ear"]],
  ["instruments-name", ["horn", "Abc"]],
]);
const samplesOf = (game: GameName, deck: string) =>
  SAMPLES.get(deck || game) ?? ["back", "door-cards"];

export function GamePanel({ game, choice, children, players, decks, wanted, start }: Props) {
  const [wishes, wish] = useWishes(game, wanted);
  const { run, busy, error } = useAction();
  const wishedAmong = (all: Cards[]) => all.find(({ id }) => id === (wishes.deck ?? ""));
  const all = cardsFor(game, decks.data ?? []);
  const wished = wishedAmong(all);
  /** An own deck is chosen, and nothing is known of it yet. */
  const isAwaited = !wished && !decks.data;
  const cards = wished ?? all[0];
  const chosen = fitted(wishes, isAwaited ? { ...cards, id: wishes.deck ?? "" } : cards);
  const { presets, custom } = offersFor(game, wishes, cards, players);

  const deal = async (title: string) => {
    const dealt = isAwaited ? wishedAmong(cardsFor(game, await listDecks())) : cards;
    if (!dealt) throw new ApiError("deck_not_found");
    const offers = offersFor(game, wishes, dealt, players);
    await start((offers.presets.find((one) => one.title === title) ?? offers.custom).plan);
  };
  const startsOn = ({ title }: Offer) => ({
    class: title === presets[0].title || title === custom.title ? "button primary" : "button",
    "aria-disabled": busy,
    onClick: () => run(() => deal(title)),
  });
  // The deck may have been changed or deleted in another tab.
  useEffect(() => {
    if (error && wishes.deck) decks.reload();
  }, [error]);

  const customLine = useId();
  const awaited = isAwaited ? [{ id: wishes.deck ?? "", name: t("home.own_deck") }] : [];
  const options = [...all, ...awaited].map(({ id, name }) => ({
    name: id.startsWith("instruments-") ? t(id.replace("instruments-", "train.pairs.")) : name,
    picture: <Fan cards={samplesOf(game, id)} />,
    isChosen: id === (chosen.deck ?? ""),
    choose: () => wish({ deck: id }),
  }));
  const isGone = !wished && !isAwaited;
  return (
    <section class={`panel stack game ${game}`}>
      {isGone && (
        <p class="notice" role="status">
          {t("error.deck_not_found")}
        </p>
      )}
      <PictureChoice label={t("home.deck")} look="of-cards" options={options} />
      {isAwaited && !!decks.error && <Loaded from={decks}>{() => null}</Loaded>}
      {!isAwaited && choice?.(chosen, wish, cards)}
      <div class="presets">
        {presets.map((offer) => (
          <button key={offer.title} type="button" {...startsOn(offer)}>
            <b>
              {offer === presets[0] && <Icon name="play" />}
              {t(offer.title)}
            </b>{" "}
            {(isAwaited ? [t("ui.loading")] : offer.lines).map((line) => (
              <span key={line}>{`${line} `}</span>
            ))}
            <span>{isAwaited ? "\u00a0" : t("home.minutes", { count: offer.minutes })}</span>
          </button>
        ))}
      </div>
      <details open={!!wanted.deck}>
        <summary>{t("home.options")}</summary>
        <div class="stack">
          {children(chosen, wish, cards)}
          <button type="button" aria-describedby={customLine} {...startsOn(custom)}>
            {t(custom.title)}
          </button>
          <p id={customLine} class="quiet dealt">
            {isAwaited ? (
              t("ui.loading")
            ) : (
              <>
                <bdi translate={false}>{cards.name}</bdi> · {custom.lines.join(" · ")}
              </>
            )}
          </p>
        </div>
      </details>
      {!(isGone && error instanceof ApiError && error.code === "deck_not_found") && (
        <Problem error={error} />
      )}
    </section>
  );
}

/** An option that each button decides for itself until it is chosen. */
export const orByButton = <T,>(options: (readonly [T, string])[]) => [
  [undefined, t("home.by_button")] as const,
  ...options,
];

/** The whole numbers from one to another, as a Select's options. */
export const numbers = (from: number, to: number): [number, string][] =>
  Array.from({ length: to - from + 1 }, (_, index) => [from + index, `${from + index}`]);

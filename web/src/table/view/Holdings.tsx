// What lies in front of the players, small enough for their strip.
import "./holdings.css";
import { useRef } from "preact/hooks";
import type { ConcertoDeck } from "../../api/types";
import { CardFace, Index } from "../../cards/CardFace";
import { faceOf } from "../../cards/faces";
import { LineUp } from "../../cards/LineUp";
import { measured } from "../../ui/measured";
import { Picture } from "../../ui/Picture";
import type { Scene } from "../scene";
import { scoreLine } from "../words/describe";

const withSize = measured(() => ({}));
const cardOf = (pair: string[]): string => [...pair].sort()[0] ?? "";

export function Holdings({ scene, seat }: { scene: Scene; seat: number }) {
  const { view, deck } = scene;
  if (view.game === "concentration") {
    return <Fan scene={scene} cards={view.taken[seat]?.map(cardOf) ?? []} />;
  }
  const hand = view.hands[seat];
  if (!hand) return null;
  return (
    <LineUp
      deck={deck as ConcertoDeck}
      needs={scene.ensemble(hand).needs}
      places={view.to_move === seat ? view.places : []}
    />
  );
}

/** One card of each pair, and as many empty places after them as fill `places`. */
function Fan({
  scene: { deck },
  cards,
  places = 0,
}: {
  scene: Scene;
  cards: string[];
  places?: number;
}) {
  return (
    <span class="taken" style={{ "--count": Math.max(cards.length, places, 1) }}>
      {cards.map((card, at) => (
        <span key={at} class="taken-pair">
          {deck ? <CardFace face={faceOf(deck, card)} /> : <Index card={card} />}
        </span>
      ))}
      {Array.from({ length: places - cards.length }, (_, at) => (
        <i key={`place ${at}`} />
      ))}
    </span>
  );
}

/** A score for those who read no digits. */
export function Stars({ count, places }: { count: number; places: number }) {
  return (
    <span class="stars">
      {Array.from({ length: Math.max(count, places) }, (_, at) => (
        <Picture key={at} name="star" class={at < count ? "won" : ""} />
      ))}
    </span>
  );
}

/** All that a team has won, in the order that it came, with no word of who found what. */
export function SharedPile({ scene }: { scene: Scene }) {
  const { view } = scene;
  const { current: order } = useRef<string[]>([]);
  const cards = view.game === "concentration" ? view.taken.flat().map(cardOf) : [];
  order.push(...cards.filter((card) => !order.includes(card)));
  cards.sort((a, b) => order.indexOf(a) - order.indexOf(b));
  return (
    <li class="shared-pile" data-pile ref={withSize}>
      <span class="player-cards" role="img" aria-label={scoreLine(scene, 0)}>
        {view.game === "concerto" ? (
          <Stars count={view.completed.flat().length} places={view.goal} />
        ) : (
          <Fan scene={scene} cards={cards} places={view.size / 2} />
        )}
      </span>
    </li>
  );
}

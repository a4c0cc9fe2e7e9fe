// The games' pictures, put together from the drawings that the games themselves use.

import "./art.css";
import type { GameName } from "../api/types";
import { Picture } from "../ui/Picture";
import { pictureUrl } from "../ui/pictures";

/** A few cards in a fan. What names no picture is written on its card. */
export function Fan({ cards }: { cards: string[] }) {
  return (
    <span class="fan" aria-hidden="true" translate={false}>
      {cards.map((card, index) => (
        <span key={index} class={card === "back" ? "face-down" : ""}>
          {pictureUrl(card) ? <Picture name={card} /> : card}
        </span>
      ))}
    </span>
  );
}

/** A version of il Concerto, as three of its instruments on their stage. */
export function Band({ level }: { level: number }) {
  const [stage, ...instruments] =
    level === 1
      ? ["stage-hall", "trumpet", "violin", "harp"]
      : ["stage-plaza", "congas", "guitar", "accordion"];
  return (
    <span class="game-art trio">
      <Picture name={stage} />
      {instruments.map((name) => (
        <Picture key={name} name={name} />
      ))}
    </span>
  );
}

export function GameArt({ game }: { game: GameName }) {
  if (game === "concerto") return <Band level={1} />;
  return (
    <span class="game-art">
      <Fan cards={["back", "QH", "QD"]} />
    </span>
  );
}

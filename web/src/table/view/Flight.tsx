import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardFace } from "../../cards/CardFace";
import { movesLess } from "../../stage/still";
import type { Scene } from "../scene";

/** In milliseconds. The table doesn't wait for it. */
const IN_THE_AIR = 600;

const boxOf = (selector: string) => document.querySelector(selector)?.getBoundingClientRect();

/** Where the pair comes to lie, or else its owner's place. */
function homeOf(seat: number): DOMRect | undefined {
  const owner = `.players :is([data-pile], [data-seat="${seat}"])`;
  const pile = ".players [data-pile]";
  const newest = `${document.querySelector(pile) ? pile : owner} .taken-pair:last-child`;
  return [newest, pile, owner].map(boxOf).find((box) => box?.width);
}

/** A pair that has just left the table, on its way to its owner. */
export function Flight({ scene, pair }: { scene: Scene; pair: NonNullable<Scene["flight"]> }) {
  const layer = useRef<HTMLDivElement>(null);
  const [hasLanded, setLanded] = useState(movesLess);
  useLayoutEffect(() => {
    const home = homeOf(pair.seat);
    const cards = [...(layer.current?.children ?? [])] as HTMLElement[];
    for (const [side, card] of cards.entries()) {
      const from = boxOf(`[data-cell="${pair.cells[side]}"] .card`);
      if (from && home) fly(card, from, home, side).onfinish = () => setLanded(true);
      else setLanded(true);
    }
  }, []);
  if (hasLanded) return null;
  return (
    <div class={`flight ${scene.isLittle ? "wordless" : ""}`} ref={layer}>
      {pair.cards.map((card, side) => (
        <span key={side}>
          <CardFace face={scene.face(card)} />
        </span>
      ))}
    </div>
  );
}

function fly(card: HTMLElement, from: DOMRect, to: DOMRect, side: number): Animation {
  for (const edge of ["left", "top", "width", "height"] as const) {
    card.style[edge] = `${from[edge]}px`;
  }
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  const scale = Math.min(to.width / from.width, to.height / from.height, 0.6);
  const pose = (share: number, size: number, turn: number) =>
    `translate(${x * share}px,${y * share}px) scale(${size}) rotate(${side ? turn : -turn}deg)`;
  return card.animate(
    [
      { transform: pose(0, 1, 0), easing: "ease-out" },
      { transform: pose(-0.02, 1.1, 5), offset: 0.2, easing: "cubic-bezier(.5,0,.4,1)" },
      { transform: pose(1, scale, 12), opacity: 1, offset: 0.9 },
      { transform: pose(1, scale, 0), opacity: 0 },
    ],
    { duration: IN_THE_AIR, fill: "forwards" },
  );
}

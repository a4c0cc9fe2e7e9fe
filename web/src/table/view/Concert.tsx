import "./concert.css";
import type { ConcertoDeck } from "../../api/types";
import { Stage } from "../../stage/Stage";
import { Picture } from "../../ui/Picture";
import { Avatar } from "../../ui/players";
import type { Session } from "../link/session";
import { Points } from "./Hand";

/** A completed ensemble takes the stage. The announcer has told of it, and keys go to the table. */
export function Concert({ session: { scene, playback } }: { session: Session }) {
  if (!scene.concert) return null;
  const { seat, ensemble: id, from } = scene.concert;
  const ensemble = scene.ensemble(id);
  const cardOf = (place: number) => document.querySelector(`[data-cell="${from[place]}"] .art`);
  return (
    <div class="concert" aria-hidden="true" onClick={() => playback.timing.tap(true)}>
      <Stage deck={scene.deck as ConcertoDeck} id={id} ensemble={ensemble} take={1} cardOf={cardOf}>
        <Avatar player={scene.seat(seat)} mood="pleased" />
        <span class="concert-words">
          <span>{ensemble.title}</span>
          <bdi>{scene.name(seat)}</bdi>
        </span>
        {scene.isLittle ? <Picture name="star" /> : <Points points={ensemble.points} />}
      </Stage>
    </div>
  );
}

import "./players.css";
import { useState } from "preact/hooks";
import { t } from "../../texts";
import { useAfter } from "../../ui/after";
import { Icon } from "../../ui/Icon";
import { measured } from "../../ui/measured";
import { Avatar, type Mood } from "../../ui/players";
import { mayReact } from "../link/reactions";
import type { Session } from "../link/session";
import type { Scene } from "../scene";
import { scoreInWords } from "../words/describe";
import { Holdings, SharedPile, Stars } from "./Holdings";
import { moodOf } from "./moods";
import { ReactButton, ReactionBubble, ReactionTray } from "./Reactions";

const DOZE_OFF_AFTER = 45_000;

const withShape = measured(({ width, height, rem }) => ({
  wide: width > 2.4 * height && width > 9 * rem,
  tall: height > 3.7 * rem,
  flat: height < 2.4 * rem,
}));

/** Everyone's face, name, score, and ensemble or pairs. A tap shows them large. */
export function Players({ session, onOpen }: { session: Session; onOpen(): void }) {
  const { scene } = session;
  const { view, table, isLittle, isTogether } = scene;
  const [reacting, setReacting] = useState<number | null>(null);
  const waitsForPerson = view.to_move !== null && !scene.seat(view.to_move).level;
  const isLull = useAfter(DOZE_OFF_AFTER, waitsForPerson && JSON.stringify(view));
  const kind = isTogether ? "together" : `seats-${table.seats.length}`;
  return (
    <div class="strip">
      <ul class={`players plain ${kind}`} aria-label={t("table.players")}>
        {table.seats.map((player, seat) => {
          const chip = (
            <Chip
              scene={scene}
              seat={seat}
              mood={player.level ? moodOf(scene, seat, isLull) : undefined}
            />
          );
          return (
            <li
              key={player.colour}
              class={`colour-${player.colour}`}
              data-seat={seat}
              aria-current={view.to_move === seat}
              ref={withShape}
            >
              {isLittle ? (
                <div class="player">{chip}</div>
              ) : (
                <button type="button" class="player" onClick={onOpen}>
                  {chip}
                </button>
              )}
              <ReactionBubble session={session} seat={seat} />
              {mayReact(scene, seat) && (
                <ReactButton session={session} seat={seat} onOpen={() => setReacting(seat)} />
              )}
            </li>
          );
        })}
        {isTogether && <SharedPile scene={scene} />}
      </ul>
      {reacting !== null && mayReact(scene, reacting) && (
        <ReactionTray session={session} seat={reacting} onClose={() => setReacting(null)} />
      )}
    </div>
  );
}

function Chip({ scene, seat, mood }: { scene: Scene; seat: number; mood?: Mood }) {
  const { view, isLittle, isTogether } = scene;
  return (
    <>
      <span class="player-face" data-mood={mood}>
        <Avatar player={scene.seat(seat)} mood={mood} />
        {scene.isAway(seat) && (
          <span class="away" role="img" aria-label={t("table.away")} title={t("table.away")}>
            <Icon name="away" />
          </span>
        )}
      </span>
      <bdi class={isTogether ? "unseen" : "player-name"}>{scene.name(seat)}</bdi>
      {!isTogether && (
        <>
          <b class="score" role="img" aria-label={scoreInWords(scene, seat)}>
            {!isLittle && view.scores[seat]}
          </b>
          {view.game === "concerto" && !isLittle && (
            <small
              class="done"
              aria-hidden="true"
              data-count={`${view.completed[seat]?.length}/${view.goal}`}
            />
          )}
          <span class="player-cards" aria-hidden="true">
            {isLittle && view.game === "concerto" ? (
              <Stars count={view.completed[seat]?.length ?? 0} places={view.goal} />
            ) : (
              <Holdings scene={scene} seat={seat} />
            )}
          </span>
        </>
      )}
    </>
  );
}

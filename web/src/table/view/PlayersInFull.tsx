import type { ConcertoDeck } from "../../api/types";
import { CardFace } from "../../cards/CardFace";
import { faceOf } from "../../cards/faces";
import { LineUp } from "../../cards/LineUp";
import { t } from "../../texts";
import { Icon } from "../../ui/Icon";
import { Avatar } from "../../ui/players";
import type { Session } from "../link/session";
import type { Scene } from "../scene";
import { describe, scoreInWords } from "../words/describe";

/** Everything in sight, large and in words, with the marks that can be taken off. */
export function PlayersInFull({ session, onUnmark }: { session: Session; onUnmark(): void }) {
  const { scene } = session;
  const { view } = scene;
  return (
    <>
      {scene.table.seats.map((player, seat) => (
        <section key={player.colour} class="stack in-full">
          <h3 class="row">
            <Avatar player={player} />
            <bdi>{scene.name(seat)}</bdi> · {scoreInWords(scene, seat)}
          </h3>
          {player.stand_in && <p class="quiet">{t("table.stand_in")}</p>}
          {view.game === "concerto" ? (
            <Ensembles scene={scene} hand={view.hands[seat]} done={view.completed[seat]} />
          ) : (
            <ul class="plain row">
              {view.taken[seat]?.map((pair, index) => (
                <li key={index} class="whole-pair" translate={false}>
                  {pair.map((card, side) => (
                    <span key={side} role="img" aria-label={scene.label(card)}>
                      <CardFace face={faceOf(scene.deck, card)} />
                    </span>
                  ))}
                </li>
              ))}
            </ul>
          )}
          <div class="row">
            <UnmarkButtons session={session} seat={seat} onUnmark={onUnmark} />
          </div>
        </section>
      ))}
      <details>
        <summary>{t("table.describe")}</summary>
        {describe(scene).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </details>
    </>
  );
}

function Ensembles(props: { scene: Scene; hand?: string | null; done?: string[] }) {
  const { scene, hand, done = [] } = props;
  const withPoints = (id: string) => {
    const { title, points } = scene.ensemble(id);
    return `${title}, ${t("points", { count: points })}`;
  };
  return (
    <>
      {hand && <p>{withPoints(hand)}</p>}
      {hand && <LineUp deck={scene.deck as ConcertoDeck} needs={scene.ensemble(hand).needs} />}
      {done.map((id) => (
        <p key={id} class="quiet row">
          <Icon name="tick" />
          {withPoints(id)}
        </p>
      ))}
    </>
  );
}

interface UnmarkProps {
  session: Session;
  seat: number;
  short?: boolean;
  onUnmark?(): void;
}

export function UnmarkButtons({ session, seat, short, onUnmark }: UnmarkProps) {
  const moves = session.scene.secrets[seat]?.legal_moves ?? [];
  return (
    <>
      {moves
        .filter((move) => move.startsWith("unmark "))
        .map((move) => {
          const cell = move.slice("unmark ".length);
          const label = t("table.unmark", { cell });
          return (
            <button
              key={move}
              type="button"
              class="button"
              aria-label={label}
              onClick={() => session.play(move, seat).then(onUnmark)}
            >
              <Icon name="close" />
              {short ? cell : label}
            </button>
          );
        })}
    </>
  );
}

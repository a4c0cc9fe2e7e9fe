import type { ConcertoDeck } from "../../api/types";
import { CardFace, Index } from "../../cards/CardFace";
import { faceOf } from "../../cards/faces";
import { LineUp } from "../../cards/LineUp";
import { t } from "../../texts";
import { Icon } from "../../ui/Icon";
import { measured } from "../../ui/measured";
import { Avatar } from "../../ui/players";
import type { Session } from "../link/session";
import type { Scene } from "../scene";
import { describe, scoreInWords } from "../words/describe";

const withShape = measured(({ height, rem }) => ({ flat: height < 0.6 * rem }));

/** Everyone's name, score, and ensemble or pairs, small. A tap shows them large. */
export function Players({ scene, onOpen }: { scene: Scene; onOpen(): void }) {
  const { view, table } = scene;
  return (
    <ul class={`players plain seats-${table.seats.length}`} aria-label={t("table.players")}>
      {table.seats.map((player, seat) => (
        <li key={player.colour} data-seat={seat} aria-current={view.to_move === seat}>
          <button type="button" class={`player colour-${player.colour}`} onClick={onOpen}>
            <span class="player-head">
              <Avatar player={player} />
              {scene.isAway(seat) && (
                <span class="away" role="img" aria-label={t("table.away")} title={t("table.away")}>
                  <Icon name="away" />
                </span>
              )}
              <bdi class="player-name">{scene.name(seat)}</bdi>
              <b class="score" role="img" aria-label={scoreInWords(scene, seat)}>
                {view.scores[seat]}
              </b>
            </span>
            <span class="player-cards" aria-hidden="true" ref={withShape}>
              <Holdings scene={scene} seat={seat} />
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Holdings({ scene, seat }: { scene: Scene; seat: number }) {
  const { view, deck } = scene;
  if (view.game === "concentration") {
    const pairs = view.taken[seat] ?? [];
    return (
      <span class="taken">
        {pairs.map((pair, index) => (
          <span key={index} class="taken-pair">
            {deck ? (
              <CardFace face={faceOf(deck, [...pair].sort()[0] ?? "")} />
            ) : (
              <Index card={pair[0]} />
            )}
          </span>
        ))}
      </span>
    );
  }
  const hand = view.hands[seat];
  const done = view.completed[seat]?.length ?? 0;
  return (
    <>
      {hand && (
        <LineUp
          deck={deck as ConcertoDeck}
          needs={scene.ensemble(hand).needs}
          places={view.to_move === seat ? view.places : []}
        />
      )}
      <small class="done" data-count={`${done}/${view.goal}`} />
    </>
  );
}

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

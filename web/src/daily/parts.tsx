// The pictures and figures that the day's deals, a challenge and the final sheet share.
import "./parts.css";
import "./challenge.css";
import type { GameName } from "../api/types";
import { verbatim } from "../device/verbatim";
import { Portrait } from "../home/Portrait";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { type Player, playerName } from "../ui/players";
import { Problem, useAction } from "../ui/work";
import type { Challenge } from "./challenge";
import { fairTurns, type Result, starsFor } from "./result";
import type { Standing } from "./standing";

/** Always the same, so that it tells nothing of a deal. */
export function GameArt({ game }: { game: GameName }) {
  const isConcerto = game === "concerto";
  const pieces = isConcerto ? ["violin", "piano", "cello"] : ["horn", "back", "horn"];
  return (
    <div class={`deal-art of-${game}`}>
      {isConcerto && <Picture name="stage-hall" class="deal-backdrop" />}
      {pieces.map((name, place) => (
        <Picture key={place} name={name} class="deal-piece" />
      ))}
    </div>
  );
}

export function Stars({ result }: { result: Result }) {
  const turns = fairTurns(result);
  if (turns === undefined) return null;
  const count = starsFor(turns, result.par);
  return (
    <span class="deal-stars" role="img" aria-label={t("deal.stars", { count })}>
      {Array.from({ length: count }, (_, place) => (
        <Picture key={place} name="star" />
      ))}
    </span>
  );
}

/** Why a result is left out of the bests, if it is. */
export function NotCounted({ result: { isRepeat, hadStandIn } }: { result: Result }) {
  if (!isRepeat && !hadStandIn) return null;
  return <p class="quiet">{t(isRepeat ? "deal.was_seen" : "deal.stand_in")}</p>;
}

export function PlayButton(props: { standing: Standing; about?: string; play(): Promise<void> }) {
  const { table, seen, result } = props.standing;
  const { run, busy, error } = useAction();
  return (
    <>
      {seen && !table && !result && <p class="quiet">{t("deal.is_seen")}</p>}
      <button
        type="button"
        class={`button ${result && !table ? "" : "primary deal-play"}`}
        aria-disabled={busy}
        aria-describedby={props.about}
        onClick={() => run(props.play)}
      >
        <Icon name="play" />
        {t(table ? "deal.continue" : seen ? "deal.replay" : "deal.play")}
      </button>
      <Problem error={error} />
    </>
  );
}

/** A friend's result beside the player's own, or beside the place for it. */
export function Versus(props: { challenge: Challenge; player: Player; result?: Result }) {
  const { challenge, player, result } = props;
  const { name, animal, turns: theirs, byEar } = challenge;
  const friend: Player = { kind: "person", colour: player.colour === 1 ? 0 : 1, animal };
  const own = result && fairTurns(result);
  const lead = own && theirs && theirs - own;
  return (
    <>
      <ul class="plain versus">
        <Side
          player={friend}
          name={verbatim(name) || t("deal.friend")}
          {...{ turns: theirs, byEar }}
        />
        <Side
          player={player}
          name={player.name ? playerName(player) : t("deal.you")}
          turns={result?.turns}
          byEar={!!result?.byEar}
        />
      </ul>
      {lead !== undefined && (
        <p class="versus-words">
          {t(`deal.versus.${["more", "same", "fewer"][Math.sign(lead) + 1]}`, { count: lead })}
        </p>
      )}
    </>
  );
}

function Side(props: { player: Player; name: string; turns?: number; byEar: boolean }) {
  const { player, name, turns, byEar } = props;
  return (
    <li>
      <Portrait player={player} />
      <bdi class="one-line">{name}</bdi>
      {turns ? <b>{t("turns", { count: turns })}</b> : <b aria-hidden="true">?</b>}
      {turns && byEar && <small>{t("deal.by_ear")}</small>}
    </li>
  );
}

import type { ConcertoDeck, ConcertoView } from "../../api/types";
import { LineUp } from "../../cards/LineUp";
import { t } from "../../texts";
import { Icon } from "../../ui/Icon";
import { Picture } from "../../ui/Picture";
import { Avatar } from "../../ui/players";
import type { Scene } from "../scene";
import { LittleCover, LittleOffer } from "./LittleOffer";

interface Props {
  scene: Scene;
  view: ConcertoView;
  onAbout(ensemble: string): void;
}

/** Your ensemble, large. On a shared device or a big screen it is that of the player to move. */
export function Hand({ scene, view, onAbout }: Props) {
  const seat = (scene.held.length === 1 ? scene.held[0] : null) ?? viewedSeat(scene, view);
  const lastCompleted = view.to_move === null ? view.completed[seat]?.at(-1) : null;
  const id = view.hands[seat] ?? lastCompleted;
  const ensemble = id ? scene.ensemble(id) : null;
  const lineUp = ensemble && (
    <LineUp
      deck={scene.deck as ConcertoDeck}
      needs={ensemble.needs}
      places={view.to_move === seat ? view.places : []}
    />
  );
  if (scene.isLittle) {
    return (
      <section class="hand wordless">
        <Avatar player={scene.seat(seat)} />
        {lineUp ?? <span class="waiting" />}
      </section>
    );
  }
  const counter = (kind: "pile" | "supply") => {
    const label = t(`table.${kind}`, { count: view[kind] });
    return (
      <span class={`counter ${kind}`} role="img" aria-label={label} title={label}>
        <i />
        {view[kind]}
      </span>
    );
  };
  return (
    <section class={`hand ${scene.tip === "tip.flip" ? "pointed-at" : ""}`}>
      <div class="hand-head">
        <Avatar player={scene.seat(seat)} />
        {id && ensemble ? (
          <button type="button" class="hand-title" onClick={() => onAbout(id)}>
            <span>{ensemble.title}</span>
            <Points points={ensemble.points} />
          </button>
        ) : (
          <span class="hand-title">
            <span>{view.phase === "keep" && t("table.choosing")}</span>
          </span>
        )}
        {view.one_more && (
          <span
            class="held"
            role="img"
            aria-label={t("say.one_more_held")}
            title={t("say.one_more_held")}
          >
            <Picture name="one-more" />
          </span>
        )}
        {counter("supply")}
        {counter("pile")}
      </div>
      {lineUp}
    </section>
  );
}

/** The player to move, or else the next one at this device. */
function viewedSeat({ held }: Scene, { to_move }: ConcertoView): number {
  return held.find((seat) => seat >= (to_move ?? 0)) ?? held[0] ?? to_move ?? 0;
}

export function Points({ points }: { points: number }) {
  return (
    <b class="points" role="img" aria-label={t("points", { count: points })}>
      {points}
    </b>
  );
}

/** The ensembles to choose from, covered on a shared device until their owner asks. */
export function Offer(props: { scene: Scene; onUncover(): void; onKeep(ensemble: string): void }) {
  const { scene, onUncover, onKeep } = props;
  const name = scene.name(scene.view.to_move ?? 0);
  if (scene.isLittle)
    return scene.hidesOffer ? <LittleCover {...props} /> : <LittleOffer {...props} />;
  if (scene.hidesOffer) {
    return (
      <div class="sheet panel stack" role="group" aria-labelledby="secret" key="covered">
        <p id="secret">{t("table.secret", { name })}</p>
        <button type="button" class="button primary" onClick={onUncover}>
          <Icon name="eye" />
          {t("table.uncover")}
        </button>
      </div>
    );
  }
  return (
    <div class="sheet offer" role="group" aria-label={t("table.do.keep")} key="open">
      {scene.offer.map((id) => (
        <button key={id} type="button" class="ensemble-card" onClick={() => onKeep(id)}>
          <EnsembleFace scene={scene} ensemble={id} />
        </button>
      ))}
    </div>
  );
}

function EnsembleFace({ scene, ensemble }: { scene: Scene; ensemble: string }) {
  const { title, points, needs } = scene.ensemble(ensemble);
  return (
    <>
      <span class="hand-title">
        <span>{title}</span>
        <Points points={points} />
      </span>
      <LineUp deck={scene.deck as ConcertoDeck} needs={needs} />
    </>
  );
}

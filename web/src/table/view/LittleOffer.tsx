// The offer for a child who can't read: all by pictures.
import "./little-offer.css";
import type { ConcertoDeck } from "../../api/types";
import { Stage } from "../../stage/Stage";
import { t } from "../../texts";
import { Icon } from "../../ui/Icon";
import { Picture } from "../../ui/Picture";
import { Avatar } from "../../ui/players";
import type { Scene } from "../scene";
import { needsOf } from "../words/describe";

/** The ensembles on offer, each as it will look on its stage. */
export function LittleOffer({ scene, onKeep }: { scene: Scene; onKeep(ensemble: string): void }) {
  return (
    <div class="sheet offer by-pictures" role="group" aria-label={t("table.do.keep")}>
      {scene.offer.map((id) => {
        const ensemble = scene.ensemble(id);
        const label = `${ensemble.title}. ${t("table.needs", { needs: needsOf(scene, id) })}`;
        return (
          <button key={id} type="button" aria-label={label} onClick={() => onKeep(id)}>
            <Stage deck={scene.deck as ConcertoDeck} id={id} ensemble={ensemble}>
              {false}
            </Stage>
          </button>
        );
      })}
    </div>
  );
}

/** The one who may look has an open eye and a finger to follow. The others are blindfolded. */
export function LittleCover({ scene, onUncover }: { scene: Scene; onUncover(): void }) {
  const seat = scene.view.to_move ?? 0;
  const secret = t("table.secret", { name: scene.name(seat) });
  return (
    <div class="sheet panel little-cover" role="group" aria-label={secret}>
      <button type="button" aria-label={t("table.uncover")} onClick={onUncover}>
        <Avatar player={scene.seat(seat)} />
        <span class="little-secret">
          <Picture name="back" />
          <Picture name="back" />
          <Icon name="eye" />
        </span>
        <Picture name="hand" class="little-finger" />
      </button>
      <div class="blindfolded">
        {scene.held.map(
          (other) => other !== seat && <Avatar key={other} player={scene.seat(other)} />,
        )}
      </div>
    </div>
  );
}

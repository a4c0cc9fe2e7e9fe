import type { ConcertoDeck } from "../api/types";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { CardFace } from "./CardFace";
import { faceOf } from "./faces";

interface Props {
  deck: ConcertoDeck;
  needs: string[];
  /** The card that fills each place so far. */
  places?: (string | null)[];
}

/** An ensemble's instruments in a row, ticked off as they are found. */
export function LineUp({ deck, needs, places = [] }: Props) {
  return (
    <span class="line-up">
      {needs.map((need, place) => {
        const face = faceOf(deck, need);
        const filler = places[place];
        const joker = filler && filler !== need ? faceOf(deck, filler) : null;
        const label = joker
          ? t("say.stands_for", { joker: joker.label, instrument: face.label })
          : [face.label, filler && t("table.found")].filter(Boolean).join(", ");
        return (
          <span key={place} class={`place ${filler ? "filled" : ""}`} role="img" aria-label={label}>
            <CardFace face={face} />
            {filler && (
              <span class={`tick ${joker ? "by-joker" : ""}`}>
                {joker ? <Picture name={joker.picture ?? ""} /> : <Icon name="tick" />}
              </span>
            )}
          </span>
        );
      })}
    </span>
  );
}

import "./guide.css";
import { useEffect, useState } from "preact/hooks";
import type { Ensemble } from "../api/types";
import { builtInDeck } from "../cards/deck";
import { listenTo, stopSound } from "../device/sound";
import { Stage } from "../stage/Stage";
import { t } from "../texts";
import { Icon } from "../ui/Icon";

interface Props {
  id: string;
  ensemble: Ensemble;
  playsAtOnce?: boolean;
}

/** A built-in ensemble on its stage, which plays at a tap. */
export function EnsembleOnStage({ id, ensemble, playsAtOnce }: Props) {
  const [take, setTake] = useState(0);
  const play = () => {
    setTake(take + 1);
    listenTo(id);
  };
  useEffect(() => {
    if (playsAtOnce) play();
    return stopSound;
  }, []);
  return (
    <div class="on-stage">
      <Stage deck={builtInDeck} id={id} ensemble={ensemble} take={take}>
        {false}
      </Stage>
      <button type="button" aria-label={t("room.listen")} onClick={play}>
        <Icon name="play" />
      </button>
    </div>
  );
}

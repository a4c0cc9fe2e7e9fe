import "./little-table.css";
import { errorText, t } from "../../texts";
import { Icon } from "../../ui/Icon";
import { Picture } from "../../ui/Picture";
import { Avatar } from "../../ui/players";
import { shortcut } from "../input/input";
import type { Session } from "../link/session";
import { whoseTurn } from "../words/describe";

/** Whose turn it is, as a face. A hand points at the table when it waits for a tap. */
export function LittlePrompt({ session }: { session: Session }) {
  const { scene, playback, problem, connected } = session;
  const { to_move } = scene.view;
  const player = to_move === null ? null : scene.seat(to_move);
  const trouble = problem ? errorText(problem) : !connected && t("table.reconnecting");
  const isAsked = !playback.busy && scene.legalMoves.length > 0;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the buttons inside
    <div class="prompt-frame" onKeyDown={(event) => shortcut(session, event)}>
      <div class={`prompt ${player ? `colour-${player.colour}` : ""}`}>
        {trouble ? (
          <p class="line trouble">
            <Icon name="away" /> {trouble}
          </p>
        ) : (
          player && (
            <p class="little-turn">
              <Avatar player={player} />
              <bdi>{scene.isShared ? scene.name(to_move ?? 0) : whoseTurn(scene)}</bdi>
              <Picture name="hand" class={isAsked ? "pointing" : ""} />
            </p>
          )
        )}
        {(playback.timing.waitsForTap || scene.concert) && (
          <button
            type="button"
            class="button primary"
            aria-label={t("table.go_on")}
            onClick={() => playback.timing.goOn()}
          >
            <Icon name="forward" />
          </button>
        )}
      </div>
    </div>
  );
}

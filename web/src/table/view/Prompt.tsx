import type { ComponentChildren } from "preact";
import { errorText, t } from "../../texts";
import { Icon } from "../../ui/Icon";
import { measured } from "../../ui/measured";
import { shortcut } from "../input/input";
import { useSpyHold } from "../input/spyHold";
import type { Session } from "../link/session";
import { seatsWhere } from "../seats/actions";
import { instruction, mustUnmark, whoseTurn } from "../words/describe";
import { UnmarkButtons } from "./PlayersInFull";
import { shrinkToFit } from "./shrinkToFit";

interface Props {
  session: Session;
  /** News of the seats, which goes before what happened on the table. */
  note?: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

const withShape = measured(({ width, rem }) => ({ wide: width > 44 * rem }));

/** What just happened, whose turn it is and what they may do. The announcer does the speaking. */
export function Prompt({ session, note, children }: Props) {
  const { scene } = session;
  const trouble = session.problem
    ? errorText(session.problem)
    : !session.connected && t("table.reconnecting");
  // A note that explains a button goes before a tip.
  const advice = scene.tip && !(note && children) ? t(scene.tip) : note;
  const kind = trouble ? "trouble" : advice ? "tip" : "";
  const line = scene.isShared && scene.peek ? t("table.look_away") : scene.line;
  const turn = scene.view.to_move;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the buttons inside
    <div class="prompt-frame" ref={withShape} onKeyDown={(event) => shortcut(session, event)}>
      <div
        class={`prompt ${turn === null ? "" : `colour-${scene.seat(turn).colour}`}`}
        ref={shrinkToFit}
      >
        <div class="prompt-words">
          <p class={`line ${kind}`}>{trouble || advice || line}</p>
          <p class="whose-turn">{scene.verdict || headline(session)}</p>
        </div>
        <Buttons session={session}>{children}</Buttons>
      </div>
    </div>
  );
}

function headline(session: Session): string {
  const { scene, playback } = session;
  const { to_move, phase } = scene.view;
  if (to_move === null) return t("table.stopped");
  const name = scene.name(to_move);
  if (scene.isMinded && scene.held.includes(to_move)) return t("lobby.minded");
  if (!scene.isMine(to_move)) {
    // Where the seat can be taken back, a note says that it has moved.
    const isNews = session.unseated && !seatsWhere(session, "take_back").length;
    const watching = isNews ? "table.seat_moved" : "table.watching";
    return `${whoseTurn(scene)} ${scene.held.length ? "" : t(watching)}`;
  }
  const asked = playback.busy ? "" : instruction(scene);
  if (asked && scene.isShared) return `${name}: ${asked}`;
  return asked && phase !== "flip" ? asked : `${whoseTurn(scene)} ${asked}`;
}

function Buttons({ session, children }: Props) {
  const { scene, playback } = session;
  const holdable = useSpyHold(session);
  const { timing } = playback;
  const button = (key: string, onClick: () => void, primary = false) => (
    <button key={key} type="button" class={`button ${primary ? "primary" : ""}`} onClick={onClick}>
      {t(key)}
    </button>
  );
  const goOn = button("table.go_on", () => timing.goOn(), true);
  const moves = playback.busy ? [] : scene.legalMoves;
  // The buttons stay from one move on show to the next, so that a screen reader keeps its place.
  const { to_move } = scene.view;
  const botsTurn = to_move !== null && !!scene.seat(to_move).level;
  const stepping = timing.waitsForTap || (timing.pace === "tap" && (botsTurn || playback.busy));
  return (
    <div class="prompt-buttons">
      {stepping && button("table.repeat", () => playback.repeat())}
      {(stepping || scene.concert) && goOn}
      {scene.isShared && scene.peek && (
        <>
          <button type="button" class="button primary holdable" {...holdable(() => "look")}>
            <Icon name="eye" />
            {t("table.hold_to_look")}
          </button>
          {button("table.headphones", () => playback.tellSecret())}
        </>
      )}
      {moves.length > 0 && mustUnmark(scene) && (
        <UnmarkButtons session={session} seat={to_move ?? 0} short />
      )}
      {moves.includes("skip") && button("table.skip", () => session.play("skip"))}
      {moves.includes("ready") && button("table.ready", () => session.play("ready"), true)}
      {children}
    </div>
  );
}

// What a player should know, in mid-game, about who is at the table.

import { useEffect } from "preact/hooks";
import { takeSeatFromBot } from "../../api/tables";
import { announce } from "../../device/announcer";
import { listOf, t } from "../../texts";
import { useAfter } from "../../ui/after";
import type { Session } from "../link/session";
import type { Scene } from "../scene";

/** A reload or a tunnel is over before this. */
const AWAY_AFTER = 3000;
/** From then on, the server counts a connected player who doesn't move as absent. */
const IDLE_AFTER = 61_000;

interface Notice {
  words: string;
  button?: { label: string; press(): void };
}

/** A person on another device, whom no bot stands in for. */
function isRemote(scene: Scene, seat: number): boolean {
  const { kind, stand_in } = scene.seat(seat);
  return kind === "person" && !stand_in && !scene.held.includes(seat);
}

export function useSeatNotice(session: Session, openSeats: () => void): Notice | undefined {
  const { scene, playback } = session;
  const { seats, status, host } = scene.table;
  const turn = scene.view.to_move ?? -1;
  const playing = status === "playing" && session.connected;
  const missing = [...seats.keys()].filter(
    (seat) => playing && isRemote(scene, seat) && !scene.seat(seat).connected,
  );
  const awaited = playing && turn >= 0 && !playback.busy && isRemote(scene, turn);
  const isAway = useAfter(AWAY_AFTER, awaited && missing.includes(turn) && `${turn}`);
  const isIdle = useAfter(IDLE_AFTER, awaited && `${session.version}`);
  const minded = scene.held.find((seat) => playing && scene.seat(seat).stand_in);

  const find = (): Notice | undefined => {
    if (isAway || isIdle) {
      const words = t(isAway ? "lobby.away" : "lobby.idle", { name: scene.name(turn) });
      return { words, button: host ? { label: t("lobby.help"), press: openSeats } : undefined };
    }
    if (minded !== undefined) {
      const press = () =>
        takeSeatFromBot(session, minded).catch((error) => session.complain(error));
      // While cards are being turned, the line is needed to tell of them.
      const words = playback.busy ? "" : t("lobby.minded");
      return { words, button: { label: t("lobby.take_back"), press } };
    }
    // Whoever starts a rematch should know that the others can't see the cards yet.
    if (session.version === 0 && missing.length) {
      const names = listOf(missing.map((seat) => scene.name(seat)));
      return { words: t("lobby.not_here_yet", { names }) };
    }
  };
  const notice = find();
  const spoken = minded === undefined || isAway || isIdle ? notice?.words : t("lobby.minded");
  useEffect(() => announce(spoken ?? ""), [spoken]);
  return notice;
}

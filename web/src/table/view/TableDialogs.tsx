import { useLayoutEffect } from "preact/hooks";
import { endGame } from "../../api/tables";
import { later } from "../../later";
import { t } from "../../texts";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { edition } from "../../ui/edition";
import { SettingsForm } from "../../ui/SettingsForm";
import type { Session } from "../link/session";
import { Seats } from "../seats/Seats";
import { PlayersInFull } from "./PlayersInFull";
import { SoundCheck } from "./SoundCheck";

const Rules = later("Rules");
const MusicRoom = later("MusicRoom");

const TITLES = {
  rules: "rules.title",
  room: "room.title",
  players: "table.players",
  get seats() {
    return edition.isPocket ? "pocket.seats" : "lobby.seats";
  },
  sound_check: "table.sound_check",
  menu: "table.menu",
};

export interface Opened {
  dialog: keyof typeof TITLES | "finish";
  /** The ensemble whose page the music room opens at. */
  ensemble?: string;
}

interface Props {
  session: Session;
  opened: Opened;
  open(opened: Opened | null): void;
}

/** All that can lie over the table. The game waits underneath. */
export function TableDialog({ session, opened, open }: Props) {
  const { scene, playback } = session;
  const { table } = scene;
  const close = () => open(null);
  useLayoutEffect(() => playback.timing.cover(), [playback]);

  if (opened.dialog === "finish") {
    return (
      <Confirm
        action={t("table.finish")}
        question={t("table.finish_sure")}
        onConfirm={() => endGame(session)}
        onClose={close}
      />
    );
  }
  const link = (dialog: "seats" | "finish", key: string) => (
    <button type="button" class="button" onClick={() => open({ dialog })}>
      {t(key)}
    </button>
  );
  const { dialog } = opened;
  const level = "level" in scene.view ? scene.view.level : undefined;
  return (
    <Dialog key={dialog} title={t(TITLES[dialog])} wide={dialog === "room"} onClose={close}>
      {dialog === "rules" && <Rules game={table.game} deck={scene.deck} level={level} />}
      {dialog === "room" && <MusicRoom ensemble={opened.ensemble} />}
      {dialog === "players" && <PlayersInFull session={session} onUnmark={close} />}
      {dialog === "seats" && <Seats session={session} />}
      {dialog === "sound_check" && <SoundCheck scene={scene} onDone={close} />}
      {dialog === "menu" && (
        <>
          {link("seats", TITLES.seats)}
          {table.may_end && table.status === "playing" && link("finish", "table.finish")}
          <SettingsForm />
        </>
      )}
    </Dialog>
  );
}

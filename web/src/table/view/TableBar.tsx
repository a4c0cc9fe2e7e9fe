import type { Deck } from "../../api/types";
import { isConcertoDeck, isMedia } from "../../cards/deck";
import { changeSettings, settings } from "../../device/settings";
import { t } from "../../texts";
import { Icon, IconButton } from "../../ui/Icon";
import { shortcut, typed } from "../input/input";
import type { Session } from "../link/session";
import { DoorOut } from "./DoorOut";
import type { Opened } from "./TableDialogs";

const hasInstruments = (deck: Deck): boolean =>
  isConcertoDeck(deck) ||
  Object.values(deck?.pairs ?? {}).some(([{ picture }]) => picture && !isMedia(picture));

interface Props {
  session: Session;
  open(opened: Opened): void;
}

export function TableBar({ session, open }: Props) {
  return (
    <div class="table-bar">
      {session.scene.isLittle ? (
        <DoorOut class="icon-button" />
      ) : (
        <ForReaders session={session} open={open} />
      )}
      <button
        type="button"
        class="icon-button"
        aria-label={t("settings.sound")}
        title={t("settings.sound")}
        aria-pressed={!settings.muted}
        onClick={() => changeSettings({ muted: !settings.muted })}
      >
        <Icon name={settings.muted ? "muted" : "sound"} />
      </button>
      <IconButton icon="menu" label={t("table.menu")} onClick={() => open({ dialog: "menu" })} />
    </div>
  );
}

function ForReaders({ session, open }: Props) {
  const { scene } = session;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const field = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
    typed(session, field.value.trim());
    field.value = "";
  };
  return (
    <>
      <a class="icon-button" href="#/" aria-label={t("ui.home")} title={t("ui.home")}>
        <Icon name="home" />
      </a>
      <form onSubmit={submit}>
        <input
          id="move"
          aria-label={t("table.move")}
          title={t("table.move")}
          placeholder="B3"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          maxLength={80}
          onKeyDown={(event) => shortcut(session, event)}
        />
      </form>
      <IconButton icon="book" label={t("rules.title")} onClick={() => open({ dialog: "rules" })} />
      {hasInstruments(scene.deck) && (
        <IconButton icon="music" label={t("room.title")} onClick={() => open({ dialog: "room" })} />
      )}
    </>
  );
}

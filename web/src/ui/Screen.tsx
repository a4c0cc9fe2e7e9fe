import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { cameFrom, returningTo } from "../router";
import { t } from "../texts";
import { Dialog } from "./Dialog";
import { Icon, IconButton } from "./Icon";
import { Picture } from "./Picture";
import { useScreenPlace } from "./place";
import { SettingsForm } from "./SettingsForm";

interface Props {
  title: string;
  /** Where the arrow leads if no screen of ours led here. The home page has none. */
  back?: string | null;
  /** A class for a screen that lays itself out. */
  look?: string;
  children: ComponentChildren;
}

/** The frame of every screen but the table: a bar, a heading and a column. */
export function Screen({ title, back = "/", look = "stack", children }: Props) {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = `${title} · Ricordo`;
  }, [title]);
  useScreenPlace(main);
  return (
    <>
      <header class="bar">
        {back && <BackArrow to={cameFrom() ?? back} />}
        <a class="brand" href="#/">
          <Picture name="icon" />
          Ricordo
        </a>
        <IconButton
          icon="settings"
          label={t("settings.title")}
          onClick={() => setSettingsOpen(true)}
        />
      </header>
      <main class={`screen ${look}`} ref={main}>
        <h1 tabIndex={-1}>{title}</h1>
        {children}
      </main>
      {settingsOpen && (
        <Dialog title={t("settings.title")} onClose={() => setSettingsOpen(false)}>
          <SettingsForm />
        </Dialog>
      )}
    </>
  );
}

function BackArrow({ to }: { to: string }) {
  return (
    <a class="icon-button" href={`#${to}`} aria-label={t("ui.back")} onClick={returningTo(to)}>
      <Icon name="back" />
    </a>
  );
}

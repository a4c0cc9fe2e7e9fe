import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../texts";
import { Dialog } from "./Dialog";
import { Icon, IconButton } from "./Icon";
import { Picture } from "./Picture";
import { SettingsForm } from "./SettingsForm";

interface Props {
  title: string;
  /** Where the arrow leads. The home page has none. */
  back?: string | null;
  children: ComponentChildren;
}

/** The frame of every screen but the table: a bar, a heading and a column. */
export function Screen({ title, back = "/", children }: Props) {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Ricordo`;
  }, [title]);
  // A new screen is no new document, so a screen reader must be led to it.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <header class="bar">
        {back && (
          <a class="icon-button" href={`#${back}`} aria-label={t("ui.back")}>
            <Icon name="back" />
          </a>
        )}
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
      <main class="screen stack">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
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

// All of it lies on the players' strip, so it covers no card and moves nothing.
import "./reactions.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../device/announcer";
import { changeSettings, settings } from "../../device/settings";
import { t } from "../../texts";
import { Icon, IconButton } from "../../ui/Icon";
import { useBackCloses } from "../../ui/layer";
import { Picture } from "../../ui/Picture";
import { REACTIONS } from "../link/reactions";
import type { Session } from "../link/session";

interface Props {
  session: Session;
  seat: number;
}

export function ReactionBubble({ session, seat }: Props) {
  const { scene, playback } = session;
  const reacted = session.reactions.of(seat);
  // A screen reader hears a seat's latest one, once no move is being told.
  const unspoken = useRef("");
  useEffect(() => {
    if (!reacted) return;
    const reaction = t(`reaction.${reacted.reaction}`);
    unspoken.current = t("reaction.from", { name: scene.name(seat), reaction });
  }, [reacted]);
  useEffect(() => {
    if (playback.busy || !unspoken.current) return;
    announce(unspoken.current);
    unspoken.current = "";
  });
  if (!reacted) return null;
  return (
    <span key={reacted.reaction} class="reaction">
      <Picture name={`reaction-${reacted.reaction}`} />
    </span>
  );
}

/** It lies on your own face. */
export function ReactButton({ session, seat, onOpen }: Props & { onOpen(): void }) {
  const { scene } = session;
  const label = t("reaction.send");
  const mustWait = !session.connected || !!session.reactions.of(seat);
  return (
    <button
      type="button"
      class="react"
      aria-label={scene.isShared ? `${scene.name(seat)}: ${label}` : label}
      title={label}
      aria-disabled={mustWait}
      onClick={() => mustWait || onOpen()}
    >
      <Picture name="reaction-heart" />
    </button>
  );
}

export function ReactionTray({ session, seat, onClose }: Props & { onClose(): void }) {
  const tray = useRef<HTMLFieldSetElement>(null);
  const close = () => {
    // Before the tray goes, or the focus would fall on a card.
    document.querySelector<HTMLElement>(`[data-seat="${seat}"] .react`)?.focus();
    onClose();
  };
  useBackCloses(close);
  useLayoutEffect(() => {
    tray.current?.querySelector("button")?.focus();
    const leave = ({ target }: Event) => tray.current?.contains(target as Node) || onClose();
    const signs = ["click", "focusin"];
    for (const name of signs) addEventListener(name, leave, true);
    return () => {
      for (const name of signs) removeEventListener(name, leave, true);
    };
  }, []);
  return (
    <fieldset
      ref={tray}
      class="reaction-tray"
      aria-label={t("reaction.send")}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={t(`reaction.${reaction}`)}
          title={t(`reaction.${reaction}`)}
          onClick={() => {
            session.react(seat, reaction);
            close();
          }}
        >
          <Picture name={`reaction-${reaction}`} />
        </button>
      ))}
      <button
        type="button"
        class="icon-button reaction-mute"
        aria-label={t("settings.reactions")}
        title={t("settings.reactions")}
        aria-pressed={settings.reactions}
        onClick={() => changeSettings({ reactions: !settings.reactions })}
      >
        <Icon name="eye" />
      </button>
      <IconButton icon="close" label={t("ui.close")} onClick={close} />
    </fieldset>
  );
}

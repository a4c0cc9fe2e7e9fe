import { useLayoutEffect, useRef } from "preact/hooks";
import { holdSettings, settings } from "../../device/settings";
import { stopSound } from "../../device/sound";
import { t } from "../../texts";
import { lookingUp } from "../../ui/lookingUp";
import { Picture } from "../../ui/Picture";

function setLookingUp(isOn: boolean): void {
  lookingUp.isOn = isOn;
  lookingUp.changed();
}

/** It can't be closed, and the table waits underneath with whatever card is on show. */
export function EyesUp() {
  const cover = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = cover.current as HTMLDialogElement;
    const { muted } = settings;
    setLookingUp(true);
    holdSettings({ muted: true });
    stopSound();
    globalThis.speechSynthesis?.cancel();
    dialog.showModal();
    return () => {
      dialog.close();
      holdSettings({ muted });
      setLookingUp(false);
    };
  }, []);
  return (
    <dialog
      ref={cover}
      class="eyes-up"
      aria-labelledby="eyes-up"
      onCancel={(event) => event.preventDefault()}
      // A browser lets a second Escape through.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
    >
      <Picture name="animal-owl" />
      <h2 id="eyes-up" tabIndex={-1}>
        {t("class.eyes_up")}
      </h2>
      <p>{t("class.eyes_up_line")}</p>
    </dialog>
  );
}

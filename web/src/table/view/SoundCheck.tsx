import { useState } from "preact/hooks";
import { changeSettings } from "../../device/settings";
import { playSound } from "../../device/sound";
import { t } from "../../texts";
import { Icon } from "../../ui/Icon";

export function SoundCheck({ onHeard }: { onHeard(): void }) {
  const [played, setPlayed] = useState(false);
  const play = () => {
    changeSettings({ muted: false });
    playSound("cue-win");
    setPlayed(true);
  };
  return (
    <>
      <p>{t("table.sound_check_line")}</p>
      <div class="row">
        <button type="button" class={`button ${played ? "" : "primary"}`} onClick={play}>
          <Icon name="sound" />
          {t("table.play_sound")}
        </button>
        {played && (
          <button type="button" class="button primary" onClick={onHeard}>
            {t("table.heard")}
          </button>
        )}
      </div>
    </>
  );
}

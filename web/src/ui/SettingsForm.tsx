import { chooseLanguage, chosenLanguage, switching } from "../device/language";
import { changeSettings, PACES, settings, settingsChange } from "../device/settings";
import { loadSound, playSound } from "../device/sound";
import { voice } from "../device/voice";
import { useWatch } from "../observable";
import { catalogue, languageChange, t } from "../texts";
import { edition } from "./edition";
import { Check, Choice } from "./fields";
import { Problem } from "./work";

const THEMES = ["system", "light", "dark"] as const;

export function SettingsForm() {
  useWatch(settingsChange);
  useWatch(languageChange);
  return (
    <>
      <Choice
        label={t("settings.language")}
        value={chosenLanguage()}
        options={Object.entries(catalogue.languages)}
        onChange={chooseLanguage}
      />
      <Problem error={switching.error} />
      <Choice
        label={t("settings.pace")}
        value={settings.pace}
        options={Object.entries(PACES).map(([name, pace]) => [pace, t(`settings.pace.${name}`)])}
        onChange={(pace) => changeSettings({ pace })}
      />
      <p class="quiet">{t("settings.pace_line")}</p>
      <Check
        label={t("settings.sound")}
        value={!settings.muted}
        onChange={(on) => changeSettings({ muted: !on })}
      />
      <label class="field">
        {t("settings.volume")}
        <input
          type="range"
          min={0.1}
          max={1}
          step={0.1}
          value={settings.volume}
          onInput={(event) => changeSettings({ volume: event.currentTarget.valueAsNumber })}
          onChange={() => loadSound("cue-turn").then(() => playSound("cue-turn"))}
        />
      </label>
      <Check
        label={t("settings.read_aloud")}
        value={settings.readAloud}
        onChange={(readAloud) => changeSettings({ readAloud })}
      />
      {settings.readAloud && !voice() && <p class="notice">{t("settings.no_voice")}</p>}
      <Choice
        label={t("settings.theme")}
        value={settings.theme}
        options={THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)])}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Check
        label={t("settings.still")}
        value={settings.lessMotion}
        onChange={(lessMotion) => changeSettings({ lessMotion })}
      />
      {!edition.isPocket && (
        <Check
          label={t("settings.reactions")}
          value={settings.reactions}
          onChange={(reactions) => changeSettings({ reactions })}
        />
      )}
      <button type="button" class="button" onClick={() => changeSettings({ taught: [] })}>
        {t(settings.taught.length ? "settings.teach_again" : "settings.will_teach")}
      </button>
    </>
  );
}

import "./pocket.css";
import { saveBackup } from "../backup/actions";
import { useWatch } from "../observable";
import { hasText, languageChange, t } from "../texts";
import { useAction } from "../ui/work";
import { isPython, type Site, sizeOf } from "./site";
import { status, statusChange } from "./status";

/** Over every screen: the first download, and what keeps the app from running or saving. */
export function StatusBar({ site }: { site: Site }) {
  useWatch(statusChange);
  useWatch(languageChange);
  const { downloaded, trouble } = status;
  if (!hasText("pocket.downloading")) return null;
  if (trouble) {
    const mayReload = trouble !== "full" && trouble !== "no_network";
    return (
      <aside class="pocket-status" aria-label="Ricordo">
        <p role="alert">{t(`error.pocket_${trouble}`)}</p>
        {mayReload && (
          <button type="button" class="button" onClick={() => location.reload()}>
            {t("ui.try_again")}
          </button>
        )}
        {trouble === "full" && <BackupButton />}
      </aside>
    );
  }
  if (!downloaded) return null;
  const whole = sizeOf(site, Object.keys(site.files).filter(isPython));
  const text = t(downloaded < whole ? "pocket.downloading" : "pocket.starting");
  return (
    <aside class="pocket-status passing" aria-label="Ricordo">
      <p role="status">{text}</p>
      <progress aria-label={text} max={whole} value={downloaded} />
    </aside>
  );
}

function BackupButton() {
  const { run, busy } = useAction();
  return (
    <button type="button" class="button" aria-disabled={busy} onClick={() => run(saveBackup)}>
      {t("backup.save")}
    </button>
  );
}

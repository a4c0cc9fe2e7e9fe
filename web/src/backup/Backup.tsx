import "./backup.css";
import { useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import { t } from "../texts";
import { edition } from "../ui/edition";
import { Icon } from "../ui/Icon";
import { Problem, useAction } from "../ui/work";
import { chooseZip, restoreFrom, saveBackup } from "./actions";

/** A file that is itself refused would fare no better the next time. */
const mayGoOn = (error: unknown) =>
  error instanceof ApiError && !/backup|request_too_large/.test(error.code);

/** Saving a backup and restoring one. `onRestored` is called also when only a part has come. */
export function Backup({ onRestored }: { onRestored(): void }) {
  const [doing, setDoing] = useState<"saving" | "restoring">("saving");
  const [outcome, setOutcome] = useState("");
  const { run, busy, error } = useAction();
  const start = (what: typeof doing, act: () => Promise<string>) =>
    run(async () => {
      setDoing(what);
      setOutcome("");
      setOutcome(await act());
    });
  const save = () => start("saving", async () => t("backup.saved", { file: await saveBackup() }));
  const restore = (file: File) => start("restoring", () => restoreFrom(file).finally(onRestored));
  return (
    <div class="stack backup">
      <p>{edition.isPocket ? t("backup.line_pocket") : t("backup.line")}</p>
      <div class="backup-buttons">
        <button type="button" class="button" aria-disabled={busy} onClick={save}>
          <Icon name="download" />
          {t("backup.save")}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={() => busy || chooseZip(restore)}
        >
          <Icon name="upload" />
          {t("backup.restore")}
        </button>
      </div>
      <p class="busy" aria-live="polite">
        {(busy ? t(`backup.${doing}`) : outcome) || null}
      </p>
      <Problem error={error} />
      {doing === "restoring" && mayGoOn(error) && <p>{t("backup.go_on")}</p>}
    </div>
  );
}

import "./backup.css";
import { useId, useRef, useState } from "preact/hooks";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Problem, useAction, useLoad } from "../ui/work";
import { saveBackup } from "./actions";
import { isBackupDue, noteDeclined, type Things, thingsHere } from "./reminding";

const thingsAtRisk = () => thingsHere().then((things) => (isBackupDue(things) ? things : null));

/** For the home page. It is nothing at all unless this is a sensible moment for a backup. */
export function BackupOffer() {
  const things = useLoad(thingsAtRisk).data;
  return things ? <Offer things={things} /> : null;
}

function Offer({ things }: { things: Things }) {
  const [file, setFile] = useState("");
  const [isClosed, setClosed] = useState(false);
  const { run, busy, error } = useAction();
  const heading = useId();
  const panel = useRef<HTMLElement>(null);
  const save = () => run(async () => setFile(await saveBackup()));
  const close = () => {
    if (!file && !busy) noteDeclined(things);
    // The focus would be lost with the button.
    panel.current?.closest("main")?.querySelector("h1")?.focus({ preventScroll: true });
    setClosed(true);
  };
  if (isClosed) return null;
  return (
    <section ref={panel} class="panel stack backup" aria-labelledby={heading}>
      <h2 id={heading}>{t("backup.offer")}</h2>
      <p>{t("backup.offer_line")}</p>
      <div class="row">
        <button type="button" class="button" aria-disabled={busy} onClick={save}>
          <Icon name="download" />
          {t("backup.save")}
        </button>
        <button type="button" class="button" onClick={close}>
          {file ? t("ui.close") : t("backup.not_now")}
        </button>
      </div>
      <p class="busy" aria-live="polite">
        {(busy ? t("backup.saving") : file && t("backup.saved", { file })) || null}
      </p>
      <Problem error={error} />
    </section>
  );
}

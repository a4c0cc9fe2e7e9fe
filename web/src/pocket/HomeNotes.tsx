import { useState } from "preact/hooks";
import { BackupOffer } from "../backup/BackupOffer";
import { useWatch } from "../observable";
import { t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ServerLine } from "../ui/ServerLine";
import { install, wayToInstall } from "./installing";
import { status, statusChange } from "./status";

/** What the home page says of the pocket edition. */
export function HomeNotes({ place, mayMove }: { place: "top" | "bottom"; mayMove?: boolean }) {
  useWatch(statusChange);
  // At a start the offer would come late, and move the page under a finger.
  const [hasComeBack] = useState(status.isRunning);
  if (place === "top")
    return status.hasStorage ? null : <p class="notice">{t("pocket.no_storage")}</p>;
  // Games may yet be listed above. At a start they are listed at once, from the last copy.
  if (hasComeBack && mayMove) return null;
  return (
    <>
      {hasComeBack && status.hasStorage && <BackupOffer />}
      <OnThisDevice />
    </>
  );
}

function OnThisDevice() {
  const [showsSteps, setShowsSteps] = useState(false);
  const { flight, hasStorage, isPersistent } = status;
  const keeping = isPersistent ? "pocket.kept" : "pocket.may_be_cleared";
  const way = flight !== "impossible" && hasStorage && wayToInstall();
  return (
    <section class="panel stack pocket-notes">
      <h2>{t("pocket.title")}</h2>
      <p class="pocket-flight" data-flight={flight} role="status">
        {flight === "ready" && <Icon name="tick" />}
        {t(`pocket.flight.${flight}`)}
      </p>
      <p>{t(hasStorage ? keeping : "pocket.no_storage")}</p>
      <div class="row">
        {way && (
          <button
            type="button"
            class="button"
            onClick={way === "button" ? install : () => setShowsSteps(true)}
          >
            <Icon name="plus" />
            {t("pocket.install")}
          </button>
        )}
        <a class="button" href="#/backup">
          <Icon name="download" />
          {t("pocket.backup")}
        </a>
      </div>
      <ServerLine look="quiet" />
      {showsSteps && (
        <Dialog title={t("pocket.install")} onClose={() => setShowsSteps(false)}>
          <ol class="stack pocket-steps">
            {[1, 2, 3].map((step) => (
              <li key={step}>{t(`pocket.install.${way === "ios" ? "ios" : "menu"}.${step}`)}</li>
            ))}
          </ol>
          {way === "ios" && <p class="notice">{t("pocket.install.ios.apart")}</p>}
        </Dialog>
      )}
    </section>
  );
}

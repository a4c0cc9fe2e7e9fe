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
export function HomeNotes({ place }: { place: "top" | "bottom" }) {
  useWatch(statusChange);
  // At a start the offer would come late, and move the page under a finger.
  const [hasComeBack] = useState(status.isRunning);
  if (place === "bottom") return <OnThisDevice />;
  if (!status.hasStorage) return <p class="notice">{t("pocket.no_storage")}</p>;
  return hasComeBack ? <BackupOffer /> : null;
}

function OnThisDevice() {
  const [showsSteps, setShowsSteps] = useState(false);
  const { flight, hasStorage, isPersistent } = status;
  const way = flight !== "impossible" && hasStorage && wayToInstall();
  return (
    <section class="panel stack pocket-notes">
      <h2>{t("pocket.title")}</h2>
      <p class="pocket-flight" data-flight={flight} role="status">
        {flight === "ready" && <Icon name="tick" />}
        {t(`pocket.flight.${flight}`)}
      </p>
      {hasStorage ? <p>{t(isPersistent ? "pocket.kept" : "pocket.may_be_cleared")}</p> : null}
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

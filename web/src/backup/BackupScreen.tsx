import { t } from "../texts";
import { Screen } from "../ui/Screen";
import { Backup } from "./Backup";

/** For the pocket's home page, since among a player's progress the buttons lie far down. */
export function BackupScreen() {
  return (
    <Screen title={t("pocket.backup")}>
      <section class="panel">
        <Backup onRestored={() => {}} />
      </section>
    </Screen>
  );
}

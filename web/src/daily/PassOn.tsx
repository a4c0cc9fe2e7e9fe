import { useState } from "preact/hooks";
import { t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { animalOf } from "../ui/players";
import { addressForOthers, ShareLink, ShareText } from "../ui/ShareLink";
import { challengePath } from "./challenge";
import { fairTurns, type Result, shareText } from "./result";

/** The ways to tell someone of a game: a challenge, and for a day's deal a text. */
export function PassOn({ result, about }: { result: Result; about?: string }) {
  const [open, setOpen] = useState<"share" | "challenge">();
  const { deal, day, player, byEar } = result;
  const turns = fairTurns(result);
  const address = addressForOthers();
  const link = address ? `\n${address}/#/daily` : "";
  const text = day && turns && shareText(result, day, turns) + link;
  const path = challengePath({
    deal,
    name: player.name ?? "",
    animal: animalOf(player),
    turns,
    byEar,
  });
  const button = (way: typeof open, icon: "share" | "flag") => (
    <button type="button" class="button" aria-describedby={about} onClick={() => setOpen(way)}>
      <Icon name={icon} />
      {t(`deal.${way}`)}
    </button>
  );
  return (
    <div class="row pass-on">
      {text && button("share", "share")}
      {button("challenge", "flag")}
      {open && (
        <Dialog title={t(`deal.${open}`)} onClose={() => setOpen(undefined)}>
          {open === "share" && text ? (
            <>
              <p>{t("deal.share_line")}</p>
              <ShareText text={text} />
            </>
          ) : (
            <>
              <p>{turns ? t("deal.challenge_line", { count: turns }) : t("deal.same_cards")}</p>
              <ShareLink path={path} />
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}

// A deck's link: making and withdrawing it, and what whoever opens it sees.
import { useState } from "preact/hooks";
import { copySharedDeck, deckLink, shareDeck, sharedDeck } from "../api/decks";
import type { DeckSummary } from "../api/types";
import { go } from "../router";
import { t } from "../texts";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Screen } from "../ui/Screen";
import { ShareLink } from "../ui/ShareLink";
import { Loaded, Problem, useAction, useLoad } from "../ui/work";

export const sizeInWords = ({ game, levels, size }: DeckSummary): string =>
  `${t(`game.${game}`)} · ${t(levels ? "decks.ensembles" : "decks.pairs", { count: size })}`;

export function ShareDialog({ id, onClose }: { id: string; onClose(): void }) {
  const sharing = useLoad(() => deckLink(id));
  const { run, error } = useAction();
  const [isWithdrawing, setIsWithdrawing] = useState(false);
  const share = (isShared: boolean) => shareDeck(id, isShared).then(sharing.reload);
  return (
    <Dialog title={t("decks.share")} onClose={onClose}>
      <p>{t("decks.share_line")}</p>
      <Loaded from={sharing}>
        {({ link }) => (
          <>
            {link && <ShareLink path={`/decks/shared/${link}`} />}
            <button
              type="button"
              class={`button ${link ? "" : "primary"}`}
              onClick={() => (link ? setIsWithdrawing(true) : run(() => share(true)))}
            >
              {t(link ? "decks.withdraw" : "decks.make_link")}
            </button>
          </>
        )}
      </Loaded>
      <Problem error={error} />
      {isWithdrawing && (
        <Confirm
          action={t("decks.withdraw")}
          question={t("decks.withdraw_sure")}
          onConfirm={() => share(false)}
          onClose={() => setIsWithdrawing(false)}
        />
      )}
    </Dialog>
  );
}

export function SharedDeck({ link }: { link: string }) {
  const shared = useLoad(() => sharedDeck(link));
  const { run, busy, error } = useAction();
  const opens = (path: string) => ({
    "aria-disabled": busy,
    onClick: () => run(async () => go(`${path}/${(await copySharedDeck(link)).id}`)),
  });
  return (
    <Screen title={t("decks.shared")}>
      <Loaded from={shared}>
        {(deck) => (
          <div class="panel stack narrow">
            <h2 dir="auto">{deck.name}</h2>
            <p class="quiet">{sizeInWords(deck)}</p>
            <button type="button" class="button primary" {...opens(`/new/${deck.game}`)}>
              <Icon name="play" />
              {t("decks.play")}
            </button>
            <button type="button" class="button" {...opens("/learn")}>
              {t("decks.learn")}
            </button>
            <Problem error={error} />
            <p class="quiet">{t("decks.shared_line")}</p>
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

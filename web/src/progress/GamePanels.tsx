// What a player's games have left behind: bests and the history.

import type { Schemas } from "../api/types";
import { Figures, Panel, percent } from "../review/parts";
import { hasText, listOf, t } from "../texts";
import { useKept } from "../ui/place";
import type { Progress } from "./profiles";
import { dayOf, deckTitles, settingInWords } from "./words";

const SHOWN_AT_ONCE = 10;

export function Bests({ progress }: { progress: Progress }) {
  const { bests } = progress;
  const decks = deckTitles(progress);
  if (!bests.length) return null;
  return (
    <Panel title={t("progress.bests")}>
      <Figures
        figures={bests.map(({ kind, value, setting }) => [
          kind === "recall" ? percent(value) : value,
          t(`progress.best.${kind}`),
          settingInWords(setting, decks),
        ])}
      />
    </Panel>
  );
}

export function History({ progress }: { progress: Progress }) {
  const { history, reviewable } = progress;
  const decks = deckTitles(progress);
  const [shown, setShown] = useKept("games shown", SHOWN_AT_ONCE);
  return (
    <Panel title={t("progress.history", { count: history.length })}>
      <ol class="plain history">
        {history.slice(0, shown).map((game) => (
          <li key={`${game.table} ${game.seat}`} class="row">
            <div class="grow">
              <b>{t(`progress.outcome.${game.outcome}`)}</b> {details(game)}
              <p class="quiet">{`${dayOf(game.played_at)} · ${settingInWords(game.setting, decks)}`}</p>
            </div>
            {reviewable.includes(game.table) && (
              <a href={`#/review/${game.table}`}>{t("table.review")}</a>
            )}
          </li>
        ))}
      </ol>
      {shown < history.length && (
        <button type="button" class="button" onClick={() => setShown(shown * 3)}>
          {t("progress.more")}
        </button>
      )}
    </Panel>
  );
}

function details(game: Schemas["Outcome"]): string {
  const { opponents, score, turns, par, chances, recalled } = game;
  const names = opponents.map(({ name, bot }) => {
    const key = `bot.${bot}.name`;
    return name || t(hasText(key) ? key : "progress.somebody");
  });
  const each = [score, ...opponents.map((other) => other.score)];
  const scores = game.outcome === "together" ? each.reduce((a, b) => a + b) : each.join("–");
  return [
    names.length ? `${scores} (${listOf(names)})` : t("turns", { count: turns }),
    par !== null && game.outcome === "solo" && t("progress.par", { par }),
    chances && `${t("review.recall")} ${percent(recalled / chances)}`,
    game.seen_before && t("deal.seen_tag"),
  ]
    .filter(Boolean)
    .join(" · ");
}

import type { Schemas } from "../api/types";
import { verbatim } from "../device/verbatim";
import { catalogue, hasText, t } from "../texts";
import type { Progress } from "./profiles";

export const dayOf = (time: string): string =>
  new Date(time).toLocaleDateString(catalogue.language, { dateStyle: "medium" });

export const spanInWords = ({ cards, at_least }: Schemas["Span"]): string =>
  t(at_least ? "progress.at_least" : "progress.cards", { count: Math.round(cards) });

/** What to call each deck in a history, by id. Those of one name are numbered, the oldest first. */
export function deckTitles({ history, deck_names }: Progress): Map<string, string> {
  const titles = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const { deck } of history.map(({ setting }) => setting).reverse()) {
    if (!deck || titles.has(deck)) continue;
    const own = Object.hasOwn(deck_names, deck) && verbatim(deck_names[deck] ?? "");
    const name = hasText(`home.deck.${deck}`) ? t(`home.deck.${deck}`) : own || t("home.own_deck");
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    titles.set(deck, count > 1 ? `${name} (${count})` : name);
  }
  return titles;
}

/** The kind of game, by all that sets it apart from the usual. */
export function settingInWords(setting: Schemas["Setting"], decks: Map<string, string>): string {
  const { game, mode, deck, level, goal, gentle, pairs, match, preview } = setting;
  return [
    t(mode === "ladder" ? "train.ladder" : `game.${game}`),
    pairs && t("pairs", { count: pairs }),
    goal && t("home.ensembles", { count: goal }),
    level === 2 && t("level.2"),
    gentle && t("home.house_rules"),
    deck ? decks.get(deck) : match && match !== "colour" && t(`home.match.${match}`),
    mode === "little" && t("little.title"),
    mode === "due" && t("learn.due_first"),
    mode === "ear" && t("home.by_ear"),
    preview && t("progress.with_look"),
  ]
    .filter(Boolean)
    .join(" · ");
}

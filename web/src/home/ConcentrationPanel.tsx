import { t } from "../texts";
import { Check, Choice, Select } from "../ui/fields";
import { GamePanel, type GameProps, numbers, orByButton } from "./GamePanel";
import { TURNS, widest } from "./plans";

const MATCHES = ["colour", "rank", "identical"];

const named = (group: string, names: string[]) =>
  names.map((name) => [name, t(`home.${group}.${name}`)] as const);

export function ConcentrationPanel(props: GameProps) {
  return (
    <GamePanel {...props} game="concentration">
      {(chosen, wish, cards) => (
        <>
          <div class="row">
            <Select
              label={t("home.pairs")}
              value={chosen.pairs}
              options={orByButton(numbers(2, cards.most))}
              onChange={(pairs) => wish({ pairs })}
            />
            <Select
              label={t("home.columns")}
              value={chosen.columns}
              options={[[undefined, t("home.automatic")], ...numbers(2, widest(chosen, cards))]}
              onChange={(columns) => wish({ columns })}
            />
          </div>
          {chosen.match && (
            <Choice
              label={t("rules.concentration.4.title")}
              value={chosen.match}
              options={named("match", MATCHES)}
              onChange={(match) => wish({ match })}
            />
          )}
          <Choice
            label={t("rules.concentration.3.title")}
            value={chosen.turns}
            options={orByButton(named("turns", TURNS))}
            onChange={(turns) => wish({ turns })}
          />
          <Check
            label={t("home.preview")}
            value={!!chosen.preview}
            onChange={(preview) => wish({ preview })}
          />
          {chosen.deck && (
            <Check
              label={t("learn.due_first")}
              value={!!chosen.dueFirst}
              onChange={(dueFirst) => wish({ dueFirst })}
            />
          )}
        </>
      )}
    </GamePanel>
  );
}

import { useState } from "preact/hooks";
import { startRound } from "../../api/classes";
import { listDecks } from "../../api/decks";
import { builtInDeck } from "../../cards/deck";
import { familyName, nameOf } from "../../cards/faces";
import { announce } from "../../device/announcer";
import { recall, remember } from "../../device/storage";
import { Panel } from "../../review/parts";
import { t } from "../../texts";
import { Check, Choice, Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Picture } from "../../ui/Picture";
import { Problem, useLoad } from "../../ui/work";
import { dayFromNow, gameName, isForGroups } from "../words";
import {
  BY_SOUND,
  cardsToChoose,
  fitted,
  GAMES,
  lengthsOf,
  planOf,
  TICKED,
  USUAL,
  type Wishes,
} from "./plans";
import { type Teaching, useTeaching } from "./teaching";

const GROUP_SIZES = [1, 2, 3, 4, 5, 6];
const LONGEST_HOMEWORK = 90;

export function RoundForm(props: Teaching) {
  const { own, view } = props;
  const decks = useLoad(listDecks).data ?? [];
  const [wishes, setWishes] = useState({ ...USUAL, ...recall(`round.${own.id}`, {}), lastDay: "" });
  const { act, busy, error } = useTeaching(props);
  const wish = (change: Partial<Wishes>) => {
    setWishes({ ...wishes, ...change });
    remember(`round.${own.id}`, { ...wishes, ...change });
  };
  const chosen = fitted(wishes, decks);
  const { game, lastDay } = chosen;
  const plan = planOf(chosen, decks);
  const count = view.pupils.filter(({ is_present }) => is_present).length;
  const start = (event: Event) => {
    event.preventDefault();
    act(async () => {
      await startRound(own, plan);
      announce(t(lastDay ? "class.homework_set" : "class.begun"));
      if (lastDay) wish({ lastDay: "" });
      else scrollTo(0, 0);
    });
  };
  return (
    <Panel title={t("class.new_round")}>
      <form class="stack" onSubmit={start}>
        <Choice
          label={t("class.game")}
          value={game}
          options={GAMES.map((each) => [each, gameName(each)])}
          onChange={(each) => wish({ game: each })}
        />
        <div class="row">
          <Select
            label={t("home.deck")}
            value={chosen.cards}
            options={cardsToChoose(game, decks)}
            onChange={(cards) => wish({ cards })}
          />
          {game !== "questions" && (
            <Select
              label={t("class.length")}
              value={chosen[game]}
              options={lengthsOf(chosen, decks).map((length) => [
                length,
                t(game === "concerto" ? "home.ensembles" : "pairs", { count: length }),
              ])}
              onChange={(length) => wish({ [game]: length })}
            />
          )}
        </div>
        {chosen.cards === TICKED && (
          <Ticks ticked={chosen.ticked} onChange={(ticked) => wish({ ticked })} />
        )}
        {game !== "questions" && !lastDay && (
          <Choice
            label={t("class.group_size")}
            value={chosen.groupSize}
            options={GROUP_SIZES.map((size) => [size, size > 1 ? `${size}` : t("class.alone")])}
            onChange={(groupSize) => wish({ groupSize })}
          />
        )}
        {isForGroups(plan) && (
          <Check
            label={t("class.matched")}
            value={chosen.isMatched}
            onChange={(isMatched) => wish({ isMatched })}
          />
        )}
        <Check
          label={t("class.as_homework")}
          value={!!lastDay}
          onChange={(isOn) => wish({ lastDay: isOn ? dayFromNow(7) : "" })}
        />
        {lastDay && (
          <label class="field">
            {t("class.last_day")}
            <input
              type="date"
              required
              value={lastDay}
              min={dayFromNow(0)}
              max={dayFromNow(LONGEST_HOMEWORK)}
              onInput={({ currentTarget: { value } }) => value && wish({ lastDay: value })}
            />
          </label>
        )}
        {chosen.cards === BY_SOUND && !view.has_sound && !lastDay && (
          <p class="notice">{t("class.needs_sound", { box: t("class.sound") })}</p>
        )}
        <Problem error={error} />
        <button type="submit" class="button primary teacher-start" aria-disabled={busy}>
          <Icon name="play" />
          {lastDay ? t("class.set_homework") : t("class.start", { count })}
        </button>
        {view.is_going_on && !lastDay && <p class="quiet">{t("class.ends_other")}</p>}
      </form>
    </Panel>
  );
}

function Ticks({ ticked, onChange }: { ticked: string[]; onChange(ticked: string[]): void }) {
  const all = Object.entries(builtInDeck.instruments);
  const set = (ids: string[], isOn: boolean) =>
    onChange(all.map(([id]) => id).filter((id) => (ids.includes(id) ? isOn : ticked.includes(id))));
  return builtInDeck.families.map((family) => {
    const members = all.filter(([, each]) => each.family === family).map(([id]) => id);
    return (
      <fieldset key={family} class="choice teacher-ticks">
        <legend>
          <Check
            label={familyName(family)}
            value={members.every((id) => ticked.includes(id))}
            onChange={(isOn) => set(members, isOn)}
          />
        </legend>
        {members.map((id) => (
          <label key={id} class={ticked.includes(id) ? "chosen" : ""}>
            <input
              type="checkbox"
              checked={ticked.includes(id)}
              onChange={(event) => set([id], event.currentTarget.checked)}
            />
            <Picture name={id} />
            {nameOf("card", id)}
          </label>
        ))}
      </fieldset>
    );
  });
}

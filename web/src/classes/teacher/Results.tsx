import { useState } from "preact/hooks";
import { deleteRound, resultsAsFile, resultsOf, startRound } from "../../api/classes";
import type { Schemas } from "../../api/types";
import { nameOf } from "../../cards/faces";
import { pathOf } from "../../device/classKeys";
import { verbatim } from "../../device/verbatim";
import { Panel, percent } from "../../review/parts";
import { go } from "../../router";
import { listOf, t } from "../../texts";
import { Confirm } from "../../ui/Confirm";
import { saveFile } from "../../ui/download";
import { Icon } from "../../ui/Icon";
import { Picture } from "../../ui/Picture";
import { Loaded, Problem, useAction, useLoad } from "../../ui/work";
import {
  dateOf,
  dayFromNow,
  endOfDay,
  type Plan,
  type Round,
  roundInWords,
  scoreInWords,
  timeOf,
} from "../words";
import type { Teaching } from "./teaching";

export function Results(props: Teaching) {
  const { own, view } = props;
  const results = useLoad(() => resultsOf(own), view.is_going_on);
  const { run, error } = useAction();
  const save = () => run(async () => saveFile(`${view.name}.csv`, await resultsAsFile(own)));
  return (
    <Loaded from={results}>
      {({ rounds, not_known }) =>
        rounds.length ? (
          <>
            {not_known.map((each) => (
              <NotKnown key={each.round.id} {...props} {...each} />
            ))}
            {rounds.map((each, index) => (
              <RoundResults
                key={each.round.id}
                {...props}
                {...each}
                isOpen={!index}
                onGone={results.reload}
              />
            ))}
            <div class="row">
              <button type="button" class="button" onClick={save}>
                <Icon name="download" />
                {t("class.csv")}
              </button>
            </div>
            <Problem error={error} />
          </>
        ) : (
          <p class="panel">{t("class.no_results")}</p>
        )
      }
    </Loaded>
  );
}

/** Starts a round like an earlier one. Homework gets a week again. */
function useRepeating({ own }: Teaching, { id, plan }: Round) {
  const { run, busy, error } = useAction();
  const repeat = (change: Partial<Plan> = {}) =>
    run(async () => {
      const until = plan.until ? endOfDay(dayFromNow(7)) : null;
      await startRound(own, { ...plan, deck_of: id, until, ...change });
      go(pathOf("teacher", own.id));
    });
  return { repeat, busy, error };
}

function NotKnown(props: Teaching & Schemas["NotKnown"]) {
  const { round, cards } = props;
  const { repeat, busy, error } = useRepeating(props, round);
  const these = { cards: cards.map(({ card }) => card) };
  const title = [t("class.not_known"), round.deck_name].filter(Boolean).join(": ");
  return (
    <Panel title={title}>
      <ul class="plain teacher-unknown">
        {cards.map(({ card, instrument, words, missed, asked }) => (
          <li key={card}>
            {instrument && <Picture name={instrument} class="review-emblem" />}
            <span>
              <b dir="auto">{instrument ? nameOf("card", instrument) : verbatim(words)}</b>{" "}
              <span class="quiet">{t("class.missed", { missed, of: asked })}</span>
            </span>
          </li>
        ))}
      </ul>
      <div class="row">
        <button
          type="button"
          class="button primary"
          aria-disabled={busy}
          onClick={() => repeat({ ...these, until: null })}
        >
          <Icon name="play" />
          {t("class.round_of_these")}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={() => repeat({ ...these, until: endOfDay(dayFromNow(7)) })}
        >
          {t("class.homework_of_these")}
        </button>
      </div>
      <Problem error={error} />
    </Panel>
  );
}

function RoundResults(
  props: Teaching & Schemas["RoundResults"] & { isOpen: boolean; onGone(): void },
) {
  const { own, view, round, results } = props;
  const { repeat, busy, error } = useRepeating(props, round);
  const [isDeleting, setIsDeleting] = useState(false);
  const rows = view.pupils.map((pupil) => ({
    pupil,
    result: results.find((one) => one.pupil === pupil.id && one.state !== "waiting"),
  }));
  const absent = rows.flatMap(({ pupil, result }) => (result ? [] : verbatim(pupil.name)));
  const played = rows.length - absent.length;
  const hasTables = round.plan.game !== "questions";
  const kind = round.plan.until && t("class.due", { day: dateOf(round.plan.until) });
  return (
    <details class="panel teacher-results" open={props.isOpen}>
      <summary>
        {roundInWords(round)}{" "}
        <span class="quiet">
          {[
            `${dateOf(round.created_at)}, ${timeOf(round.created_at)}`,
            kind,
            t("class.played", { played, of: rows.length }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </summary>
      <div class="stack">
        {played > 0 && (
          <table class="numbers">
            <thead>
              <tr>
                <th>{t("learn.way.name")}</th>
                <th>{t("class.result")}</th>
                {hasTables && <th>{t("review.recall")}</th>}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ pupil, result }) => {
                if (!result) return null;
                const { state, table, chances, recalled } = result;
                const name = <bdi>{verbatim(pupil.name)}</bdi>;
                const review = `#${pathOf("teacher", own.id)}/review/${table}/${result.seat}`;
                return (
                  <tr key={pupil.id}>
                    <td>{table && state !== "playing" ? <a href={review}>{name}</a> : name}</td>
                    <td>
                      {scoreInWords(round, result)}{" "}
                      {state !== "finished" && <span class="quiet">{t(`class.${state}`)}</span>}
                    </td>
                    {hasTables && (
                      <td>
                        {chances
                          ? `${percent((recalled ?? 0) / chances)} (${recalled}/${chances})`
                          : "–"}
                      </td>
                    )}
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
        {hasTables && played > 0 && <p class="quiet">{t("class.review_line")}</p>}
        {absent.length > 0 && <p>{t("class.absent", { names: listOf(absent) })}</p>}
        <div class="row">
          <button type="button" class="button" aria-disabled={busy} onClick={() => repeat()}>
            <Icon name="redo" />
            {t("class.repeat")}
          </button>
          <button type="button" class="button" onClick={() => setIsDeleting(true)}>
            <Icon name="bin" />
            {t("class.delete_round")}
          </button>
        </div>
        <Problem error={error} />
      </div>
      {isDeleting && (
        <Confirm
          action={t("class.delete_round")}
          question={t("class.delete_round_sure")}
          onConfirm={() => deleteRound(own, round.id).then(props.onGone)}
          onClose={() => setIsDeleting(false)}
        />
      )}
    </details>
  );
}

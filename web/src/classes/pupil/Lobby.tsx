import { useState } from "preact/hooks";
import { type Key, leaveClass } from "../../api/classes";
import type { Schemas } from "../../api/types";
import { forgetClass } from "../../device/classKeys";
import { verbatim } from "../../device/verbatim";
import { useWakeLock } from "../../device/wakeLock";
import { Panel } from "../../review/parts";
import { go } from "../../router";
import { listOf, t } from "../../texts";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { Picture } from "../../ui/Picture";
import { Screen } from "../../ui/Screen";
import { Trouble } from "../parts";
import { dateOf, roundInWords, scoreInWords } from "../words";

interface Props {
  own: Key;
  view: Schemas["PupilView"];
  error: unknown;
  onChange(): void;
}

/** Where a pupil waits between rounds. */
export function Lobby({ own, view, error, onChange }: Props) {
  const { pupils, homework, results, code } = view;
  const [leaving, setLeaving] = useState<Schemas["Pupil"]>();
  useWakeLock(true);
  const here = `#/class/${own.id}`;
  const forPupil = (id: string, text: string) =>
    pupils.length > 1
      ? `${verbatim(pupils.find((one) => one.id === id)?.name ?? "")}: ${text}`
      : text;
  const leave = async (pupil: string) => {
    await leaveClass(own, pupil);
    if (pupils.length > 1) return onChange();
    forgetClass("pupil", own.id);
    go(code ? `/class/join/${code}` : "/class", { replace: true });
  };
  return (
    <Screen title={verbatim(view.name)}>
      <Trouble error={error} />
      <section class="panel stack class-waiting">
        <Picture name="bot-gentle-pleased" />
        <h2>{t("class.hello", { name: listOf(pupils.map(({ name }) => verbatim(name))) })}</h2>
        <p>{t("class.wait")}</p>
      </section>
      {homework.length > 0 && (
        <Panel title={t("class.homework")}>
          <ul class="plain class-rows">
            {homework.map(({ round, done_by }) => (
              <li key={round.id}>
                <span class="grow">
                  <b id={round.id}>{roundInWords(round)}</b>{" "}
                  <span class="quiet">
                    {t("class.due", { day: dateOf(round.plan.until ?? 0) })}
                  </span>
                </span>
                {pupils.map(({ id }) =>
                  done_by.includes(id) ? (
                    <span key={id} class="class-done">
                      <Icon name="tick" />
                      {forPupil(id, t("lessons.done"))}
                    </span>
                  ) : (
                    <a
                      key={id}
                      class="button primary"
                      href={`${here}/work/${round.id}/${id}`}
                      aria-describedby={round.id}
                    >
                      <Icon name="play" />
                      {forPupil(id, t("decks.play"))}
                    </a>
                  ),
                )}
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {results.length > 0 && (
        <Panel title={t("class.your_results")}>
          <ul class="plain class-rows">
            {results.map(({ round, result }) => (
              <li key={round.id + result.pupil}>
                <span class="grow">
                  <b>
                    {forPupil(result.pupil, scoreInWords(round, result))}{" "}
                    {result.state === "stopped" && t("class.stopped")}
                  </b>{" "}
                  <span class="quiet">{`${dateOf(round.created_at)} · ${roundInWords(round)}`}</span>
                </span>
                {result.table && <a href={`${here}/review/${result.table}`}>{t("table.review")}</a>}
              </li>
            ))}
          </ul>
        </Panel>
      )}
      <div class="row">
        {code && (
          <a class="button" href={`#/class/join/${code}/also`}>
            <Icon name="plus" />
            {t("class.share_device")}
          </a>
        )}
        {pupils.map((pupil) => (
          <button key={pupil.id} type="button" class="button" onClick={() => setLeaving(pupil)}>
            {t("class.sign_out", { name: pupil.name })}
          </button>
        ))}
      </div>
      {leaving && (
        <Confirm
          action={t("class.sign_out", { name: leaving.name })}
          question={t("class.sign_out_sure", { name: leaving.name })}
          onConfirm={() => leave(leaving.id)}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </Screen>
  );
}

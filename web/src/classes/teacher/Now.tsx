import { useState } from "preact/hooks";
import { endRound, setUpClass } from "../../api/classes";
import { pathOf } from "../../device/classKeys";
import { verbatim } from "../../device/verbatim";
import { useWakeLock } from "../../device/wakeLock";
import { Panel } from "../../review/parts";
import { t } from "../../texts";
import { Confirm } from "../../ui/Confirm";
import { Check } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { ShareLink } from "../../ui/ShareLink";
import { Problem } from "../../ui/work";
import { BigCode } from "../parts";
import { dateOf, roundInWords } from "../words";
import { Groups, Questioned } from "./Groups";
import { RoundForm } from "./RoundForm";
import { type Teaching, useTeaching } from "./teaching";

/** The lesson as it is now: the way in, who is here, and the round or the choice of one. */
export function Now(props: Teaching) {
  const { own, view } = props;
  const { round, is_going_on, homework } = view;
  useWakeLock(true);
  return (
    <>
      <Controls {...props} />
      {round && is_going_on && (
        <Panel title={roundInWords(round)}>
          {round.plan.game === "questions" ? <Questioned {...props} /> : <Groups {...props} />}
        </Panel>
      )}
      {round && !is_going_on && (
        <p class="notice">
          {t("class.round_done")}{" "}
          <a href={`#${pathOf("teacher", own.id)}/results`}>{t("class.tab.results")}</a>
        </p>
      )}
      <div class="columns">
        <WayIn {...props} />
        <div class="stack">
          <RoundForm {...props} />
          {homework.length > 0 && (
            <Panel title={t("class.homework")}>
              <ul class="plain class-rows">
                {homework.map((each) => (
                  <li key={each.id}>
                    <span class="grow">
                      <b>{roundInWords(each)}</b>{" "}
                      <span class="quiet">
                        {t("class.due", { day: dateOf(each.plan.until ?? 0) })}
                      </span>
                    </span>
                    <EndButton {...props} round={each.id} label={t("class.end_homework")} />
                  </li>
                ))}
              </ul>
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}

function Controls(props: Teaching) {
  const { own, view } = props;
  const { act, error } = useTeaching(props);
  const { is_paused, round } = view;
  return (
    <>
      <div class="row">
        <button
          type="button"
          class={`button ${is_paused ? "primary" : ""}`}
          onClick={() => act(() => setUpClass(own, { is_paused: !is_paused }))}
        >
          <Icon name={is_paused ? "play" : "eye"} />
          {t(is_paused ? "class.go_on" : "class.eyes_up")}
        </button>
        <a
          class="button"
          href={`#/class/screen/${own.id}/${view.screen}`}
          target="_blank"
          rel="noreferrer"
        >
          <Icon name="devices" />
          {t("class.projector")}
        </a>
        {round && view.is_going_on && (
          <EndButton {...props} round={round.id} label={t("class.end")} />
        )}
        <Check
          label={t("class.sound")}
          value={view.has_sound}
          onChange={(has_sound) => act(() => setUpClass(own, { has_sound }))}
        />
      </div>
      <Problem error={error} />
    </>
  );
}

function EndButton({ own, reload, round, label }: Teaching & { round: string; label: string }) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setIsAsking(true)}>
        <Icon name="flag" />
        {label}
      </button>
      {isAsking && (
        <Confirm
          action={label}
          question={t("class.end_sure")}
          onConfirm={() => endRound(own, round).then(reload)}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

function WayIn(props: Teaching) {
  const { own, view } = props;
  const { act, error } = useTeaching(props);
  const present = view.pupils.filter(({ is_present }) => is_present);
  return (
    <Panel title={t("class.way_in")}>
      <BigCode code={view.code} />
      <ShareLink path={`/class/join/${view.code}`}>
        {(address) => address && <p>{t("class.by_code", { address, button: t("nav.join") })}</p>}
      </ShareLink>
      <Check
        label={t("class.door")}
        value={view.is_open}
        onChange={(is_open) => act(() => setUpClass(own, { is_open }))}
      />
      <Problem error={error} />
      <h3>{t("class.present", { count: present.length })}</h3>
      <ul class="plain row teacher-present">
        {present.map(({ id, name }) => (
          <li key={id}>
            <bdi>{verbatim(name)}</bdi>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

import { useRef, useState } from "preact/hooks";
import { type Access, recordOf } from "../api/tables";
import { announce } from "../device/announcer";
import { t } from "../texts";
import { saveFile } from "../ui/download";
import { Choice } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Screen } from "../ui/Screen";
import { Loaded, Problem, useAction, useLoad } from "../ui/work";
import { AdviceList, Opening } from "./Coach";
import { Curve } from "./Curve";
import { FileButton, Panel } from "./parts";
import { Replay } from "./Replay";
import { ForgettingMap, Moments, Recall } from "./SeatPanels";
import { type SeatReview, type Study, studyFile, studyTable } from "./study";

/** `#/review/<table>` reviews a game played here, and `#/review` a record from a file. */
export function ReviewScreen({ path: [id, seat], back }: { path: string[]; back?: string }) {
  return (
    <Screen title={t("review.title")} back={back ?? (id ? `/table/${id}` : "/progress")}>
      {id ? <FromTable id={id} seat={seat} isInClass={!!back} /> : <FromFile />}
    </Screen>
  );
}

function FromTable({ id, seat, isInClass }: { id: string; seat?: string; isInClass: boolean }) {
  const study = useLoad(() => studyTable(id, seat));
  return (
    <Loaded from={study}>{(loaded) => <Reviewed study={loaded} isInClass={isInClass} />}</Loaded>
  );
}

function FromFile() {
  const [study, setStudy] = useState<Study | null>(null);
  const { run, busy, error } = useAction();
  const open = (file: File) =>
    run(async () => {
      setStudy(null);
      setStudy(await studyFile(file));
      announce(t("review.opened"));
    });
  return (
    <>
      {!study && <p>{t(busy ? "ui.loading" : "review.open_line")}</p>}
      <div class="row">
        <FileButton label={t("review.open")} onFile={open} />
      </div>
      <Problem error={error} />
      {study && <Reviewed study={study} />}
    </>
  );
}

function Reviewed({ study, isInClass }: { study: Study; isInClass?: boolean }) {
  const { review, table } = study;
  const [number, setNumber] = useState(study.ownSeat);
  const [made, setMade] = useState(0);
  const replay = useRef<HTMLDivElement>(null);
  const { run, error } = useAction();
  const seat = review.seats[number] as SeatReview;
  const shown = review.seats.flatMap(({ is_withheld }, index) => (is_withheld ? [] : index));

  const show = (move: number) => {
    setMade(move);
    replay.current?.querySelector("input")?.focus({ preventScroll: true });
    replay.current?.querySelector(".replay")?.scrollIntoView();
  };
  const download = (from: Access) =>
    run(async () => saveFile(`ricordo-${review.game}-${from.id}.json`, await recordOf(from)));

  return (
    <>
      {shown.length > 1 && (
        <Choice
          label={t("review.whose")}
          value={number}
          options={shown.map((index) => [index, study.name(index)])}
          onChange={setNumber}
        />
      )}
      {seat.bot && <p class="quiet">{t("review.to_bot", { name: study.name(number) })}</p>}
      <Opening study={study} seat={number} />
      <AdviceList key={number} study={study} seat={number} />
      <div class="columns level-columns">
        <Recall study={study} seat={seat} />
        <Moments study={study} seat={seat} onShow={show} />
      </div>
      <div ref={replay}>
        <Panel title={t("review.replay")}>
          <Replay study={study} seat={number} made={made} onStep={setMade} />
        </Panel>
      </div>
      <div class="columns level-columns">
        <ForgettingMap study={study} seat={seat} />
        {seat.chances > 0 && (
          <Panel title={t("review.curve")}>
            <Curve points={seat.curve} />
            <p class="quiet">{t("review.one_game")}</p>
          </Panel>
        )}
      </div>
      <Problem error={error} />
      {table && !isInClass && (
        <div class="row">
          <a class="button primary review-action" href="#/progress">
            <Icon name="chart" />
            {t("nav.progress")}
          </a>
          <button type="button" class="button review-action" onClick={() => download(table)}>
            <Icon name="download" />
            {t("review.download")}
          </button>
          <a class="button review-action" href="#/review">
            {t("review.open")}
          </a>
        </div>
      )}
    </>
  );
}

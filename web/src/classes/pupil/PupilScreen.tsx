import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Key, openHomework } from "../../api/classes";
import type { Schemas } from "../../api/types";
import { forgetClass, type Kept, keepClass } from "../../device/classKeys";
import { holdSettings } from "../../device/settings";
import { remember } from "../../device/storage";
import { t } from "../../texts";
import { Screen } from "../../ui/Screen";
import { Loaded, Problem, useLoad } from "../../ui/work";
import { ClassReview } from "../parts";
import { isShutOut, useClass } from "../useClass";
import { ClassQuestions } from "./ClassQuestions";
import { EyesUp } from "./EyesUp";
import { Lobby } from "./Lobby";

export type PupilView = Schemas["PupilView"];
type Task = Schemas["Task"];

interface Props {
  own: Kept;
  path: string[];
  Table: ComponentType<{ path: string[] }>;
}

const keyOf = ({ round, pupil, table }: Task) => table?.token ?? `${round} ${pupil}`;

/** Whatever a pupil has open, a new round takes its place, and "Eyes up" lies over it. */
export function PupilScreen({ own, path: [part, id = "", pupil], Table }: Props) {
  const followed = useClass<PupilView>(own);
  const { data: view, error } = followed;
  const isAtHome = part === "work" && (!view?.task || view.task.is_over);
  const isMuted = !!view && !view.has_sound && !isAtHome;
  useLayoutEffect(() => {
    holdSettings(isMuted ? { muted: true } : {});
    return () => holdSettings({});
  }, [isMuted]);
  useEffect(() => {
    if (view) keepClass("pupil", own, view.name);
    if (isShutOut(error)) forgetClass("pupil", own.id);
  }, [view?.name, view?.task?.round, error]);

  // What was opened stays to its end, though by then the server may name the next pupil's turn.
  const opened = useRef<Task | null>(null);
  const task = view?.task;
  if (!task || task.round !== opened.current?.round) opened.current = null;
  const isNextTurn =
    !!task && !!opened.current && task.pupil !== opened.current.pupil && !task.table;
  if (task && !isNextTurn && (!task.is_over || opened.current)) opened.current = task;

  if (!view) {
    return (
      <Screen title={own.name || t("class.title")} back="/class">
        {isShutOut(error) ? (
          <Problem error={error} />
        ) : (
          <Loaded from={followed}>{() => null}</Loaded>
        )}
        {isShutOut(error) && <a href="#/class">{t("class.title")}</a>}
      </Screen>
    );
  }
  const doing = (each: Task) => <Doing key={keyOf(each)} {...{ own, view, task: each, Table }} />;
  const shown = () => {
    // On a shared device, one may look back before the next has their turn.
    const isOfThisRound = view.results.some(
      ({ round, result }) => round.id === task?.round && result.table === id,
    );
    if (opened.current && !(part === "review" && isOfThisRound)) return doing(opened.current);
    if (part === "review") return <ClassReview own={own} path={[id]} back={`/class/${own.id}`} />;
    if (part === "work") return <Homework own={own} round={id} pupil={pupil} draw={doing} />;
    return <Lobby own={own} view={view} error={error} onChange={followed.reload} />;
  };
  return (
    <>
      {shown()}
      {view.is_paused && <EyesUp />}
    </>
  );
}

function Homework(props: {
  own: Key;
  round: string;
  pupil?: string;
  draw(task: Task): JSX.Element;
}) {
  const task = useLoad(() => openHomework(props.own, props.round, props.pupil));
  if (task.data) return props.draw(task.data);
  return (
    <Screen title={t("class.homework")} back={`/class/${props.own.id}`}>
      <Loaded from={task}>{() => null}</Loaded>
    </Screen>
  );
}

function Doing({ own, view, task, Table }: Omit<Props, "path"> & { view: PupilView; task: Task }) {
  if (!task.table) {
    const name =
      view.pupils.length > 1 ? view.pupils.find(({ id }) => id === task.pupil)?.name : "";
    return <ClassQuestions own={own} task={task} name={name} />;
  }
  remember(`token.${task.table.id}`, task.table.token);
  return <Table path={[task.table.id]} />;
}

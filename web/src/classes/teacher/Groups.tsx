// The round as it is being played.
import { useEffect, useRef, useState } from "preact/hooks";
import { movePupil } from "../../api/classes";
import type { Schemas } from "../../api/types";
import { verbatim } from "../../device/verbatim";
import { listOf, t } from "../../texts";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/work";
import { Bar } from "../parts";
import { isForGroups } from "../words";
import { type Teaching, useTeaching } from "./teaching";

type Group = Schemas["Group"];

/** Seconds without a move. */
const STUCK_AFTER = 45;
const TICK = 5000;

/** The server's time, which goes on between its answers. */
function useServerTime(now: number): number {
  const told = useRef({ now, at: performance.now() });
  if (told.current.now !== now) told.current = { now, at: performance.now() };
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK);
    return () => clearInterval(timer);
  }, []);
  return now + (performance.now() - told.current.at) / 1000;
}

const nameIn = ({ pupils }: Teaching["view"], id: string | null) =>
  verbatim(pupils.find((pupil) => pupil.id === id)?.name ?? "") || t("class.computer");

export function Groups(props: Teaching) {
  const { view, pulse, reload } = props;
  const [moving, setMoving] = useState<string>();
  const now = useServerTime(view.now);
  const groups = view.groups.map((group) => {
    const newer = pulse?.tables.find(({ id }) => id === group.table.id);
    return newer && newer.updated_at >= group.table.updated_at ? { ...group, table: newer } : group;
  });
  // Only the whole overview tells who has come or gone.
  useEffect(() => {
    const isNews = ({ table }: Group) =>
      pulse?.tables.some(({ id, revision }) => id === table.id && revision > table.revision);
    if (view.groups.some(isNews)) reload();
  }, [pulse]);
  const done = groups.filter(({ table }) => table.status !== "playing").length;
  const onMove = view.round && isForGroups(view.round.plan) ? setMoving : undefined;
  return (
    <>
      <p class="quiet">
        {t("class.tables_done", { done, of: groups.length })} {onMove && t("class.move_line")}
      </p>
      <ul class="plain teacher-groups">
        {groups.map((group) => (
          <TableCard key={group.table.id} {...{ view, group, now, onMove }} />
        ))}
      </ul>
      {moving && <Moving {...props} pupil={moving} onClose={() => setMoving(undefined)} />}
    </>
  );
}

interface CardProps {
  view: Teaching["view"];
  group: Group;
  now: number;
  onMove?(pupil: string): void;
}

function TableCard({ view, group: { number, table, seats }, now, onMove }: CardProps) {
  const isOn = table.status === "playing";
  const isStuck = isOn && !view.is_paused && now - table.updated_at > STUCK_AFTER;
  const size = view.round?.size ?? 1;
  const found = table.scores.reduce((sum, score) => sum + score, 0);
  const isPairs = view.round?.plan.game === "concentration";
  const come = isOn ? (isPairs ? found : Math.max(0, ...(table.ensembles ?? []))) : size;
  return (
    <li class={isOn ? "" : "teacher-over"}>
      <h3>
        {t("class.table", { number })} {!isOn && <Icon name="tick" />}
        <span class="unseen">{!isOn && t("lessons.done")}</span>
      </h3>
      <Bar max={size} value={come} label={t("class.table", { number })} />
      <ul class="plain">
        {seats.map(({ pupil, is_here, is_minded }, seat) => {
          const isToMove = isOn && table.to_move === seat;
          const isNext =
            seats.length === 1 && view.pupils.find(({ id }) => id === pupil)?.is_sharing;
          const away = isOn && pupil && !is_here && (isNext ? "waits" : "offline");
          const trouble =
            (isOn && is_minded && "minded") || away || (isToMove && isStuck && "stuck");
          const name = <bdi>{nameIn(view, pupil)}</bdi>;
          return (
            <li key={seat} class={isToMove ? "teacher-to-move" : ""}>
              {pupil && onMove ? (
                <button type="button" aria-haspopup="dialog" onClick={() => onMove(pupil)}>
                  {name}
                </button>
              ) : (
                <span>{name}</span>
              )}
              {trouble && <em>{t(`class.${trouble}`)}</em>}
              <b>{table.scores[seat]}</b>
            </li>
          );
        })}
      </ul>
    </li>
  );
}

function Moving({ pupil, onClose, ...props }: Teaching & { pupil: string; onClose(): void }) {
  const { own, view } = props;
  const { act, error } = useTeaching(props);
  const others = view.groups.filter(
    ({ table, seats }) => table.status === "playing" && seats.every((seat) => seat.pupil !== pupil),
  );
  const to = (number: number) => () =>
    act(() => movePupil(own, view.round?.id ?? "", pupil, number).then(onClose));
  return (
    <Dialog title={t("class.move", { name: nameIn(view, pupil) })} onClose={onClose}>
      <Problem error={error} />
      {others.map(({ number, seats }) => (
        <button key={number} type="button" class="button moment" onClick={to(number)}>
          <span>
            <b>{t("class.table", { number })}:</b>{" "}
            {listOf(seats.map((seat) => nameIn(view, seat.pupil)))}
            <span class="quiet">
              {t(seats.some((seat) => !seat.pupil) ? "class.takes_seat" : "class.starts_again")}
            </span>
          </span>
        </button>
      ))}
      <button
        type="button"
        class="button"
        onClick={to(1 + Math.max(0, ...view.groups.map(({ number }) => number)))}
      >
        <Icon name="plus" />
        {t("class.new_table")}
      </button>
    </Dialog>
  );
}

export function Questioned({ view: { pupils, round } }: Teaching) {
  const size = round?.size ?? 1;
  const taking = pupils.filter(({ answered }) => answered !== null);
  const done = taking.filter(({ answered }) => answered === size).length;
  return (
    <>
      <p class="quiet">{t("class.pupils_done", { done, of: taking.length })}</p>
      <ul class="plain teacher-groups">
        {pupils.map(
          ({ id, name, answered, is_present }) =>
            answered !== null && (
              <li key={id} class={answered === size ? "teacher-over" : ""}>
                <span>
                  <bdi>{verbatim(name)}</bdi>{" "}
                  {answered < size && !is_present && <em>{t("class.offline")}</em>}
                </span>
                <Bar max={size} value={answered} label={name} />
              </li>
            ),
        )}
      </ul>
    </>
  );
}

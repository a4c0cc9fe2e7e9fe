import { useEffect, useState } from "preact/hooks";
import { forgetTable, listTables, takeSeatBack } from "../api/tables";
import type { TableSummary } from "../api/types";
import { watchStored } from "../device/storage";
import { go } from "../router";
import { catalogue, t } from "../texts";
import { Confirm } from "../ui/Confirm";
import { edition } from "../ui/edition";
import { Icon, IconButton } from "../ui/Icon";
import { playerNames } from "../ui/players";
import { Problem, useAction, useLoad } from "../ui/work";
import { isOver, isToContinue, scoreOf, variantOf } from "./summary";

/** The games that this browser can go on with, or has yet to see the end of. */
export function Unfinished() {
  const tables = useLoad(listTables);
  useEffect(() => watchStored("players", tables.reload), []);
  const [toForget, setToForget] = useState<string | null>(null);
  const [last] = useState(edition.lastTables);
  const listed = (tables.data ?? (tables.error ? undefined : last))?.filter(isToContinue);
  if (!listed?.length) return <Problem error={tables.error} />;
  return (
    <section class="panel stack">
      <h2>{t("home.continue")}</h2>
      <ul class="plain unfinished">
        {listed.map((table) => (
          <li key={table.id}>
            <a href={`#/table/${table.id}`}>
              <Icon name="play" />
              <Summary table={table} />
            </a>
            <IconButton
              icon="bin"
              label={t("home.forget", { game: t(`game.${table.game}`) })}
              onClick={() => setToForget(table.id)}
            />
            {table.lost.map((seat) => (
              <LostSeat key={seat} table={table} seat={seat} />
            ))}
          </li>
        ))}
      </ul>
      {toForget && (
        <Confirm
          action={t("home.remove")}
          question={t("home.forget_sure")}
          onConfirm={() => forgetTable(toForget).then(tables.reload)}
          onClose={() => setToForget(null)}
        />
      )}
    </section>
  );
}

function Summary({ table }: { table: TableSummary }) {
  const { game, seats, invite, updated_at } = table;
  const when = new Intl.DateTimeFormat(catalogue.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const open = seats.filter(({ kind }) => kind === "open").length;
  return (
    <span class="summary">
      <span>
        <b>{t(`game.${game}`)}</b> <span class="quiet when">{when.format(updated_at * 1000)}</span>
      </span>{" "}
      {isOver(table) && <b>{t("home.unseen")}</b>}{" "}
      <span class="standing">
        {playerNames(seats).map((name, seat) => {
          const score = scoreOf(table, seat);
          return (
            seats[seat]?.kind !== "open" && (
              <span key={seat}>
                <bdi>{name}</bdi>
                {score && `: ${score}`}{" "}
              </span>
            )
          );
        })}
        {open > 0 && <span>{t("home.open_seats", { count: open })}</span>}
      </span>{" "}
      <span class="quiet">
        {variantOf(table)}
        {invite && !isOver(table) && !edition.isPocket && (
          <>
            {" · "}
            <span class="code">
              {t("lobby.code")} <span translate={false}>{invite}</span>
            </span>
          </>
        )}
      </span>
    </span>
  );
}

function LostSeat({ table: { id, seats }, seat }: { table: TableSummary; seat: number }) {
  const { run, busy, error } = useAction();
  const takeBack = () => takeSeatBack(id, seat).then(() => go(`/table/${id}`));
  return (
    <div class="lost-seat stack">
      <p>{t("lobby.lost", { name: playerNames(seats)[seat] ?? "" })}</p>
      <Problem error={error} />
      <button type="button" class="button" aria-disabled={busy} onClick={() => run(takeBack)}>
        {t("lobby.take_back")}
      </button>
    </div>
  );
}

import "./unfinished.css";
import { useEffect, useState } from "preact/hooks";
import { forgetTable, listTables, takeSeatBack } from "../api/tables";
import type { TableSummary } from "../api/types";
import { watchStored } from "../device/storage";
import { rosterChange } from "../progress/profiles";
import { go } from "../router";
import { catalogue, t } from "../texts";
import { Confirm } from "../ui/Confirm";
import { edition } from "../ui/edition";
import { Icon, IconButton } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import { playerNames } from "../ui/players";
import { type Loading, Problem, useAction, useLoad } from "../ui/work";
import { Portrait } from "./Portrait";
import { isOver, isToContinue, standings, variantOf } from "./summary";

/** The games that this browser can go on with, or has yet to see the end of. */
export function useUnfinished(): Loading<TableSummary[]> {
  const tables = useLoad(listTables);
  useEffect(() => watchStored("players", tables.reload), []);
  // A player's seats follow their name and animal.
  useEffect(() => rosterChange.watch(tables.reload), []);
  const [last] = useState(edition.lastTables);
  const listed = tables.data ?? (tables.error ? undefined : last);
  return { ...tables, data: listed?.filter(isToContinue) };
}

export function Unfinished({ tables, reload }: { tables: TableSummary[]; reload(): void }) {
  const [toForget, setToForget] = useState<string | null>(null);
  return (
    <>
      <ul class="plain unfinished">
        {tables.map((table) => (
          <li key={table.id}>
            <a href={`#/table/${table.id}`}>
              <span class="unfinished-art">
                <Picture name={pictureOf(table)} />
                <Icon name="play" />
              </span>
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
          onConfirm={() => forgetTable(toForget).then(reload)}
          onClose={() => setToForget(null)}
        />
      )}
    </>
  );
}

function pictureOf({ game, mode }: TableSummary): string {
  if (mode === "little" || mode === "together") return "door-little";
  return game === "concerto" ? "violin" : "QH";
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
      <b>{t(isOver(table) ? "home.unseen" : "home.go_on", { game: t(`game.${game}`) })}</b>{" "}
      <span class="standing">
        {standings(table).map(({ players, words, count }, side) => (
          <span key={side}>
            {players.map((player) => (
              <Portrait key={player.colour} player={player} />
            ))}
            <bdi>{words}</bdi> <b aria-hidden="true" data-count={count} />
          </span>
        ))}
        {open > 0 && <span>{t("home.open_seats", { count: open })}</span>}
      </span>{" "}
      <span class="quiet">
        {isOver(table) && `${t(`game.${game}`)} · `}
        {variantOf(table)}
        {invite && !isOver(table) && !edition.isPocket && (
          <>
            {" · "}
            <span class="code">
              {t("lobby.code")} <span translate={false}>{invite}</span>
            </span>
          </>
        )}
        {` · ${when.format(updated_at * 1000)}`}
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

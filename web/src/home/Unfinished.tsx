import { useState } from "preact/hooks";
import { forgetTable, listTables } from "../api/tables";
import { catalogue, t } from "../texts";
import { Confirm } from "../ui/Confirm";
import { Icon, IconButton } from "../ui/Icon";
import { playerNames } from "../ui/players";
import { Problem, useLoad } from "../ui/work";

/** The games that this browser can go on with. */
export function Unfinished() {
  const tables = useLoad(listTables);
  const [toForget, setToForget] = useState<string | null>(null);
  const unfinished = tables.data?.filter(({ status }) => ["waiting", "playing"].includes(status));
  if (!unfinished?.length) return <Problem error={tables.error} />;
  const when = new Intl.DateTimeFormat(catalogue.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <section class="panel stack">
      <h2>{t("home.continue")}</h2>
      <ul class="plain unfinished">
        {unfinished.map(({ id, game, seats, scores, updated_at }) => {
          const standing = playerNames(seats).map((name, seat) => `${name} ${scores[seat] ?? 0}`);
          return (
            <li key={id}>
              <a href={`#/table/${id}`}>
                <Icon name="play" />
                <span>
                  <b>{t(`game.${game}`)}</b>{" "}
                  <span class="quiet">{when.format(updated_at * 1000)}</span>
                  <br />
                  {standing.join(" · ")}
                </span>
              </a>
              <IconButton
                icon="bin"
                label={t("home.forget", { game: t(`game.${game}`) })}
                onClick={() => setToForget(id)}
              />
            </li>
          );
        })}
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

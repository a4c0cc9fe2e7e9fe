import "./lobby.css";
import { useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import { joinTable } from "../api/tables";
import { recall, remember } from "../device/storage";
import { rememberCode, sitDown, tableOfCode, tokenFor } from "../device/tokens";
import { profilesFor } from "../progress/profiles";
import { go } from "../router";
import { t } from "../texts";
import { LONGEST_NAME } from "../ui/players";
import { Screen } from "../ui/Screen";
import { Problem, useAction } from "../ui/work";
import { useWayBack } from "./wayBack";

const codeOf = (error: unknown) => (error instanceof ApiError ? error.code : "");
const fullTableOf = (error: unknown) =>
  codeOf(error) === "table_full" && (error as ApiError).details.id;

/** At `#/join/<code>/also`, one more player joins on a device that has a seat already. */
export function JoinScreen({ path: [linked = "", also] }: { path: string[] }) {
  const [invite, setInvite] = useState(linked);
  const [asksForCode, setAsksForCode] = useState(!linked);
  const [name, setName] = useState(also ? "" : recall("name", ""));
  const { run, error } = useAction();
  const fullTable = fullTableOf(error);
  if (useWayBack(also ? "" : linked)) return null;

  const join = async () => {
    const known = !also && tableOfCode(invite);
    if (known) return go(`/table/${known}`, { replace: true });
    const player = name.trim() || undefined;
    // The profile with no name is that of the device's first player.
    const [profile] = also && !player ? [] : await profilesFor([player ?? ""]);
    try {
      const admission = await joinTable({ invite, name: player, profile });
      if (!also) remember("name", name);
      rememberCode(invite, admission.id);
      sitDown(admission, { replace: true });
    } catch (refusal) {
      if (codeOf(refusal) === "unknown_invite") setAsksForCode(true);
      // The last seat may be this browser's own, if the answer to an earlier try was lost.
      const id = fullTableOf(refusal);
      if (!id || also || !(await tokenFor(`${id}`))) throw refusal;
      go(`/table/${id}`, { replace: true });
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run(join);
  };

  return (
    <Screen
      title={t(linked ? "lobby.invited" : "nav.join")}
      back={also ? `/table/${tableOfCode(linked)}` : "/"}
    >
      <form class="panel stack narrow" onSubmit={submit}>
        {asksForCode ? (
          <label class="field">
            {t("lobby.code")}
            <input
              class="code-field"
              required
              value={invite}
              maxLength={20}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              onInput={(event) => setInvite(event.currentTarget.value)}
            />
          </label>
        ) : (
          <p>{t("lobby.invited_line")}</p>
        )}
        <label class="field">
          {t("lobby.your_name")}
          <input
            value={name}
            maxLength={LONGEST_NAME}
            autocomplete="nickname"
            enterKeyHint="go"
            dir="auto"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <Problem error={error} />
        {codeOf(error) === "table_full" && <p>{t("lobby.full_line")}</p>}
        <button type="submit" class={`button ${fullTable ? "" : "primary"}`}>
          {t("lobby.join")}
        </button>
        {fullTable && (
          <a class="button primary" href={`#/table/${fullTable}`}>
            {t("lobby.watch")}
          </a>
        )}
      </form>
    </Screen>
  );
}

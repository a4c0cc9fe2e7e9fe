import "./lobby.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../api/errors";
import { joinTable } from "../api/tables";
import type { Admission } from "../api/types";
import { recall, remember } from "../device/storage";
import { plainCode, rememberCode, sitDown, tableOfCode, tokenToBe } from "../device/tokens";
import { AnimalChoice } from "../home/Portrait";
import {
  giveAnimal,
  knownPlayer,
  profilesFor,
  usePlayerName,
  usePlayers,
} from "../progress/profiles";
import { go } from "../router";
import { t } from "../texts";
import { type Animal, LONGEST_NAME } from "../ui/players";
import { Screen } from "../ui/Screen";
import { Busy, Problem, useAction } from "../ui/work";
import { keepAsking } from "./asking";
import { pathForClass, readPasted } from "./pasted";
import { Question } from "./Question";
import { useWayBack } from "./wayBack";

const codeOf = (error: unknown) => (error instanceof ApiError ? error.code : "");
const fullTableOf = (error: unknown) =>
  codeOf(error) === "table_full" && (error as ApiError).details.id;

/** At `#/join/<code>/also/<seat>`, one more player joins on a device that has a seat already. */
export function JoinScreen({ path: [linked = "", also, seat] }: { path: string[] }) {
  const [typed, setTyped] = useState(linked);
  const [asksForCode, setAsksForCode] = useState(!linked);
  const [name, setName] = usePlayerName(also ? "" : recall("name", ""), !also);
  usePlayers(); // a linked browser may have renamed this player
  const [tapped, setTapped] = useState<Animal>();
  // The profile with no name is that of the device's first player.
  const hasProfile = !also || !!name.trim();
  const animal = tapped ?? (hasProfile ? knownPlayer(name)?.animal : undefined);
  /** A player at the table who has the name that was typed. */
  const [namesake, setNamesake] = useState("");
  /** Set while the host is being asked. */
  const [waiting, setWaiting] = useState<AbortController | null>(null);
  useEffect(() => () => waiting?.abort(), [waiting]);
  const { run, busy, error } = useAction();
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  const fullTable = fullTableOf(error);
  const isOnWayBack = useWayBack(also ? "" : linked);

  const join = async (isMe?: boolean) => {
    const { invite, path = pathForClass(invite, name) } = readPasted(typed);
    if (path) return go(path, { replace: true });
    const player = name.trim() || undefined;
    const [profile] = hasProfile ? await profilesFor([player ?? ""]) : [];
    if (profile && tapped) await giveAnimal(profile, tapped);
    const wish = {
      invite,
      name: player,
      profile,
      animal,
      also: !!also,
      seat: seat ? Number(seat) : null,
      is_me: isMe,
      token: tokenToBe(["join", plainCode(invite), also, seat]),
    };
    let admission: Admission | null = null;
    try {
      admission = await joinTable(wish);
    } catch (refusal) {
      const code = codeOf(refusal);
      if (code === "unknown_invite") setAsksForCode(true);
      if (code === "name_taken") return setNamesake(`${(refusal as ApiError).details.name}`);
      if (code !== "host_asked") {
        if (code !== "offline") setNamesake("");
        throw refusal;
      }
      const giveUp = new AbortController();
      if (!isShown.current) giveUp.abort();
      setWaiting(giveUp);
      admission = await keepAsking(wish, giveUp.signal).finally(() => {
        setWaiting(null);
        setNamesake("");
      });
    }
    if (!admission) return;
    if (!also) remember("name", name);
    rememberCode(invite, admission.id);
    if (isShown.current) sitDown(admission, { replace: true });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run(join);
  };

  const form = (
    <form class="panel stack narrow" onSubmit={submit}>
      {asksForCode ? (
        <label key="code" class="field">
          {t("lobby.code")}
          <input
            class="code-field"
            required
            value={typed}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={({ currentTarget: field, inputType }) => {
              const pasted = inputType === "insertFromPaste" && readPasted(field.value).invite;
              if (pasted) field.value = pasted;
              setTyped(field.value);
            }}
          />
        </label>
      ) : (
        <p>{t("lobby.invited_line")}</p>
      )}
      <label key="name" class="field">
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
      <AnimalChoice value={animal} onChange={setTapped} />
      <Problem error={error} />
      {fullTable && <p>{t("lobby.full_line")}</p>}
      <button type="submit" class={`button ${fullTable ? "" : "primary"}`} aria-disabled={busy}>
        {t("lobby.join")}
      </button>
      {fullTable && (
        <a class="button primary" href={`#/table/${fullTable}`}>
          {t("lobby.watch")}
        </a>
      )}
      <Busy when={busy} />
    </form>
  );
  const question = waiting ? (
    <Question
      key="waiting"
      words={t("lobby.asking", { name: namesake })}
      answers={{
        "lobby.give_up": () => waiting.abort(),
        "lobby.as_other": () => {
          waiting.abort();
          setName("");
        },
      }}
    />
  ) : (
    <Question
      key="namesake"
      words={t("lobby.is_that_you", { name: namesake })}
      busy={busy}
      error={error}
      answers={{
        "lobby.is_me": () => run(() => join(true)),
        "lobby.not_me": () => run(() => join(false)),
        "ui.cancel": () => setNamesake(""),
      }}
    />
  );
  return (
    <Screen
      title={t(linked ? "lobby.invited" : "nav.join")}
      back={also ? `/table/${tableOfCode(linked)}` : "/"}
    >
      {isOnWayBack ? <Busy when /> : namesake ? question : form}
    </Screen>
  );
}

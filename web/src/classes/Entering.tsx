// How a browser gets a token for a class: by its code, a pupil's card, or the teacher's link.
import { useEffect, useRef, useState } from "preact/hooks";
import { classNow, doorOf, joinClass, type Key, showCard, stopAsking } from "../api/classes";
import { ApiError } from "../api/errors";
import type { Schemas } from "../api/types";
import { keepClass, keptClass, pathOf, type Role } from "../device/classKeys";
import { remember } from "../device/storage";
import { tokenToBe } from "../device/tokens";
import { verbatim } from "../device/verbatim";
import { takeTypedName } from "../lobby/pasted";
import { go } from "../router";
import { catalogue, t } from "../texts";
import { Picture } from "../ui/Picture";
import { Screen } from "../ui/Screen";
import { Loaded, Problem, useAction, useLoad } from "../ui/work";
import { CodeForm } from "./Hub";
import { NameForm } from "./parts";
import { isShutOut } from "./useClass";

const ASK_EVERY = 2000;

function enter(role: Role, key: Key, name?: string): void {
  keepClass(role, key, name);
  remember("attempt", null);
  go(pathOf(role, key.id), { replace: true });
}

/** With `also`, one more pupil joins on a device that has one. */
export function Entering({ code, also }: { code: string; also: boolean }) {
  const door = useLoad(async () => {
    const found = await doorOf(code);
    const own = !also && keptClass("pupil", found.id);
    const isIn = own && (await classNow(own).then(Boolean, (error) => !isShutOut(error)));
    if (own && isIn) enter("pupil", own, found.name);
    return isIn ? null : found;
  });
  const { data, error } = door;
  const isWrong = error instanceof ApiError && error.code === "unknown_class_code";
  return (
    <Screen title={verbatim(data?.name ?? "") || t("class.title")} back="/class">
      {isWrong ? (
        <div class="panel stack narrow">
          <Problem error={error} />
          <CodeForm start={code} />
        </div>
      ) : (
        <Loaded from={door}>
          {(found) => found && <Door door={found} code={code} also={also} onRetry={door.reload} />}
        </Loaded>
      )}
    </Screen>
  );
}

function Door(props: { door: Schemas["Door"]; code: string; also: boolean; onRetry(): void }) {
  const { door, code, also } = props;
  const { run, busy, error } = useAction();
  const [awaited, setAwaited] = useState("");
  const tries = useRef(0);
  useEffect(() => () => void tries.current++, []);

  const join = (name: string) =>
    run(async () => {
      const own = ++tries.current;
      const token =
        (also && keptClass("pupil", door.id)?.token) || tokenToBe(["pupil", code, name]);
      try {
        for (let isWaiting = false; own === tries.current; isWaiting = true) {
          const answer = await joinClass({ code, name, token }).catch((failure) => {
            if (!(isWaiting && failure.code === "offline")) throw failure;
          });
          if (own !== tries.current) break;
          if (answer && "token" in answer) return enter("pupil", answer, door.name);
          setAwaited(name);
          await new Promise((again) => setTimeout(again, ASK_EVERY));
        }
        await stopAsking(code);
      } finally {
        setAwaited("");
      }
    });
  useEffect(() => {
    const typed = takeTypedName();
    if (typed) join(typed);
  }, []);

  if (awaited) {
    const giveUp = () => {
      tries.current++;
      setAwaited("");
    };
    return (
      <div class="panel stack narrow class-waiting">
        <Picture name="bot-gentle-thinking" />
        <p role="status">{t("class.asking", { name: verbatim(awaited) })}</p>
        <p class="quiet">{t("class.other_namesake", { name: verbatim(awaited) })}</p>
        <button type="button" class="button" onClick={giveUp}>
          {t("ui.cancel")}
        </button>
      </div>
    );
  }
  if (!door.is_open) {
    return (
      <div class="panel stack narrow">
        <p>{t("error.door_closed")}</p>
        <button type="button" class="button" onClick={props.onRetry}>
          {t("ui.try_again")}
        </button>
      </div>
    );
  }
  return (
    <>
      <Problem error={error} />
      {door.names.length > 0 && (
        <section class="stack">
          <h2>{t("class.tap_name")}</h2>
          <ul class="plain class-names">
            {[...door.names].sort(new Intl.Collator(catalogue.language).compare).map((name) => (
              <li key={name}>
                <button
                  type="button"
                  class="button"
                  aria-disabled={busy}
                  onClick={() => join(name)}
                >
                  <bdi>{verbatim(name)}</bdi>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <div class="panel narrow">
        <NameForm
          label={t(door.names.length ? "class.not_listed" : "class.first_name")}
          action={t("lobby.join")}
          busy={busy}
          onName={join}
        />
      </div>
    </>
  );
}

function Opening({ work }: { work(): Promise<void> }) {
  return (
    <Screen title={t("class.title")} back="/class">
      <Loaded from={useLoad(work)}>{() => null}</Loaded>
    </Screen>
  );
}

export const ByCard = ({ link }: { link: string }) => (
  <Opening work={async () => enter("pupil", await showCard(link, tokenToBe(["card", link])))} />
);

export function ByKey(key: Key) {
  const work = async () => {
    const found = await classNow(key);
    if (found.role !== "teacher") throw new ApiError("not_teacher");
    enter("teacher", key, found.name);
  };
  return <Opening work={work} />;
}

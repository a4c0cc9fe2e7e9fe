// Small pieces that the screens of a class share.
import { useState } from "preact/hooks";
import { type Key, tableToken } from "../api/classes";
import { ApiError } from "../api/errors";
import { remember } from "../device/storage";
import { ReviewScreen } from "../review/ReviewScreen";
import { t } from "../texts";
import { useAfter } from "../ui/after";
import { LONGEST_NAME } from "../ui/players";
import { Screen } from "../ui/Screen";
import { Loaded, Problem, useLoad } from "../ui/work";

interface Naming {
  label: string;
  action: string;
  busy: boolean;
  start?: string;
  onName(name: string): void;
}

export function NameForm({ label, action, busy, start = "", onName }: Naming) {
  const [name, setName] = useState(start);
  const submit = (event: Event) => {
    event.preventDefault();
    onName(name.trim());
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {label}
        <input
          required
          pattern=".*\S.*"
          value={name}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          enterKeyHint="go"
          dir="auto"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}

/** In two halves, which a child can hold in mind one at a time. */
export function BigCode({ code }: { code: string }) {
  const halves = [code.slice(0, 4), code.slice(4)];
  return (
    <p class="class-code" translate={false}>
      <span class="unseen">{`${t("class.code")}: ${[...code].join(" ")}`}</span>
      {halves.map((half) => (
        <b key={half} aria-hidden="true">
          {half}
        </b>
      ))}
    </p>
  );
}

export function Bar({ value, max, label }: { value: number; max: number; label: string }) {
  return (
    <span
      class="class-bar"
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <i style={{ translate: `${(100 * value) / max - 100}%` }} />
    </span>
  );
}

const SAY_OFFLINE_AFTER = 3000;

/** What is shown stays, so a lost link is only a note. */
export function Trouble({ error }: { error: unknown }) {
  const isOffline = error instanceof ApiError && error.code === "offline";
  const isLasting = useAfter(SAY_OFFLINE_AFTER, isOffline);
  if (!isOffline) return <Problem error={error} />;
  return isLasting ? (
    <p class="notice" role="status">
      {t("table.reconnecting")}
    </p>
  ) : null;
}

export function ClassReview({ own, path, back }: { own: Key; path: string[]; back: string }) {
  const [table = ""] = path;
  const admitted = useLoad(async () =>
    remember(`token.${table}`, (await tableToken(own, table)).token),
  );
  if (admitted.data !== undefined) return <ReviewScreen path={path} back={back} />;
  return (
    <Screen title={t("review.title")} back={back}>
      <Loaded from={admitted}>{() => null}</Loaded>
    </Screen>
  );
}

import { useMemo } from "preact/hooks";
import type { Key } from "../../api/classes";
import type { TeachersPulse } from "../../api/classFeed";
import { ApiError } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { useAction } from "../../ui/work";

/** What each part of the teacher's screen is given. */
export interface Teaching {
  own: Key;
  view: Schemas["Overview"];
  pulse?: TeachersPulse;
  reload(): void;
}

/** `act` does one thing to the class at a time, and then asks how it stands. */
export function useTeaching({ view, reload }: Teaching) {
  const { run, busy, error: failure } = useAction();
  const viewThen = useMemo(() => view, [failure]);
  const code = failure instanceof ApiError && view !== viewThen && failure.code;
  const isPast =
    code === "offline" || (code === "nobody_present" && view.pupils.some((one) => one.is_present));
  const error = isPast ? undefined : failure;
  return { busy, error, act: (action: () => Promise<unknown>) => run(() => action().then(reload)) };
}

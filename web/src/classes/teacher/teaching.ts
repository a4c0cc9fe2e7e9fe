import type { Key } from "../../api/classes";
import type { TeachersPulse } from "../../api/classFeed";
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
export function useTeaching({ reload }: Teaching) {
  const { run, busy, error } = useAction();
  return { busy, error, act: (action: () => Promise<unknown>) => run(() => action().then(reload)) };
}

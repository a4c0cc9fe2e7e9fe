import { useEffect, useRef, useState } from "preact/hooks";
import { classNow, type Key } from "../api/classes";
import { followClass } from "../api/classFeed";
import { ApiError } from "../api/errors";

const AGAIN_AFTER = 3000;

/** The class is deleted, or this token has no part in it any more. */
export const isShutOut = (error: unknown): boolean =>
  error instanceof ApiError && ["no_class", "not_in_class"].includes(error.code);

export interface Followed<View, Pulse> {
  /** The last that came. It stays while the server is out of reach. */
  data?: View;
  pulse?: Pulse;
  error?: unknown;
  reload(): void;
}

/** A class as this token sees it, kept up to date. One request is under way at a time. */
export function useClass<View, Pulse = never>(key: Key): Followed<View, Pulse> {
  const [state, setState] = useState<{ data?: View; error?: unknown }>({});
  const [pulse, setPulse] = useState<Pulse>();
  const ask = useRef(() => {});
  useEffect(() => {
    let [isAsking, isStale, isOver] = [false, false, false];
    let retry: number | undefined;
    const end = () => {
      isOver = true;
      clearTimeout(retry);
      stopFollowing();
    };
    ask.current = async () => {
      isStale = true;
      if (isAsking) return;
      isAsking = true;
      clearTimeout(retry);
      while (isStale && !isOver) {
        isStale = false;
        try {
          const data = (await classNow(key)) as View;
          if (!isOver) setState({ data });
        } catch (error) {
          if (isOver) break;
          setState((was) => (isShutOut(error) ? { error } : { ...was, error }));
          if (isShutOut(error)) end();
          else retry = setTimeout(ask.current, AGAIN_AFTER);
        }
      }
      isAsking = false;
    };
    const stopFollowing = followClass(key, { onChange: ask.current, onPulse: setPulse });
    ask.current();
    return end;
  }, [key.id, key.token]);
  return { ...state, pulse, reload: () => ask.current() };
}

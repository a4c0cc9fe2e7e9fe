import { useEffect, useState } from "preact/hooks";

/** True once `state` has been one and the same truthy value for this many milliseconds. */
export function useAfter(time: number, state: string | boolean): boolean {
  const [lasted, setLasted] = useState<string | boolean>(false);
  useEffect(() => {
    if (!state) return;
    const timer = setTimeout(() => setLasted(state), time);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [time, state]);
  return !!state && lasted === state;
}

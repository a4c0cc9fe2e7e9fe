import { useLayoutEffect, useState } from "preact/hooks";
import { tableOfCode } from "../device/tokens";
import { go } from "../router";

/** A code that this browser has used leads straight to its table. True while it does. */
export function useWayBack(code: string): boolean {
  const [id] = useState(() => tableOfCode(code));
  useLayoutEffect(() => {
    if (id) go(`/table/${id}`, { replace: true });
  }, []);
  return !!id;
}

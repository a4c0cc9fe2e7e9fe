import { ApiError } from "../api/errors";
import { createTable, freshToken } from "../api/tables";
import type { Admission, NewTable } from "../api/types";
import { go } from "../router";
import { recall, remember } from "./storage";

/** Keep the token that a route gave, and go to its table. */
export function sitDown({ id, token }: Admission, { replace = false } = {}): void {
  remember(`token.${id}`, token);
  go(`/table/${id}`, { replace });
}

export async function startTable(table: NewTable): Promise<void> {
  sitDown(await createTable(table));
}

/**
 * This browser's token for a table, or null for an onlooker. A kept token knows nothing of seats
 * that the browser has gained since, so it serves only when no new one can be had.
 */
export async function tokenFor(id: string): Promise<string | null> {
  try {
    const { token } = await freshToken(id);
    remember(`token.${id}`, token);
    return token;
  } catch (error) {
    const kept = recall<string | null>(`token.${id}`, null);
    if (kept || (error instanceof ApiError && error.status === 403)) return kept;
    throw error;
  }
}

// People come back by the link that they were sent, so a code goes on leading to its table.
const codeKey = (code: string) => `code.${code.toUpperCase().replace(/[\s-]/g, "")}`;
export const rememberCode = (code: string, id: string): void => remember(codeKey(code), id);

/** Empty if the code is new to this browser, or its seat has moved away. */
export function tableOfCode(code: string): string {
  const id = recall(codeKey(code), "");
  return recall(`token.${id}`, "") && id;
}

/** This token's last seat has moved. Another tab may have kept a newer one, which stays. */
export function forgetToken(id: string, token: string | null): void {
  if (recall(`token.${id}`, null) === token) remember(`token.${id}`, null);
}

import { ApiError } from "../api/errors";
import { createTable, freshToken } from "../api/tables";
import type { Admission, NewTable } from "../api/types";
import { go } from "../router";
import { recall, remember } from "./storage";

/** Keep the token that a route gave, and go to its table. */
export function sitDown({ id, token }: Admission, { replace = false } = {}): void {
  remember(`token.${id}`, token);
  remember("attempt", null);
  go(`/table/${id}`, { replace });
}

/**
 * The token that a request for a seat is to be given. It stays the same until a table is opened,
 * over a reload too, so the server knows a second try after a lost answer and does nothing twice.
 */
export function tokenToBe(request: unknown): string {
  const what = JSON.stringify(request);
  const last = recall<{ what?: string; token?: string }>("attempt", {});
  if (last.what === what && last.token) return last.token;
  const bytes = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24)));
  const token = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_");
  remember("attempt", { what, token });
  return token;
}

export async function startTable(table: NewTable, { replace = false } = {}): Promise<void> {
  sitDown(await createTable({ ...table, token: tokenToBe(table) }), { replace });
}

export const keptToken = (id: string) => recall<string | null>(`token.${id}`, null);

/**
 * This browser's token for a table, or null for an onlooker. A kept token knows nothing of seats
 * that the browser has gained since, so it serves only when no new one can be had.
 */
export async function tokenFor(id: string): Promise<string | null> {
  remember("attempt", null);
  try {
    const { token } = await freshToken(id);
    remember(`token.${id}`, token);
    return token;
  } catch (error) {
    const kept = keptToken(id);
    if (kept || (error instanceof ApiError && error.status === 403)) return kept;
    throw error;
  }
}

export const plainCode = (code: string): string => code.toUpperCase().replace(/[\s-]/g, "");

// People come back by the link that they were sent, so a code goes on leading to its table.
export function rememberCode(code: string, id: string): void {
  remember(`code.${plainCode(code)}`, id);
  remember(`invite.${id}`, plainCode(code));
}

/** Empty unless this browser has had a seat at the table. */
export const codeOfTable = (id: string): string => recall(`invite.${id}`, "");

/** Empty if the code is new to this browser. */
export const tableOfCode = (code: string): string => recall(`code.${plainCode(code)}`, "");

/** This token's last seat has moved. Another tab may have kept a newer one, which stays. */
export function forgetToken(id: string, token: string | null): void {
  if (keptToken(id) === token) remember(`token.${id}`, null);
}

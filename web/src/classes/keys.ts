// The classes that this browser has a token for.
import type { Key } from "../api/classes";
import { forget, keysAfter, recall, remember } from "../device/storage";

export type Role = "teacher" | "pupil";

export interface Kept extends Key {
  name: string;
}

export const keptClass = (role: Role, id: string) =>
  recall<Kept | null>(`class.${role}.${id}`, null);

export const keptClasses = (role: Role): Kept[] =>
  keysAfter(`class.${role}.`).flatMap((id) => keptClass(role, id) ?? []);

export function keepClass(role: Role, { id, token }: Key, name = ""): void {
  remember(`class.${role}.${id}`, { id, token, name });
}

export const forgetClass = (role: Role, id: string) => forget(`class.${role}.${id}`);

export const pathOf = (role: Role, id: string) =>
  role === "teacher" ? `/class/teach/${id}` : `/class/${id}`;

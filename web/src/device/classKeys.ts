// The classes that this browser has a token for.
import type { Key } from "../api/classes";
import { forget, keysAfter, recall, remember } from "./storage";

export type Role = "teacher" | "pupil";

export interface Kept extends Key {
  name: string;
  /** When it was last opened here. */
  at: number;
}

export const keptClass = (role: Role, id: string) =>
  recall<Kept | null>(`class.${role}.${id}`, null);

export const keptClasses = (role: Role): Kept[] =>
  keysAfter(`class.${role}.`).flatMap((id) => keptClass(role, id) ?? []);

export function keepClass(role: Role, { id, token }: Key, name = ""): void {
  remember(`class.${role}.${id}`, { id, token, name, at: Date.now() });
}

export const forgetClass = (role: Role, id: string) => forget(`class.${role}.${id}`);

export const pathOf = (role: Role, id: string) =>
  role === "teacher" ? `/class/teach/${id}` : `/class/${id}`;

const LESSON = 3 * 60 * 60 * 1000;

/** The class that was open here a short while ago, if any. */
export const recentClass = () =>
  (["teacher", "pupil"] as const)
    .flatMap((role) => keptClasses(role).map((kept) => ({ ...kept, path: pathOf(role, kept.id) })))
    .filter(({ at }) => at > Date.now() - LESSON)
    .sort((one, other) => other.at - one.at)[0];

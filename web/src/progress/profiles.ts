// A name typed on this device is a player's profile, made the first time it is used.
import { listProfiles, pickProfiles } from "../api/profiles";
import type { Schemas } from "../api/types";

export type Profile = Schemas["Profile"];
export type Progress = Schemas["PlayerProgress"];

export async function profileNames(): Promise<string[]> {
  return (await listProfiles()).map(({ name }) => name).filter(Boolean);
}

/** Each name's profile. Two people of one name, or of none, can't share one: the first has it. */
export async function profilesFor(names: string[]): Promise<(string | undefined)[]> {
  const ids = (await pickProfiles(names)).map(({ id }) => id);
  return ids.map((id, index) => (ids.indexOf(id) === index ? id : undefined));
}

import { download, PATIENT, request } from "./http";
import type { Schemas } from "./types";

const at = (id: string) => ({ params: { path: { profile_id: id } } });

/** The one who played last comes first. */
export const listProfiles = () => request("get", "/api/page/profiles", PATIENT);

/** A name's profile is made the first time that it is asked for. */
export const pickProfiles = (names: string[]) =>
  request("post", "/api/page/profiles", { ...PATIENT, body: { names } });

export const progressOf = (id: string) => request("get", "/api/page/profiles/{profile_id}", at(id));

export const firstRung = () => request("get", "/api/page/ladder");

export const renameProfile = (id: string, name: string) =>
  request("put", "/api/page/profiles/{profile_id}", { ...at(id), body: { name } });

export const setAnimal = (id: string, animal: Schemas["Profile"]["animal"]) =>
  request("put", "/api/page/profiles/{profile_id}/animal", {
    ...at(id),
    ...PATIENT,
    body: { animal },
  });

export const deleteProfile = (id: string) =>
  request("delete", "/api/page/profiles/{profile_id}", at(id));

export const profileAsFile = (id: string, form: "csv" | "json") =>
  download("get", "/api/page/profiles/{profile_id}/export.{form}", {
    params: { path: { profile_id: id, form } },
  });

export const importProfile = (body: File) => request("post", "/api/page/profiles/import", { body });

export const nextStepOf = (id: string) =>
  request("get", "/api/page/profiles/{profile_id}/next", at(id));

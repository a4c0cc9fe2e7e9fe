import { download, PATIENT, request } from "./http";
import type { Schemas } from "./types";

/** A class, and this device's token for it. */
export interface Key {
  id: string;
  token: string;
}

const CLASS = "/api/page/classes/{id}";
/** Dealing may have to wait for its turn. */
const TO_DEAL = { patience: 30_000 };

const at = <More>({ id, token }: Key, more = {} as More) => ({
  ...PATIENT,
  params: { path: { id, ...more } },
  token,
});

export const makeClass = (name: string, token: string) =>
  request("post", "/api/page/classes", { ...PATIENT, body: { name, token } });

export const doorOf = (code: string) =>
  request("post", "/api/page/classes/door", { ...PATIENT, body: { code } });

export const joinClass = (body: Schemas["OwnJoin"]) =>
  request("post", "/api/page/classes/join", { ...PATIENT, body });

export const stopAsking = (code: string) =>
  request("post", "/api/page/classes/give-up", { ...PATIENT, body: { code } });

export const showCard = (code: string, token: string) =>
  request("post", "/api/page/classes/card", { ...PATIENT, body: { code, token } });

export const classNow = (key: Key) => request("get", CLASS, { ...at(key), ...TO_DEAL });

export const tableToken = (key: Key, table: string) =>
  request("post", `${CLASS}/tables/{table}`, at(key, { table }));

export const leaveClass = (key: Key, pupil: string) =>
  request("delete", `${CLASS}/device/{pupil}`, at(key, { pupil }));

export const openHomework = (key: Key, round: string, pupil?: string) =>
  request("post", `${CLASS}/rounds/{round}/task`, {
    ...at(key, { round }),
    params: { path: { id: key.id, round }, query: { pupil } },
  });

export const questionsOf = (key: Key, round: string, pupil: string) =>
  request("get", `${CLASS}/rounds/{round}/questions/{pupil}`, at(key, { round, pupil }));

export const putChosen = (key: Key, round: string, pupil: string, chosen: number[]) =>
  request("put", `${CLASS}/rounds/{round}/questions/{pupil}`, {
    ...at(key, { round, pupil }),
    body: { chosen },
  });

export const questionMedia = (key: Key, round: string, name: string) =>
  download("get", `${CLASS}/rounds/{round}/media/{name}`, {
    ...at(key, { round, name }),
    patience: undefined,
  });

export const setUpClass = (key: Key, body: Schemas["ClassSettings"]) =>
  request("patch", CLASS, { ...at(key), body });

export const deleteClass = (key: Key) => request("delete", CLASS, { ...at(key), ...TO_DEAL });

export const addPupils = (key: Key, names: string[]) =>
  request("post", `${CLASS}/pupils`, { ...at(key), body: { names } });

export const renamePupil = (key: Key, pupil: string, name: string) =>
  request("put", `${CLASS}/pupils/{pupil}`, { ...at(key, { pupil }), body: { name } });

export const removePupil = (key: Key, pupil: string) =>
  request("delete", `${CLASS}/pupils/{pupil}`, at(key, { pupil }));

export const releasePupil = (key: Key, pupil: string) =>
  request("delete", `${CLASS}/pupils/{pupil}/devices`, at(key, { pupil }));

export const answerAsk = (key: Key, pupil: string, agrees: boolean) =>
  request("put", `${CLASS}/pupils/{pupil}/answer`, { ...at(key, { pupil }), body: { agrees } });

export const startRound = (key: Key, body: Schemas["Plan"]) =>
  request("post", `${CLASS}/rounds`, { ...at(key), ...TO_DEAL, body });

export const endRound = (key: Key, round: string) =>
  request("post", `${CLASS}/rounds/{round}/end`, at(key, { round }));

export const deleteRound = (key: Key, round: string) =>
  request("delete", `${CLASS}/rounds/{round}`, at(key, { round }));

export const movePupil = (key: Key, round: string, pupil: string, number: number) =>
  request("put", `${CLASS}/rounds/{round}/places/{pupil}`, {
    ...at(key, { round, pupil }),
    ...TO_DEAL,
    body: { number },
  });

export const resultsOf = (key: Key) =>
  request("get", `${CLASS}/results`, { ...at(key), patience: undefined });

export const resultsAsFile = (key: Key) =>
  download("get", "/api/classes/{id}/results.csv", { ...at(key), patience: undefined });

import { PATIENT, request } from "./http";
import type { Schemas } from "./types";

type Reply = Schemas["Reply"];

export const knowledgeOf = (deck: string, profile?: string) =>
  request("get", "/api/page/learning/{deck}", { params: { path: { deck }, query: { profile } } });

export const newRound = (deck: string, profile: string | undefined, way: Reply["way"][]) =>
  request("get", "/api/page/learning/{deck}/round", {
    params: { path: { deck }, query: { profile, way } },
  });

/** It is safe to send twice. */
export const addAnswers = (profile_id: string, answers: Reply[]) =>
  request("post", "/api/page/profiles/{profile_id}/answers", {
    ...PATIENT,
    params: { path: { profile_id } },
    body: { answers },
  });

export const learntBy = (profile_id: string) =>
  request("get", "/api/page/profiles/{profile_id}/learnt", { params: { path: { profile_id } } });

export const playLesson = (id: string, moves: string[]) =>
  request("post", "/api/page/lessons/{id}", {
    ...PATIENT,
    params: { path: { id } },
    body: { moves },
  });

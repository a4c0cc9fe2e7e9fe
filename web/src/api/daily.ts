import { PATIENT, request } from "./http";
import type { Access } from "./tables";
import type { GameName } from "./types";

export const dailyDeal = (game: GameName, date: string) =>
  request("get", "/api/daily", { ...PATIENT, params: { query: { game, date } } });

/** What a code names, and what this player has made of it. */
export const dealStanding = (code: string, profile?: string) =>
  request("get", "/api/page/deals/{code}", { params: { path: { code }, query: { profile } } });

/** Only once the game is over. */
export const playedDeal = ({ id, token }: Access) =>
  request("get", "/api/page/tables/{id}/deal", { params: { path: { id } }, token });

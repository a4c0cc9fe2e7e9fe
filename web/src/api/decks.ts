import { ApiError } from "./errors";
import { download, PATIENT, request } from "./http";
import type { Schemas } from "./types";

type NamedDeck = Schemas["NamedDeck"];
/** How to read a word list, where the server's guess was wrong. */
export type Choices = Partial<Omit<Schemas["Reading"], "sheets" | "columns">>;

const FILE_MEGABYTES = 25;
const ZIP_MEGABYTES = 1000;
/** A long list must travel, and wait for its turn. */
const TO_SAVE = 45_000;

const at = (id: string) => ({ params: { path: { id } } });

export const listDecks = () => request("get", "/api/page/decks");

export const savedDeck = (id: string) => request("get", "/api/page/decks/{id}", at(id));

export const examineDeck = (deck: NamedDeck["deck"], language: string) =>
  request("post", "/api/page/decks/examine", {
    params: { query: { language } },
    body: { name: "", deck },
  });

/** It makes the deck with this id or replaces it, so it is safe to send twice. */
export const saveDeck = (id: string, body: NamedDeck) =>
  request("post", "/api/page/decks", { params: { query: { id } }, body, patience: TO_SAVE });

export const renameDeck = (id: string, name: string) =>
  request("patch", "/api/page/decks/{id}", { ...at(id), body: { name } });

export const deleteDeck = (id: string) => request("delete", "/api/page/decks/{id}", at(id));

export const deckAsFile = (id: string) => download("get", "/api/page/decks/{id}/export", at(id));

export const printDeck = (body: Schemas["PrintOrder"]) =>
  download("post", "/api/page/print", { body });

export const readFile = async (file: File, choices: Choices = {}) =>
  request("post", "/api/page/decks/read", upload(file, choices));

/** Keep a picture or a sound for a deck that is being edited, and give its name. */
export const addMedia = async (kind: "picture" | "sound", file: File) =>
  (await request("post", "/api/page/media", upload(file, { kind }))).name;

/** Have these files kept for another day. The answer names those that are gone. */
export const renewMedia = (names: string[]) =>
  request("post", "/api/page/media/renew", { body: { names }, ...PATIENT });

export const ownMedia = (name: string) =>
  download("get", "/api/page/media/{name}", { params: { path: { name } } });

/** The server has the last word on sizes, but a file need not travel to be refused. */
function upload<Query>(file: File, query: Query) {
  const most = /\.zip$/i.test(file.name) ? ZIP_MEGABYTES : FILE_MEGABYTES;
  if (file.size > most * 2 ** 20) {
    throw new ApiError("deck_file_too_big", "", { file: file.name, most });
  }
  return { params: { query: { file: file.name.slice(-200), ...query } }, body: file };
}

export const deckLink = (id: string) => request("get", "/api/page/decks/{id}/link", at(id));

export const shareDeck = (id: string, is_shared: boolean) =>
  request("put", "/api/page/decks/{id}/link", { ...at(id), ...PATIENT, body: { is_shared } });

export const sharedDeck = (link: string) =>
  request("get", "/api/page/shared/{link}", { params: { path: { link } } });

export const copySharedDeck = (link: string) =>
  request("post", "/api/page/shared/{link}", { params: { path: { link } }, patience: TO_SAVE });

import { ApiError, request, send } from "../api/http";
import type { Schemas } from "../api/types";
import { type ConcertoDeck, isConcertoDeck, isMedia, type PairsDeck } from "../cards/deck";
import { saveFile } from "../ui/download";
import { loadPicture } from "../ui/pictures";

export type Summary = Schemas["DeckSummary"];
export type Notice = Schemas["Notice"];
export type Reading = Schemas["Reading"];
export type Choices = Partial<Omit<Reading, "sheets" | "columns">>;
export type OwnDeck = ConcertoDeck | PairsDeck;

export interface Named<D = OwnDeck> {
  name: string;
  deck: D;
}
export interface Draft<D = OwnDeck> extends Named<D> {
  notices: Notice[];
  reading: Reading | null;
}

export const DECKS = "/api/page/decks";
const FILE_MEGABYTES = 25;
const ZIP_MEGABYTES = 1000;

export const mediaUrl = (name: string): string => `/api/page/media/${name}`;

/** The server has the last word on sizes, but a file need not travel to be refused. */
async function upload<T>(path: string, file: File, query: object): Promise<T> {
  const most = /\.zip$/i.test(file.name) ? ZIP_MEGABYTES : FILE_MEGABYTES;
  if (file.size > most * 2 ** 20) {
    throw new ApiError("deck_file_too_big", "", { file: file.name, most });
  }
  const parameters = new URLSearchParams({ file: file.name.slice(-200), ...query });
  return request("POST", `${path}?${parameters}`, { body: file });
}

export const readFile = (file: File, choices: Choices = {}): Promise<Draft> =>
  upload(`${DECKS}/read`, file, choices);

/** Keep a picture or a sound for a deck that is being edited, and give its name. */
export async function addMedia(kind: "picture" | "sound", file: File): Promise<string> {
  return (await upload<Schemas["AddedMedia"]>("/api/page/media", file, { kind })).name;
}

export const loadOwnPicture = (name: string): Promise<void> => loadPicture(name, mediaUrl(name));

/** The editor of il Concerto draws real cards, whose pictures must be in memory. */
export async function withPictures<T extends Named>(named: T): Promise<T> {
  const { deck } = named;
  if (isConcertoDeck(deck)) {
    const things = [deck.instruments, ...Object.values(deck.ensembles)].flatMap(Object.values);
    const own = things.filter(({ picture = "" }) => isMedia(picture));
    await Promise.all(own.map(({ picture }) => loadOwnPicture(picture)));
  }
  return named;
}

export const saveDeck = (body: Named, id?: string): Promise<Summary> =>
  id ? request("PUT", `${DECKS}/${id}`, { body }) : request("POST", DECKS, { body });

export async function exportDeck({ id, name }: Summary): Promise<void> {
  const content = await (await send("GET", `${DECKS}/${id}/export`)).blob();
  saveFile(name + (content.type === "application/zip" ? ".zip" : ".toml"), content);
}

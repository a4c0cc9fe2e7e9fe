import { request } from "../api/http";
import { loadSound } from "../device/sound";
import { loadPicture } from "../ui/pictures";

export interface Looks {
  name?: string | Record<string, string>;
  picture?: string;
  sound?: string;
}
export interface Instrument extends Looks {
  family: string;
  level: number;
  copies: number;
}
export interface Ensemble extends Looks {
  points: number;
  needs: string[];
}
export interface ConcertoDeck {
  families: string[];
  actions: string[];
  jokers: Record<string, number>;
  instruments: Record<string, Instrument>;
  /** By level, then by id. */
  ensembles: Record<string, Record<string, Ensemble>>;
}
export interface PairFace {
  text?: string;
  picture?: string;
  sound?: string;
  name?: string;
  label?: string;
}
export interface PairsDeck {
  pairs: Record<string, [PairFace, PairFace]>;
}
/** null is the standard 52 cards. */
export type Deck = ConcertoDeck | PairsDeck | null;

export const CUES = ["turn", "mistake", "pair", "flip", "joker", "action", "win"];

export let builtInDeck: ConcertoDeck;

export async function loadBuiltInDeck(): Promise<void> {
  builtInDeck = (await request<{ deck: ConcertoDeck }>("GET", "/api/page/deck")).deck;
}

export const isConcertoDeck = (deck: Deck): deck is ConcertoDeck => !!deck && "families" in deck;

/** A deck's own file, as against one of our pictures or sounds. */
export const isMedia = (reference: string): boolean => reference.includes(".");

/** The sound of an instrument or an ensemble: its own, or ours of the same id, if there is one. */
export function soundOf(id: string, looks: Looks): string | undefined {
  const ours = [builtInDeck.instruments, ...Object.values(builtInDeck.ensembles)];
  return looks.sound ?? (ours.some((group) => Object.hasOwn(group, id)) ? id : undefined);
}

/** Load every picture and sound that a card of this deck can need. */
export async function loadDeck(deck: Deck, mediaFolder: string, level = 1): Promise<void> {
  const url = (name: string) => (isMedia(name) ? `${mediaFolder}/${name}` : undefined);
  const load = ({ picture, sound }: Pick<Looks, "picture" | "sound">) => [
    picture && isMedia(picture) && loadPicture(picture, `${mediaFolder}/${picture}`),
    sound && loadSound(sound, url(sound)),
  ];
  const withSounds = (things: Record<string, Looks> = {}) =>
    Object.entries(things).map(([id, looks]) => ({ ...looks, sound: soundOf(id, looks) }));
  const faces = isConcertoDeck(deck)
    ? withSounds(deck.instruments)
    : Object.values(deck?.pairs ?? {}).flat();
  await Promise.all([...faces.flatMap(load), ...CUES.map((cue) => loadSound(`cue-${cue}`))]);
  // All of these are fetched too, but play need not wait: none is heard in the first seconds.
  if (isConcertoDeck(deck)) withSounds(deck.ensembles[level]).forEach(load);
}

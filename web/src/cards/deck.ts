import { ourDeck } from "../api/assets";
import { mediaAt } from "../api/tables";
import type { ConcertoDeck, Deck, Looks } from "../api/types";
import { loadSound } from "../device/sound";
import { loadPicture } from "../ui/pictures";
import { loadParts } from "./parts";

export const CUES = ["turn", "mistake", "pair", "flip", "joker", "action", "win", "well-played"];

export let builtInDeck: ConcertoDeck;

export async function loadBuiltInDeck(): Promise<void> {
  builtInDeck = (await ourDeck()).deck;
}

export const isConcertoDeck = (deck: Deck): deck is ConcertoDeck => !!deck && "families" in deck;

/** A deck's own file, as against one of our pictures or sounds. */
export const isMedia = (reference: string): boolean => reference.includes(".");

/** The sound of an instrument or an ensemble: its own, or ours of the same id, if there is one. */
export function soundOf(id: string, looks: Looks): string | undefined {
  const ours = [builtInDeck.instruments, ...Object.values(builtInDeck.ensembles)];
  return looks.sound ?? (ours.some((group) => Object.hasOwn(group, id)) ? id : undefined);
}

/** All that can have a sound in a deck: its cards' faces, and the ensembles of these levels. */
export function partsOf(deck: Deck, levels: number[]): Pick<Looks, "sound">[] {
  if (!isConcertoDeck(deck)) return Object.values(deck?.pairs ?? {}).flat();
  const groups = [deck.instruments, ...levels.map((level) => deck.ensembles[level] ?? {})];
  return groups.flatMap(Object.values<Looks>);
}

export const ownSounds = (parts: Pick<Looks, "sound">[]): string[] => [
  ...new Set(parts.map(({ sound }) => sound ?? "").filter(isMedia)),
];

/** Load every picture and sound that a card of this table's deck can need. */
export async function loadDeck(deck: Deck, table: string, level = 1): Promise<void> {
  const media = (name: string) => mediaAt(table, name);
  const load = ({ picture, sound }: Pick<Looks, "picture" | "sound">) => [
    picture && isMedia(picture) && loadPicture(picture, media),
    sound && loadSound(sound, isMedia(sound) ? media : undefined),
  ];
  const withSounds = (things: Record<string, Looks> = {}) =>
    Object.entries(things).map(([id, looks]) => ({ ...looks, sound: soundOf(id, looks) }));
  const faces = isConcertoDeck(deck)
    ? withSounds(deck.instruments)
    : Object.values(deck?.pairs ?? {}).flat();
  await Promise.all([
    ...faces.flatMap(load),
    isConcertoDeck(deck) && loadParts(),
    ...CUES.map((cue) => loadSound(`cue-${cue}`)),
    // The table says at once if the device can't play one of these.
    ...ownSounds(partsOf(deck, [level])).map((sound) => loadSound(sound, media)),
  ]);
  // The rest is fetched too, but play need not wait: none of it is heard in the first seconds.
  if (isConcertoDeck(deck)) withSounds(deck.ensembles[level]).forEach(load);
}

import { ourDeck } from "../api/assets";
import { mediaAt } from "../api/tables";
import type { ConcertoDeck, Deck, Looks } from "../api/types";
import { loadSound } from "../device/sound";
import { loadPicture } from "../ui/pictures";

export const CUES = ["turn", "mistake", "pair", "flip", "joker", "action", "win"];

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
  await Promise.all([...faces.flatMap(load), ...CUES.map((cue) => loadSound(`cue-${cue}`))]);
  // All of these are fetched too, but play need not wait: none is heard in the first seconds.
  if (isConcertoDeck(deck)) withSounds(deck.ensembles[level]).forEach(load);
}

// How the cards of a question look and sound.
import { ownMedia } from "../api/decks";
import type { Deck, Looks, Schemas } from "../api/types";
import { isConcertoDeck, isMedia, ownSounds, partsOf } from "../cards/deck";
import { type Face, faceOf, familyName } from "../cards/faces";
import { listenTo, loadSound, playSound } from "../device/sound";
import { hasText, t } from "../texts";
import { loadPicture, pictureUrl } from "../ui/pictures";

export type Question = Schemas["Question"];
export type Way = Question["way"];

export const INSTRUMENTS = "instruments";

const sourceOf = (sound: string) => (isMedia(sound) ? ownMedia : undefined);

export async function loadOwnPictures(deck: Deck, from = ownMedia): Promise<void> {
  const parts: Pick<Looks, "picture">[] = isConcertoDeck(deck)
    ? Object.values(deck.instruments)
    : Object.values(deck?.pairs ?? {}).flat();
  const own = parts.map(({ picture }) => picture ?? "").filter(isMedia);
  await Promise.all(own.map((picture) => loadPicture(picture, from)));
}

/** Sounds are fetched ahead of need, so that a round goes on without the network. */
export async function loadForRound(deck: Deck, questions: Question[], from = ownMedia) {
  for (const { sound } of questions) if (sound) loadSound(sound);
  for (const sound of ownSounds(partsOf(deck, []))) loadSound(sound, from);
  await loadOwnPictures(deck, from);
}

export const fetchSound = (sound: string) => loadSound(sound, sourceOf(sound));

/** Because somebody has asked to hear it. */
export const hear = (sound: string) => listenTo(sound, sourceOf(sound));

/** Unless the sound is off. It gives the milliseconds that it takes. */
export const offerSound = (sound: string, isWanted = () => true) =>
  fetchSound(sound).then(() => (isWanted() ? playSound(sound) : 0));

/** Our instruments are compared on the tune that they share, so that only the sound differs. */
export const soundToCompare = ({ kind, sound }: Face): string | undefined =>
  kind === "instrument" && sound && hasText(`learn.looks.${sound}`)
    ? `practice/${sound}-shared`
    : sound;

/** No name and no family's mark. For those who can't see it, it is described and not named. */
function pictureOnly({ picture = "" }: Face): Face {
  const label = t(hasText(`learn.looks.${picture}`) ? `learn.looks.${picture}` : "a_picture");
  return { kind: "instrument", label, picture };
}

const nameOnly = ({ label }: Face): Face => ({ kind: "words", label, text: label });

function familyFace(family: string): Face {
  const name = familyName(family);
  if (!pictureUrl(`family-${family}`)) return { kind: "words", label: name, text: name };
  return { kind: "joker", label: name, text: name, picture: `family-${family}` };
}

export function shownFace(deck: Deck, { way, shown, sound }: Question): Face {
  const face = faceOf(deck, shown);
  if (way === "sound")
    return { kind: "sound", label: t("a_sound"), picture: "ear", sound: sound ?? face.sound };
  if (way === "picture") return pictureOnly(face);
  if (way === "name") return nameOnly(face);
  return way === "family" ? { ...face, family: undefined, sound: undefined } : face;
}

/** Once the question is answered, each shows all that it is. */
export function optionFace(deck: Deck, { way }: Question, id: string, isAnswered: boolean): Face {
  if (way === "family") return familyFace(id);
  const face = faceOf(deck, id);
  if (isAnswered) return face;
  return way === "picture" ? nameOnly(face) : way === "name" ? pictureOnly(face) : face;
}

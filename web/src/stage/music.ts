// What each instrument plays, and for how long. All times are in milliseconds.
import { type Note, writtenLength, writtenParts } from "../cards/parts";
import { triedLength } from "../device/sound";
import { movesLess } from "./still";

const WITHOUT_MUSIC = 3500;
/** A deck's own sound may be a whole song, which the other players should not have to wait for. */
const LONGEST = 12_000;
const BEAT = 500;
export const TO_BOW = 700;

/** The time from the cards to the stage, which the music waits for. */
export const entranceTime = (): number => (movesLess() ? 0 : 1000);

export const lengthOf = (sound: string | undefined): number =>
  Math.min(writtenLength(sound) || triedLength(sound) || WITHOUT_MUSIC, LONGEST);

/** An instrument for which we have no part keeps a beat, every other one between the others'. */
export function partsOf(sound: string | undefined, needs: string[]): Note[][] {
  const beats = { length: Math.max(1, Math.floor(lengthOf(sound) / BEAT) - 1) };
  return writtenParts(sound, needs).map(
    (part, place) =>
      part ??
      Array.from(beats, (_, beat) => ({ at: (beat + (place % 2) / 2) * BEAT, length: BEAT * 0.8 })),
  );
}

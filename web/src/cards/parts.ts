// When each part of our ensembles sounds. `tools/music/parts.py` writes it from the scores.
import { ourParts } from "../api/assets";

/** In milliseconds from the start of the sound. */
export interface Note {
  at: number;
  length: number;
}

/** In hundredths of a second. A part is a start, a length, the next start and so on. */
interface Written {
  length: number;
  parts: [instrument: string, times: number[]][];
}

let written = new Map<string, Written>();
let loading: Promise<void> | undefined;

/** If it fails, the instruments keep a plain beat. */
export function loadParts(): Promise<void> {
  const load = async () => {
    written = new Map(Object.entries(JSON.parse(await (await ourParts()).text())));
  };
  loading ??= load().catch(() => {
    loading = undefined;
  });
  return loading;
}

/** The length of one of our ensembles' sounds, in milliseconds. */
export const writtenLength = (sound = ""): number => (written.get(sound)?.length ?? 0) * 10;

/** For each of these instruments, its own part in this sound, if it has one. */
export function writtenParts(sound: string | undefined, needs: string[]): (Note[] | undefined)[] {
  const left = [...(written.get(sound ?? "")?.parts ?? [])];
  return needs.map((need) => {
    const index = left.findIndex(([instrument]) => instrument === need);
    const times = index < 0 ? undefined : left.splice(index, 1)[0]?.[1];
    return times?.flatMap((start, at) =>
      at % 2 ? [] : { at: start * 10, length: (times[at + 1] ?? 0) * 10 },
    );
  });
}

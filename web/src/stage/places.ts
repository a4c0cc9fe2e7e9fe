/** Where an instrument stands: its middle, its foot and its width, in hundredths of the stage. */
export interface Place {
  x: number;
  y: number;
  width: number;
  isBehind: boolean;
}

/** Every drawing fills its card, but on a stage a piano is larger than a flute. */
const SIZES = new Map(
  Object.entries({
    "double-bass": 1.25,
    piano: 1.22,
    harp: 1.2,
    "drum-kit": 1.18,
    cello: 1.14,
    cimbalom: 1.1,
    timpani: 1.08,
    bassoon: 1.06,
    trombone: 1.06,
    congas: 1.02,
    viola: 0.96,
    violin: 0.92,
    accordion: 0.9,
    trumpet: 0.9,
    horn: 0.9,
    flute: 0.9,
    oboe: 0.9,
  }),
);
/** By the number of instruments: the width of one, and the step from one to the next. */
const WIDTHS = [46, 39, 30, 28, 26, 24.5, 21, 19.5];
const STEPS = [0, 42, 30, 20, 17, 13.8, 12.3, 10.9];

/** Up to three stand in a row. Of more, the largest stand behind, in the gaps of the front row. */
export function placesOf(pictures: string[]): Place[] {
  const count = pictures.length;
  const sizes = pictures.map((picture) => SIZES.get(picture) ?? 1);
  const largest = [...sizes.keys()].sort((a, b) => (sizes[b] ?? 0) - (sizes[a] ?? 0));
  const behind = count > 3 ? largest.slice(0, Math.floor(count / 2)) : [];
  const nextSlot = { front: 0, behind: 1 };
  return sizes.map((size, place) => {
    const isBehind = behind.includes(place);
    const row = isBehind ? "behind" : "front";
    const slot = behind.length ? nextSlot[row] : place;
    nextSlot[row] += 2;
    const fromMiddle = slot - (count - 1) / 2;
    const inRow = count === 3 && !fromMiddle ? 14 : 9;
    const width = size * (WIDTHS[count - 1] ?? 0) * (isBehind ? 0.94 : 1);
    const furthest = 48 - width / 2;
    return {
      x: 50 + Math.max(-furthest, Math.min(furthest, fromMiddle * (STEPS[count - 1] ?? 0))),
      y: isBehind ? 23 : behind.length ? 3 : inRow,
      width,
      isBehind,
    };
  });
}

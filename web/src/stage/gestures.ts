// How instruments move to their notes. A pose is a transform, for an effort from 0 (at rest) to 1.
import type { Note } from "../cards/parts";

export type Pose = (effort: number, side: number) => string;
type Moment = [time: number, effort: number];
/** The efforts that one note takes, given the time until the next. */
type Gesture = (note: Note, room: number) => Moment[];

export interface Manner {
  gesture: Gesture;
  body: Pose;
  /** Of a bow or a pair of mallets, where the drawing has one. */
  piece?: Pose;
}

/** A silence in which a player comes to rest, in milliseconds. */
const A_REST = 260;
const WIND_UP = 70;

const thenRest = ({ at, length }: Note, room: number): Moment[] =>
  room - length < A_REST
    ? []
    : [
        [at + length + A_REST - 20, 0],
        [at + room - 10, 0],
      ];

/** Drawn out over the whole note, and further for a long one. */
const stroke: Gesture = (note, room) => [
  [note.at + Math.min(note.length, room - 10), Math.min(1, 0.35 + note.length / 700)],
  ...thenRest(note, room),
];

/** Swells at once, and eases as the air runs out. */
const breath: Gesture = (note, room) => [
  [note.at + Math.min(70, note.length / 2), Math.min(1, 0.6 + note.length / 900)],
  [note.at + Math.min(note.length, room - 10), 0.4],
  ...thenRest(note, room),
];

/** Lifted just before the note, so that the blow falls on it. */
const blow: Gesture = ({ at }, room) => [
  [at - WIND_UP, -0.5],
  [at + 15, room < 200 ? 0.7 : 1],
  ...(room < 360
    ? []
    : ([
        [at + 190, 0],
        [at + room - 2 * WIND_UP, 0],
      ] as Moment[])),
];

const along = (degrees: number, by: number) =>
  `rotate(${degrees}deg) translateX(${by}%) rotate(${-degrees}deg)`;
const squash = (by: number) => `scale(${1 + by * 0.7},${1 - by})`;
const mallets: Pose = (effort) => `translateY(${effort * 7 - 5}%) rotate(${4 - effort * 8}deg)`;

const FAMILIES = {
  strings: { gesture: stroke, body: (effort, side) => `rotate(${effort * side * 5}deg)` },
  woodwind: {
    gesture: breath,
    body: (effort, side) =>
      `translateY(${effort * -9}%) rotate(${effort * side * 5}deg) scale(${1 + effort * 0.05})`,
  },
  brass: {
    gesture: breath,
    body: (effort) =>
      `translateY(${effort * -4}%) rotate(${effort * -9}deg) scale(${1 + effort * 0.13})`,
  },
  plucked: {
    gesture: blow,
    body: (effort, side) => `skewX(${effort * side * 4}deg) rotate(${effort * 4}deg)`,
  },
  keyboard: {
    gesture: blow,
    body: (effort, side) => `rotate(${effort * side * 1.6}deg) ${squash(effort * 0.04)}`,
  },
  percussion: { gesture: blow, body: (effort) => squash(effort * 0.08) },
} satisfies Record<string, Manner>;

const INSTRUMENTS: Record<string, Partial<Manner>> = {
  violin: { piece: (effort, side) => along(38, effort * side * 17) },
  // On its card the bow lies beside it.
  viola: {
    piece: (effort, side) =>
      `translate(-2%,12%) ${along(-20, effort * side * 17)} rotate(84deg) translate(-23%,2%)`,
  },
  cello: {
    body: (effort, side) => `rotate(${effort * side * 2}deg)`,
    piece: (effort, side) => along(-6, effort * side * 17),
  },
  trombone: { piece: (effort, side) => along(-42, effort * side * 8) },
  accordion: {
    gesture: stroke,
    body: (effort, side) => `rotate(${effort * side * 3}deg) scaleX(${1 + effort * side * 0.17})`,
  },
  timpani: { piece: mallets },
  cimbalom: { body: (effort) => squash(effort * 0.03), piece: mallets },
  "drum-kit": { piece: (effort, side) => `rotate(${effort * side * 3}deg)` },
};

const own = <T>(table: Record<string, T>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** A home-made family sways as the woodwind does. */
export const mannerOf = (picture = "", family = ""): Manner => ({
  ...(own<Manner>(FAMILIES, family) ?? FAMILIES.woodwind),
  ...own(INSTRUMENTS, picture),
});

/** Each moment of a part, with its effort and the side that it leans to, which changes each note. */
export function momentsOf(notes: Note[], gesture: Gesture, end: number) {
  const first = notes[0]?.at ?? 0;
  return [
    { time: first - (gesture === blow ? 2 * WIND_UP : 10), effort: 0, side: 1 },
    ...notes.flatMap((note, index) => {
      const room = (notes[index + 1]?.at ?? end) - note.at;
      return gesture(note, room).map(([time, effort]) => ({
        time,
        effort,
        side: index % 2 ? -1 : 1,
      }));
    }),
    { time: end, effort: 0, side: 1 },
  ];
}

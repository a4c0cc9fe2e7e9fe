// A whole performance is handed to the browser at once, so that no script runs while it plays.
import type { Note } from "../cards/parts";
import { type Manner, momentsOf, type Pose } from "./gestures";
import { TO_BOW } from "./music";

type Timed = Keyframe & { time: number };

/** A player takes breath before the first note. All times are in milliseconds. */
const UPBEAT = 200;
const NOTE_RISES = 1300;
const BETWEEN_NOTES = 700;

/** Frames at times from the start of the music. Of two that clash, the earlier one stays. */
function timeline(element: Element | null, frames: Timed[], length: number): Animation[] {
  const duration = UPBEAT + length + TO_BOW;
  const offsetOf = (time: number) => Math.min(1, Math.max(0, (time + UPBEAT) / duration));
  const keyframes: Keyframe[] = [];
  for (const { time, ...frame } of frames) {
    const offset = offsetOf(time);
    if (offset > (keyframes.at(-1)?.offset ?? -1))
      keyframes.push({ easing: "ease-in-out", ...frame, offset });
  }
  if (!element || !keyframes.length) return [];
  // Not every browser can leave an animation with open ends to its compositor.
  const ends = [{ ...keyframes[0], offset: 0 }, ...keyframes, { ...keyframes.at(-1), offset: 1 }];
  return [element.animate(ends, { duration, delay: -UPBEAT })];
}

/** A few of a part's notes rise from the instrument, each of the two sprites in its turn. */
function rising(notes: Note[], sprite: number, length: number): Timed[] {
  let latest = -Infinity;
  const few = notes.filter(({ at }) => {
    const rises = at - latest > BETWEEN_NOTES && at + NOTE_RISES < length + TO_BOW;
    if (rises) latest = at;
    return rises;
  });
  const pose = (share: number, way: number, scale: number) =>
    `translate(${way * share * 110}%,${share * -210}%) rotate(${way * share * 18}deg) scale(${scale})`;
  return few.flatMap(({ at }, index) => {
    const way = [1, -0.8, -0.3, 0.5][index % 4] ?? 0;
    const frames = [
      { time: at, opacity: 0, transform: pose(0, way, 0.3), easing: "linear" },
      { time: at + 160, opacity: 1, transform: pose(0.25, way, 1), easing: "linear" },
      { time: at + 850, opacity: 1, transform: pose(0.76, way, 1), easing: "linear" },
      { time: at + NOTE_RISES, opacity: 0, transform: pose(1, way, 0.8) },
    ];
    return index % 2 === sprite ? frames : [];
  });
}

/** The light on a player is up while their part sounds. */
function light(notes: Note[]): Timed[] {
  return notes.flatMap(({ at, length }, index) => {
    const [before, after] = [notes[index - 1], notes[index + 1]];
    const comesIn = !before || at - before.at - before.length > 500;
    const stops = !after || after.at - at - length > 500;
    const fade = (time: number, from: number) => [
      { time, opacity: from },
      { time: time + 200, opacity: 1 - from },
    ];
    return [...(comesIn ? fade(at - 150, 0) : []), ...(stops ? fade(at + length + 100, 1) : [])];
  });
}

/** One musician's animations, whose time 0 is the start of the music. It ends with a bow. */
export function play(musician: Element, manner: Manner, notes: Note[], length: number) {
  const find = (selector: string) => musician.querySelector(selector);
  const moments = momentsOf(notes, manner.gesture, length);
  const posed = (pose: Pose): Timed[] =>
    moments.map(({ time, effort, side }) => ({ time, transform: pose(effort, side) }));
  const bow = [
    { time: length - 100, transform: "none" },
    { time: length + 200, transform: "scale(1.05,.82)" },
    { time: length + 450, transform: "translateY(-12%)" },
    { time: length + TO_BOW, transform: "none" },
  ];
  return [
    ...timeline(find(".musician-body"), posed(manner.body), length),
    ...(manner.piece ? timeline(find(".musician-piece"), posed(manner.piece), length) : []),
    ...timeline(find(".musician-figure"), bow, length),
    ...timeline(find(".musician-light"), light(notes), length),
    ...[...musician.querySelectorAll(".musician-note")].flatMap((note, sprite) =>
      timeline(note, rising(notes, sprite, length), length),
    ),
  ];
}

/** An instrument rises from its card and leaps to its place. Without a card, it drops in. */
export function enter(musician: Element, card: Element | null, turn: number, time: number) {
  const to = musician.getBoundingClientRect();
  const from = card?.getBoundingClientRect();
  const pose = (x: number, y: number, scale: number | string) =>
    `translate(${x}px,${y}px) scale(${scale})`;
  const lift = to.height * 0.4;
  let start: Keyframe[] = [
    { transform: pose(0, -lift, 0.4), opacity: 0 },
    { transform: pose(0, -lift, 0.4), opacity: 0, offset: 0.3 + turn * 0.2 },
    { transform: pose(0, -lift, 1), opacity: 1, offset: 0.66, easing: "ease-in" },
  ];
  if (from) {
    const scale = Math.min(from.width, from.height) / to.width;
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    start = [
      { transform: pose(x, y, scale), easing: "ease-out" },
      { transform: pose(x, y - lift / 4, scale * 1.35), offset: 0.2 + turn * 0.1, easing: "ease" },
      { transform: pose(x / 6, Math.min(y / 6, 0) - lift, 1.05), offset: 0.66, easing: "ease-in" },
    ];
  }
  const landing = [
    { transform: pose(0, to.height * 0.05, "1.08,.9"), offset: 0.84, easing: "ease-out" },
    { transform: pose(0, 0, 1) },
  ];
  return musician.querySelector(".musician-flight")?.animate([...start, ...landing], time);
}

import { ourSound } from "../api/assets";
import { Observable } from "../observable";
import { changeSettings, settings } from "./settings";
import { speakers } from "./speakers";

const files = new Map<string, Promise<void>>();
const loaded = new Map<string, ArrayBuffer>();
/** The lengths of a deck's own sounds, in milliseconds, or null for one that can't be decoded. */
const tried = new Map<string, number | null>();
/** Trials wait for each other, since a decoded song takes a hundred megabytes. */
let trials = Promise.resolve();
let decoder: OfflineAudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;
/** Counts the music asked for, since a short sound is decoded sooner than a long one before it. */
let latest = 0;

/** The music that was last started, and when it reaches the ear, by `performance.now()`. */
export const lastMusic = { name: "", heardAt: 0 };
export const musicStart = new Observable();

/** An offline context needs no gesture, and never gets stuck. */
function decode(bytes: ArrayBuffer): Promise<AudioBuffer | null> {
  decoder ??= new OfflineAudioContext(1, 1, 48_000);
  return decoder.decodeAudioData(bytes.slice(0)).catch(() => null);
}

/** A deck's sounds are kept as they came, and not every device knows every format. */
function tryOut(name: string, bytes: ArrayBuffer): Promise<void> {
  trials = trials.then(async () => {
    const buffer = await decode(bytes);
    tried.set(name, buffer && buffer.duration * 1000);
  });
  return trials;
}

/** Whether this sound has been loaded, and the device can't decode it. */
export const isUnplayable = (name = ""): boolean => tried.get(name) === null;

export const triedLength = (name = ""): number => tried.get(name) ?? 0;

/** Fetch a sound once. One that fails to load stays silent, and the game goes on. */
export function loadSound(name: string, from = ourSound): Promise<void> {
  const load = async () => {
    const bytes = await (await from(name)).arrayBuffer();
    if (from !== ourSound) await tryOut(name, bytes);
    loaded.set(name, bytes);
  };
  const file = files.get(name) ?? load().catch(() => void files.delete(name));
  files.set(name, file);
  return file;
}

/**
 * Play a loaded sound, and say for how many milliseconds. It never fetches, since a request would
 * tell a card; and what can't play now is dropped, never queued. A cue sounds over the music.
 * The `delay` is in milliseconds.
 */
export async function playSound(name: string, delay = 0): Promise<number> {
  const due = performance.now() + delay;
  const bytes = loaded.get(name);
  if (!bytes || settings.muted) return 0;
  const isMusic = !name.startsWith("cue-");
  if (isMusic) stopSound();
  const ticket = latest;
  const [output, buffer] = await Promise.all([speakers(), decode(bytes)]);
  if (!output || !buffer || (isMusic && ticket !== latest)) return 0;
  const source = output.context.createBufferSource();
  source.buffer = buffer;
  source.connect(output);
  const wait = Math.max(0, due - performance.now());
  source.start(wait && output.context.currentTime + wait / 1000);
  if (isMusic) {
    playing = source;
    // Wireless speakers lag by a good part of a beat. Safari before 18.4 doesn't say how much.
    const { outputLatency = 0 } = output.context as { outputLatency?: number };
    Object.assign(lastMusic, { name, heardAt: performance.now() + wait + outputLatency * 1000 });
    musicStart.changed();
  }
  return buffer.duration * 1000;
}

/** Play what someone has asked to hear. */
export async function listenTo(name: string, from = ourSound): Promise<void> {
  changeSettings({ muted: false });
  await loadSound(name, from);
  await playSound(name);
}

export function stopSound(): void {
  latest++;
  playing?.stop();
  playing = undefined;
}

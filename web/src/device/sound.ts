import { ourSound } from "../api/assets";
import { settings, settingsChange } from "./settings";

/** How long a sound may wait for the gesture that asked for it to wake the speakers, in ms. */
const TO_WAKE = 300;

const files = new Map<string, Promise<void>>();
const loaded = new Map<string, ArrayBuffer>();
let output: GainNode | undefined;
let waking: Promise<unknown> | undefined;
let playing: AudioBufferSourceNode | undefined;
/** Counts the music asked for, since a short sound is decoded sooner than a long one before it. */
let latest = 0;

/** Browsers allow sound only after a gesture, and take it away again when a phone sleeps. */
function wake(): void {
  if (!output) {
    // Without this, an iPhone's silent switch mutes the game.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "playback";
    const context = new AudioContext();
    output = context.createGain();
    output.connect(context.destination);
    applyVolume();
  }
  const resumed = (output.context as AudioContext).resume().catch(() => {});
  waking = Promise.race([resumed, new Promise((giveUp) => setTimeout(giveUp, TO_WAKE))]);
}

function applyVolume(): void {
  // Squared, since the ear hears loudness on a curve.
  if (output) output.gain.value = settings.muted ? 0 : settings.volume ** 2;
}

for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake, true);
settingsChange.watch(applyVolume);

/** Fetch a sound once. One that fails to load stays silent, and the game goes on. */
export function loadSound(name: string, from = ourSound): Promise<void> {
  const file =
    files.get(name) ??
    from(name)
      .then((blob) => blob.arrayBuffer())
      .then((bytes) => void loaded.set(name, bytes))
      .catch(() => void files.delete(name));
  files.set(name, file);
  return file;
}

/**
 * Play a loaded sound, and say for how many milliseconds. It never fetches, since a request would
 * tell a card; and what can't play now is dropped, never queued. A cue sounds over the music.
 */
export async function playSound(name: string): Promise<number> {
  const bytes = loaded.get(name);
  if (!bytes || !output || settings.muted) return 0;
  const { context } = output;
  const isMusic = !name.startsWith("cue-");
  if (isMusic) stopSound();
  const ticket = latest;
  const decoding = context.decodeAudioData(bytes.slice(0)).catch(() => null);
  await waking;
  const buffer = context.state === "running" && (await decoding);
  if (!buffer || (isMusic && ticket !== latest)) return 0;
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.connect(output);
  if (isMusic) playing = source;
  source.start();
  return buffer.duration * 1000;
}

export function stopSound(): void {
  latest++;
  playing?.stop();
  playing = undefined;
}

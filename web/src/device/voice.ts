import { catalogue } from "../texts";
import { bestFor } from "./languageTags";
import { settings, settingsChange } from "./settings";

/** A voice on this device for a language. Remote ones would send the text elsewhere. */
export function voice(language = catalogue.language): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const local = voices.filter(({ localService }) => localService);
  return bestFor(language, local, navigator.languages);
}

/** With no voice for its language it stays silent: another's would teach a wrong sound. */
export function readAloud(text: string, language?: string): void {
  globalThis.speechSynthesis?.cancel();
  const found = voice(language);
  if (!found) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = found;
  utterance.lang = found.lang;
  utterance.volume = settings.volume;
  speechSynthesis.speak(utterance);
}

/** For a child who can't read what they have just tapped. */
export function sayIfHeard(text: string): void {
  if (!settings.muted) readAloud(text);
}

let maySpeak = false;

/** iOS drops all speech until some is asked for in a gesture, and a card comes after its tap. */
function askToSpeak(): void {
  if (maySpeak || !settings.readAloud || globalThis.speechSynthesis?.speaking !== false) return;
  const nothing = new SpeechSynthesisUtterance("");
  nothing.volume = 0;
  nothing.onend = () => {
    maySpeak = true;
  };
  speechSynthesis.speak(nothing);
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, askToSpeak, true);
// The tap that switches it on may be the last before a bot moves.
addEventListener("change", askToSpeak);

// Some browsers start to list their voices only when first asked.
globalThis.speechSynthesis?.getVoices();
globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => settingsChange.changed());

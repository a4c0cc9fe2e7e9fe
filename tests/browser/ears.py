"""What the page says and plays, noted as it happens."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from zlib import adler32

_NOTE = """(() => {
  window.noted = { said: [], played: [], readAloud: [] };
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      // An open dialog silences every live region outside it.
      const audible = document.querySelector("dialog[open]")?.contains(target) ?? true;
      if (!target.ariaLive || !audible) continue;
      for (const node of addedNodes) noted.said.push(node.textContent);
    }
  }).observe(document, { subtree: true, childList: true });

  const after = (kind, method, note) => {
    const real = kind.prototype[method];
    kind.prototype[method] = function (...values) {
      return note.call(this, () => real.apply(this, values), ...values);
    };
  };
  after(BaseAudioContext, "decodeAudioData", async (decode, bytes) => {
    let [a, b] = [1, 0];
    for (const byte of new Uint8Array(bytes)) b = (b + (a = (a + byte) % 65521)) % 65521;
    return Object.assign(await decode(), { adler32: b * 65536 + a });
  });
  after(AudioContext, "createGain", (create) => (window.speakers = create()));
  after(AudioBufferSourceNode, "start", function (start) {
    noted.played.push(this.buffer.adler32);
    start();
  });
})()"""
_VOICES = """(voices) => {
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  // As on iOS, nothing is spoken until something has been asked for inside a gesture.
  speechSynthesis.speak = ({ text, lang, onend }) => {
    noted.maySpeak ||= ["click", "keydown", "change"].includes(window.event?.type);
    if (!noted.maySpeak) return;
    if (text) noted.readAloud.push(`${lang}: ${text}`);
    onend?.();
  };
}"""


@cache
def _sound_names():
    sounds = Path(str(files("ricordo.assets") / "sounds")).rglob("*.mp3")
    return {adler32(file.read_bytes()): file.stem for file in sounds}


class Ears:
    """Each method gives what has come since it was last called."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(_NOTE)
        page.evaluate(_NOTE)

    def said(self, until=""):
        """The announcements, once one of them holds these words."""
        if until:
            holds = "(words) => noted.said.some((line) => line.includes(words))"
            self.page.wait_for_function(holds, arg=until)
        return " ".join(self.page.evaluate("noted.said.splice(0)"))

    def next_announcement(self):
        return self.page.wait_for_function("() => noted.said.shift()").json_value()

    def wake_speakers(self):
        """A first key press does. On a busy machine that takes so long that a sound is dropped."""
        self.page.keyboard.press("Shift")
        self.page.wait_for_function("() => speakers.context.state === 'running'")

    def played(self, until):
        """The sounds that really started, once this one has."""
        (checksum,) = (key for key, name in _sound_names().items() if name == until)
        self.page.wait_for_function("(sum) => noted.played.includes(sum)", arg=checksum)
        return [_sound_names()[key] for key in self.page.evaluate("noted.played.splice(0)")]

    def install_voices(self, *voices):
        """A test machine has no voices of its own."""
        self.page.evaluate(_VOICES, list(voices))

    def read_aloud(self):
        return self.page.evaluate("noted.readAloud.splice(0)")

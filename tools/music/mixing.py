"""Balances a score's parts and writes the result as an MP3 file of even loudness."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import soundfile
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import butter, sosfilt

from tools.music.meters import amplitude, first_sound, loudness, measure
from tools.music.performance import duration, perform
from tools.music.scores import Score
from tools.music.synth import RATE, Samples, record

LOUDNESS = -19.0  # LUFS
CEILING = -2.5  # dB; MP3 coding adds a little to the peaks
_LIMITER_WINDOW = RATE // 80


def render(score: Score, font: Path, target: Path) -> None:
    samples = _trim(_mix(score, font), score.tail)
    goal = LOUDNESS + score.level
    gain = goal - loudness(samples)
    # The limiter and the encoder both take loudness away, so aim again by the decoded file.
    for _ in range(4):
        _encode(limit(samples * amplitude(gain)), score.kilobits, target)
        error = goal - measure(target).loudness
        if abs(error) < 0.1:
            break
        gain += error


def limit(samples: Samples) -> Samples:
    """Duck smoothly round each peak that would pass the ceiling."""
    allowed = amplitude(CEILING) / np.maximum(np.abs(samples), amplitude(CEILING))
    held = minimum_filter1d(allowed, 2 * _LIMITER_WINDOW + 1)
    return np.asarray(samples * uniform_filter1d(held, _LIMITER_WINDOW))


def _mix(score: Score, font: Path) -> Samples:
    """The font's instruments differ widely in level, so each part is measured and set alone."""
    takes = [(part.voice, perform(score, part)) for part in score.parts]
    stems = record(takes, duration(score), font)
    mix = np.zeros_like(stems[0])
    for part, stem in zip(score.parts, stems, strict=True):
        low_cut = butter(2, part.voice.low_cut, "highpass", fs=RATE, output="sos")
        full = sosfilt(low_cut, stem / np.abs(stem).max())
        mix += full * amplitude(LOUDNESS + part.level - loudness(full))
    return mix


def _trim(samples: Samples, tail: float) -> Samples:
    edge = RATE // 500
    trimmed = samples[max(0, first_sound(samples, below_peak=40) - edge) :].copy()
    trimmed[:edge] *= np.linspace(0, 1, edge)
    fade = round(tail * RATE)
    trimmed[-fade:] *= np.cos(np.linspace(0, np.pi / 2, fade)) ** 2
    return trimmed


def _encode(samples: Samples, kilobits: int, target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "mix.wav")
        soundfile.write(source, samples, RATE, subtype="PCM_24")
        options = ["--quiet", "--noreplaygain", "-q", "2", "-m", "m", "-b", str(kilobits)]
        rate = ["--resample", str(RATE / 1000)]
        subprocess.run(["lame", *options, *rate, str(source), str(target)], check=True)

"""Measures sound: loudness, peak, onset, tuning and timbre."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from scipy.signal import resample_poly, welch

from tools.music.synth import RATE, Samples


@dataclass(frozen=True)
class Reading:
    """A sound file as it is after decoding."""

    seconds: float
    loudness: float
    peak: float
    onset: float
    end_level: float


def measure(path: Path) -> Reading:
    samples, rate = soundfile.read(path)
    return Reading(
        seconds=len(samples) / rate,
        loudness=loudness(samples, rate),
        peak=decibels(np.abs(resample_poly(samples, 4, 1)).max()),
        onset=first_sound(samples, below_peak=20) / rate,
        end_level=decibels(np.abs(samples[-rate // 200 :]).max()),
    )


def loudness(samples: Samples, rate: int = RATE) -> float:
    """Integrated loudness in LUFS (ITU-R BS.1770). A tick is padded to fill the meter's window."""
    padded = np.pad(samples, (0, max(0, rate // 2 - len(samples))))
    return float(pyloudnorm.Meter(rate).integrated_loudness(padded))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def amplitude(level: float) -> float:
    return float(10 ** (level / 20))


def first_sound(samples: Samples, below_peak: float) -> int:
    """The first sample that comes within ``below_peak`` decibels of the peak."""
    size = np.abs(samples)
    return int(np.argmax(size > size.max() * amplitude(-below_peak)))


def cents_off(samples: Samples, key: int) -> float:
    """How far a note's first four partials lie from the key's, weighted so vibrato evens out."""
    size = 4 * RATE
    power = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), size))[1:] ** 2
    ratio = np.fft.rfftfreq(size, 1 / RATE)[1:] / (440 * 2 ** ((key - 69) / 12))
    cents = 1200 * np.log2(ratio / np.clip(np.round(ratio), 1, 4))
    near = np.abs(cents) < 150
    return float(np.average(cents[near], weights=power[near]))


def timbre(samples: Samples) -> Samples:
    """Each third of an octave's share of the power from 100 to 6400 Hz, in decibels."""
    hertz, power = welch(samples, RATE, nperseg=4096)
    bands, _ = np.histogram(hertz, np.geomspace(100, 6400, 19), weights=power)
    # Without a floor, the noise in empty bands would count as a difference.
    return np.asarray(10 * np.log10(np.maximum(bands / bands.sum(), 1e-5)))


def timbre_distance(one: Samples, other: Samples) -> float:
    """The root mean square difference of two timbres, in decibels."""
    return float(np.sqrt(np.mean((one - other) ** 2)))

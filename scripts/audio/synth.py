"""Oscillators, envelopes and filters. Times are in seconds, pitches in MIDI notes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 32_000

# Mono is a row of samples, and stereo is two rows.
Sound = NDArray[np.float64]
# A value that is either steady or given for each sample.
Curve = float | Sound

SAW = [1 / n for n in range(1, 33)]
SQUARE = [n % 2 / n for n in range(1, 25)]
TRIANGLE = [(0, 1, 0, -1)[n % 4] / n**2 for n in range(1, 16)]
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    return (SEMITONES[name[0]] + name[1:].count("#") - name[1:].count("b")) % 12


def pitch(name: str) -> int:
    """The MIDI note for a name such as C4 or Bb3."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(note: Curve) -> Curve:
    return 440 * 2 ** ((note - 69) / 12)


def clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def decay(seconds: float, lifetime: float) -> Sound:
    """Falls from 1, by a factor of e in each `lifetime`."""
    return np.exp(-clock(seconds) / lifetime)


def glide(seconds: float, start: float, end: float) -> Sound:
    return start + (end - start) * clock(seconds) / seconds


def phase(frequency: Curve, seconds: float) -> Sound:
    steps = np.full(len(clock(seconds)), frequency, dtype=np.float64)
    return np.cumsum(steps) * (2 * np.pi / RATE)


def sine(frequency: Curve, seconds: float) -> Sound:
    return np.sin(phase(frequency, seconds))


def tone(
    harmonics: Sequence[float], note: Curve, seconds: float, cutoff: Curve = 8000
) -> Sound:
    """A band-limited wave through a low-pass filter whose cutoff may move."""
    frequency = hertz(note)
    angle = phase(frequency, seconds)
    highest = min(0.45 * RATE, 4 * float(np.max(cutoff))) / np.max(frequency)
    sound = np.zeros(len(angle))
    for n, weight in enumerate(harmonics[: int(highest)], 1):
        if weight:
            gain = weight / np.sqrt(1 + np.square(np.square(n * frequency / cutoff)))
            sound += gain * np.sin(n * angle)
    return sound


def fm(note: Curve, seconds: float, ratio: float, depth: Curve) -> Sound:
    angle = phase(hertz(note), seconds)
    return np.sin(angle + depth * np.sin(ratio * angle))


def noise(seconds: float, seed: int = 0) -> Sound:
    return np.random.default_rng(seed).uniform(-1, 1, len(clock(seconds)))


def fade(sound: Sound, attack: float = 0.002, release: float = 0.02) -> Sound:
    time = np.arange(sound.shape[-1]) / RATE
    rise = np.sin(np.pi / 2 * np.minimum(1, time / attack))
    fall = np.sin(np.pi / 2 * np.minimum(1, time[::-1] / release))
    faded: Sound = sound * rise * fall**2
    return faded


def band(sound: Sound, low: float, high: float) -> Sound:
    """Two-pole filters at `low` and `high` hertz. They ring on from end to start."""
    count = sound.shape[-1]
    s = 1j * np.fft.rfftfreq(count, 1 / RATE)
    high_pass = s**2 / (s**2 + np.sqrt(2) * s * low + low**2)
    low_pass = high**2 / (s**2 + np.sqrt(2) * s * high + high**2)
    return np.fft.irfft(np.fft.rfft(sound) * high_pass * low_pass, count)


def hiss(seconds: float, low: float, high: float, seed: int = 0) -> Sound:
    return with_peak(band(band(noise(seconds, seed), low, high), low, high), 1)


def whoosh(seconds: float, start: float, end: float) -> Sound:
    """A narrow band of noise that sweeps from one pitch to another."""
    return hiss(seconds, 20, 450) * sine(hertz(glide(seconds, start, end)), seconds)


def layer(*parts: tuple[float, float, Sound]) -> Sound:
    """Adds up (start, gain, sound) parts."""
    total = np.zeros(max(round(start * RATE) + len(sound) for start, _, sound in parts))
    for start, gain, sound in parts:
        first = round(start * RATE)
        total[first : first + len(sound)] += gain * sound
    return total


def with_peak(sound: Sound, peak: float) -> Sound:
    return sound * (peak / float(np.abs(sound).max()))


def rms(sound: Sound) -> float:
    return float(np.sqrt(np.mean(sound**2)))

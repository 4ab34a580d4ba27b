"""Pitched instruments. Each plays a note held for `seconds`, then its release."""

from collections.abc import Callable
from functools import cache

import numpy as np

from .synth import SAW, SQUARE, Sound, clock, decay, fade, fm, hertz, sine, tone

Instrument = Callable[[int, float], Sound]


def vibrato(note: float, seconds: float) -> Sound:
    depth = 0.13 * np.clip((clock(seconds) - 0.18) / 0.35, 0, 1)
    return note + depth * sine(5.2, seconds)


@cache
def pad(note: int, seconds: float) -> Sound:
    length = seconds + 0.3
    cutoff = 800 + 600 * np.sin(np.pi * clock(length) / length)
    sound = tone(SAW, note, length, cutoff)
    for detune in (-0.09, 0.07):
        sound += 0.45 * tone(SAW, note + detune, length, cutoff)
    return fade(0.5 * sound, attack=0.2, release=0.4)


@cache
def electric_piano(note: int, seconds: float) -> Sound:
    length = seconds + 0.12
    body = fm(note, length, 1, 0.5 + 1.3 * decay(length, 0.25)) * decay(length, 0.9)
    tine = sine(7 * hertz(note), length) * decay(length, 0.05)
    return fade(body + 0.09 * tine, attack=0.003, release=0.14)


@cache
def bell(note: int, seconds: float) -> Sound:
    length = seconds + 0.35
    sound = fm(note, length, 3, 1.1 * decay(length, 0.14)) * decay(length, 0.5)
    return fade(sound, release=0.35)


@cache
def mallet(note: int, seconds: float) -> Sound:
    sound = sine(hertz(note), seconds) * decay(seconds, seconds / 3)
    sound += 0.3 * sine(2 * hertz(note), seconds) * decay(seconds, seconds / 6)
    sound += 0.3 * sine(4 * hertz(note), seconds) * decay(seconds, 0.015)
    return fade(sound, attack=0.001, release=seconds / 3)


@cache
def pluck(note: int, seconds: float) -> Sound:
    length = seconds + 0.08
    cutoff = 1.5 * hertz(note) + 2800 * decay(length, 0.05)
    return fade(tone(SAW, note, length, cutoff) * decay(length, 0.16), release=0.08)


@cache
def flute(note: int, seconds: float) -> Sound:
    length = seconds + 0.06
    harmonics = (1, 0.32, 0.24, 0.08, 0.06, 0.02)
    cutoff = 2400 + 2000 * decay(length, 0.15)
    sound = tone(harmonics, vibrato(note, length), length, cutoff)
    return fade(sound * (0.6 + 0.4 * decay(length, 0.35)), attack=0.02, release=0.11)


@cache
def square_lead(note: int, seconds: float) -> Sound:
    length = seconds + 0.02
    line = vibrato(note, length)
    cutoff = 1900 + 2400 * decay(length, 0.09)
    sound = tone(SQUARE, line, length, cutoff)
    sound += 0.3 * tone(SAW, line + 0.08, length, cutoff)
    return fade(sound * (0.5 + 0.35 * decay(length, 0.16)), attack=0.005, release=0.07)


@cache
def brass(note: int, seconds: float) -> Sound:
    length = seconds + 0.03
    line = vibrato(note, length) - 0.4 * decay(length, 0.02)
    cutoff = 1500 + 2600 * decay(length, 0.2) - 3000 * decay(length, 0.02)
    sound = tone(SAW, line, length, cutoff)
    sound += 0.4 * tone(SAW, line + 0.1, length, cutoff)
    sound += 0.35 * tone(SQUARE, line - 12, length, cutoff / 2)
    return fade(sound * (0.4 + 0.2 * decay(length, 0.25)), attack=0.008, release=0.08)


@cache
def round_bass(note: int, seconds: float) -> Sound:
    cutoff = 330 + 600 * decay(seconds, 0.1)
    sound = tone(SAW, note, seconds, cutoff) * decay(seconds, 1.1)
    return fade(0.7 * sound, attack=0.006, release=0.05)


@cache
def saw_bass(note: int, seconds: float) -> Sound:
    cutoff = 300 + 1500 * decay(seconds, 0.055)
    sound = np.tanh(1.4 * tone(SAW, note, seconds, cutoff)) * decay(seconds, 0.4)
    return fade(sound, attack=0.004, release=0.03)

"""Unpitched instruments."""

import numpy as np

from .synth import Sound, clock, decay, fade, hiss, layer, sine


def thump(seconds: float, start_hertz: float, end_hertz: float, drive: float) -> Sound:
    """A falling sine. `drive` adds the overtones that small speakers need."""
    frequency = end_hertz + (start_hertz - end_hertz) * decay(seconds, seconds / 9)
    body = sine(frequency, seconds) * decay(seconds, seconds / 3.5)
    return fade(np.tanh(drive * body) / np.tanh(drive), 0.001, seconds / 3)


def burst(seconds: float, low: float, high: float, seed: int = 0) -> Sound:
    sound = hiss(seconds, low, high, seed) * decay(seconds, seconds / 4)
    return fade(sound, 0.0005, seconds / 4)


def knock(seconds: float, frequency: float) -> Sound:
    """A struck block of wood."""
    sound = sine(frequency, seconds) * decay(seconds, seconds / 4.5)
    sound += 0.45 * sine(2.4 * frequency, seconds) * decay(seconds, seconds / 9)
    return fade(sound, 0.0005, seconds / 4)


def swell(seconds: float) -> Sound:
    sound = hiss(seconds, 900, 4500, 8) * (clock(seconds) / seconds) ** 3
    return fade(sound, release=0.04)


KICK = layer((0, 1, thump(0.22, 170, 50, 1.5)), (0, 0.2, burst(0.015, 900, 4000)))
SNARE = layer((0, 0.5, thump(0.11, 260, 180, 1)), (0, 1, burst(0.2, 700, 6500, 1)))
CLAP = layer(
    (0, 0.6, burst(0.03, 800, 3500, 2)),
    (0.01, 0.6, burst(0.03, 800, 3500, 3)),
    (0.02, 1, burst(0.17, 800, 4000, 4)),
)
RIM = layer((0, 0.7, knock(0.06, 470)), (0, 0.5, burst(0.04, 1200, 4500)))
HAT = burst(0.05, 5000, 8500, 5)
OPEN_HAT = burst(0.2, 4800, 8500, 6)
SHAKER = fade(burst(0.08, 4000, 7500, 7), attack=0.012)
HIGH_TOM = thump(0.2, 240, 147, 1.3)
LOW_TOM = thump(0.26, 170, 98, 1.3)
CRASH = burst(1.8, 3200, 8500, 9)
HEART = thump(0.17, 135, 58, 2.6)
TICK = knock(0.03, 2100)
TOCK = knock(0.035, 1550)

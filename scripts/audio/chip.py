"""The chip effects: pulse, triangle and noise channels, with the treble rolled off."""

import math
from collections.abc import Sequence

import numpy as np

from .synth import (
    RATE,
    TRIANGLE,
    Sound,
    band,
    fade,
    glide,
    layer,
    noise,
    pitch,
    tone,
    with_peak,
)


def pulse_wave(duty: float) -> list[float]:
    return [math.sin(math.pi * n * duty) / n for n in range(1, 33)]


HOLLOW = pulse_wave(0.5)
REEDY = pulse_wave(0.25)
THIN = pulse_wave(0.125)


def volume(seconds: float) -> Sound:
    """Falls to nothing in a chip's 15 steps."""
    return np.ceil(15 * glide(seconds, 1, 0) ** 1.3) / 15


def notes(wave: Sequence[float], names: str, gap: float, ring: float = 0) -> Sound:
    """One channel stepping through notes, the last of which rings on."""
    pitches = [float(pitch(name)) for name in names.split()]
    seconds = gap * len(pitches) + ring
    places = (glide(seconds, 0, seconds) / gap).astype(int)
    line = np.take(pitches, places, mode="clip")
    envelope = np.sqrt(volume(seconds)) if len(pitches) > 1 else volume(seconds)
    return fade(tone(wave, line, seconds, 3200) * envelope, 0.001, 0.01)


def slide(wave: Sequence[float], start: str, end: str, seconds: float) -> Sound:
    line = np.round(glide(seconds, pitch(start), pitch(end)))
    return fade(tone(wave, line, seconds, 3200) * volume(seconds), 0.001, 0.01)


def static(seconds: float, changes_a_second: int) -> Sound:
    bits = np.sign(noise(seconds))
    held = np.repeat(bits, RATE // changes_a_second)[: len(bits)]
    return fade(held * volume(seconds), 0.001, 0.01)


def finish(peak: float, *parts: tuple[float, float, Sound]) -> Sound:
    sound = layer(*parts)
    softened = band(np.pad(sound, (0, RATE // 4)), 40, 4200)[: len(sound)]
    return with_peak(fade(softened, 0.0005, 0.008), peak)


def handling() -> dict[str, Sound]:
    return {
        "move": finish(0.07, (0, 1, notes(HOLLOW, "G4", 0.024))),
        "turn": finish(0.08, (0, 1, notes(REEDY, "A4 E5", 0.022))),
        "drop": finish(
            0.38,
            (0, 1, slide(TRIANGLE, "G3", "G1", 0.16)),
            (0, 0.5, slide(HOLLOW, "D5", "G3", 0.07)),
            (0, 0.6, static(0.09, 2600)),
        ),
        "land": finish(
            0.16,
            (0, 1, slide(TRIANGLE, "D4", "G3", 0.06)),
            (0, 0.3, static(0.03, 2000)),
        ),
        "hold": finish(0.13, (0, 1, notes(HOLLOW, "A4 D4 D5", 0.035))),
    }


def clears() -> dict[str, Sound]:
    return {
        "lines": finish(
            0.22,
            (0, 1, notes(REEDY, "C4 G4 C5 E5", 0.04, ring=0.13)),
            (0, 0.2, static(0.16, 6000)),
        ),
        "big_clear": finish(
            0.36,
            (0, 1, notes(REEDY, "C4 E4 G4 C5 E4 G4 C5 E5 G5", 0.04, ring=0.2)),
            (0.05, 0.9, notes(TRIANGLE, "C3 G2 C3", 0.1, ring=0.2)),
            (0.05, 0.3, static(0.4, 4000)),
        ),
        "spin": finish(
            0.14, (0, 1, notes(THIN, "C5 G5 D5 A5 E5 C6 G5 D6 A5 E6", 0.022))
        ),
        "combo": finish(0.12, (0, 1, notes(HOLLOW, "G5", 0.14))),
        "back_to_back": finish(
            0.12,
            (0, 0.7, notes(TRIANGLE, "G6", 0.1)),
            (0.12, 1, notes(TRIANGLE, "C7", 0.18)),
        ),
        "perfect_clear": finish(
            0.2,
            (0, 0.5, notes(TRIANGLE, "C6 E6 G6 A6 E6 G6 A6 C7", 0.05)),
            (0.36, 1, notes(HOLLOW, "C5 E5 G5 C6 " * 3, 0.03)),
        ),
    }


def threats() -> dict[str, Sound]:
    alarm = notes(REEDY, "A4 Eb4 A4 Eb4", 0.04)
    return {
        "attack": finish(
            0.15,
            (0, 0.7, slide(THIN, "E6", "G3", 0.22)),
            (0.03, 0.4, static(0.2, 8000)),
        ),
        "incoming": finish(0.16, (0, 1, notes(HOLLOW, "Eb4 A3", 0.09))),
        "garbage": finish(
            0.3,
            (0, 1, slide(REEDY, "A1", "A2", 0.24)),
            (0, 0.7, static(0.22, 900)),
        ),
        "danger": finish(0.2, (0, 0.8, alarm), (0.2, 1, alarm)),
    }


def announcements() -> dict[str, Sound]:
    return {
        "level": finish(
            0.26,
            (0, 1, notes(HOLLOW, "G4 C5 D5 G5", 0.07, ring=0.18)),
            (0, 0.7, notes(TRIANGLE, "C3 G3", 0.21)),
        ),
        "count": finish(0.17, (0, 1, notes(HOLLOW, "G4", 0.13))),
        "go": finish(
            0.26,
            (0, 1, notes(HOLLOW, "G5", 0.32)),
            (0, 0.8, notes(TRIANGLE, "C4", 0.32)),
        ),
        "win": finish(
            0.34,
            (0, 1, notes(REEDY, "E4 G4 A4 D5 E5", 0.09, ring=0.45)),
            (0.36, 0.4, notes(HOLLOW, "G4 C5 " * 6, 0.04)),
            (0, 0.8, notes(TRIANGLE, "A2 G2 C3", 0.18, ring=0.36)),
        ),
        "game_over": finish(
            0.32,
            (0, 1, notes(HOLLOW, "E5 D5 A4 C4", 0.14, ring=0.15)),
            (0.42, 1, slide(TRIANGLE, "A3", "A1", 0.5)),
            (0.42, 0.25, static(0.4, 1200)),
        ),
        "record": finish(
            0.28,
            (0, 1, notes(REEDY, "G4 A4 C5 G4 C5 D5 E5 G5", 0.055, ring=0.26)),
            (0, 0.8, notes(TRIANGLE, "G3 C4", 0.33)),
        ),
    }


def menus_and_marks() -> dict[str, Sound]:
    shrug = notes(HOLLOW, "D4", 0.14)
    return {
        "menu_move": finish(0.07, (0, 1, notes(HOLLOW, "D5", 0.03))),
        "menu_choose": finish(0.14, (0, 1, notes(REEDY, "G4 D5 G5", 0.035, 0.04))),
        "cross": finish(
            0.18,
            (0, 1, notes(REEDY, "D5", 0.06)),
            (0.07, 1, notes(REEDY, "E5", 0.08)),
        ),
        "nought": finish(0.24, (0, 1, slide(TRIANGLE, "C4", "C5", 0.17))),
        "draw": finish(0.19, (0, 1, shrug), (0.16, 1, shrug)),
    }


def make() -> dict[str, Sound]:
    return handling() | clears() | threats() | announcements() | menus_and_marks()

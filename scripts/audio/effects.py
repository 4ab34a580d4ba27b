"""The default effects. Their tunes keep to C, D, E, G and A, which suit every piece.

The sounds of a clear play at once, so each has its own register and timbre, and the
long ones swell after the peak of `drop`.
"""

import numpy as np

from .drums import burst, knock, thump
from .instruments import Instrument, bell, brass, electric_piano, mallet, pad, pluck
from .space import reverb
from .synth import (
    RATE,
    SAW,
    SQUARE,
    TRIANGLE,
    Sound,
    band,
    decay,
    fade,
    fm,
    glide,
    hiss,
    layer,
    pitch,
    sine,
    tone,
    whoosh,
    with_peak,
)


def run(instrument: Instrument, names: str, gap: float, seconds: float) -> Sound:
    """Notes that start `gap` apart, each held for `seconds`."""
    notes = [instrument(pitch(name), seconds) for name in names.split()]
    return layer(*[(place * gap, 1, note) for place, note in enumerate(notes)])


def finish(
    sound: Sound, seconds: float, peak: float, room: float = 0, drive: float = 1
) -> Sound:
    """Adds a room, thickens by `drive`, and fades out by `seconds`."""
    padded = np.pad(sound, (0, 2 * RATE))
    thick = np.tanh(drive * with_peak(padded + room * reverb(padded, 0.9), 1))
    cut = band(thick, 35, 9000)[: round(seconds * RATE)]
    return with_peak(fade(cut, 0.0005, 0.35 * seconds), peak)


def move() -> Sound:
    return finish(knock(0.028, 760), 0.028, 0.1)


def turn() -> Sound:
    chirp = tone(TRIANGLE, glide(0.05, 71, 78), 0.05) * decay(0.05, 0.016)
    sound = layer((0, 1, fade(chirp)), (0, 0.3, burst(0.012, 1500, 3500)))
    return finish(sound, 0.05, 0.13)


def drop() -> Sound:
    sound = layer(
        (0, 1, thump(0.22, 200, 52, 2)),
        (0, 1.3, knock(0.12, 390)),
        (0, 2, burst(0.11, 450, 1900)),
        (0, 1.6, burst(0.025, 1500, 5000)),
    )
    return finish(sound, 0.21, 0.44, room=0.1, drive=2.2)


def land() -> Sound:
    sound = layer(
        (0, 0.7, thump(0.08, 190, 110, 1.2)),
        (0.002, 0.8, knock(0.06, 410)),
        (0, 0.3, burst(0.025, 600, 2500)),
    )
    return finish(sound, 0.08, 0.18)


def hold() -> Sound:
    air = fade(whoosh(0.1, 76, 93), 0.03, 0.05)
    sound = layer((0, 0.6, air), (0, 1, run(mallet, "D4 A4", 0.045, 0.1)))
    return finish(sound, 0.14, 0.2)


def lines() -> Sound:
    sound = layer(
        (0, 0.6, run(pluck, "C4 G4 C5 E5", 0.028, 0.2)),
        (0.01, 0.7, mallet(pitch("C3"), 0.25)),
        (0.02, 0.4, burst(0.24, 2000, 6000)),
    )
    return finish(sound, 0.36, 0.3, room=0.3, drive=1.3)


def big_clear() -> Sound:
    chord = run(brass, "C3 G3 C4 E4 G4 D5", 0.012, 0.5)
    sound = layer(
        (0, 0.75, chord * decay(len(chord) / RATE, 0.3)),
        (0.05, 0.85, thump(0.55, 130, 65, 1.8)),
        (0.06, 0.55, run(pluck, "G4 C5 E5 G5", 0.045, 0.25)),
        (0.03, 0.9, burst(0.6, 2000, 7000)),
    )
    return finish(fade(sound, attack=0.03), 0.68, 0.43, room=0.35, drive=2)


def spin() -> Sound:
    flutter = 0.55 + 0.45 * sine(glide(0.27, 22, 40), 0.27)
    whirl = fm(glide(0.27, 72, 91), 0.27, 0.5, 0.9) + 0.7 * whoosh(0.27, 84, 100)
    return finish(fade(whirl * flutter, attack=0.05), 0.27, 0.19)


def combo() -> Sound:
    return finish(fade(mallet(pitch("G5"), 0.2), attack=0.004), 0.2, 0.18, room=0.15)


def back_to_back() -> Sound:
    def strike(name: str) -> Sound:
        ring = fm(pitch(name), 0.27, 1.41, 1.2 * decay(0.27, 0.05))
        return fade(ring * decay(0.27, 0.09))

    sound = layer((0, 0.6, strike("G6")), (0.12, 1, strike("C7")))
    return finish(sound, 0.38, 0.15, room=0.25)


def perfect_clear() -> Sound:
    sound = layer(
        (0, 0.5, run(mallet, "C6 E6 G6 A6 C7 D7 E7 G7", 0.055, 0.3)),
        (0.15, 0.6, run(pad, "C5 E5 G5 C6", 0, 0.45)),
        (0.44, 0.4, run(bell, "C6 G6", 0, 0.1)),
    )
    return finish(fade(sound, attack=0.1), 0.85, 0.28, room=0.45)


def attack() -> Sound:
    shot = tone(SAW, glide(0.27, 88, 55), 0.27, 3000) * decay(0.27, 0.12)
    sound = whoosh(0.27, 106, 82) + 0.25 * shot
    return finish(fade(sound, attack=0.04), 0.27, 0.2)


def incoming() -> Sound:
    def warning(note: float) -> Sound:
        return fade(tone(SQUARE, glide(0.09, note, note - 1), 0.09, 1300), 0.004, 0.04)

    sound = layer((0, 1, warning(63)), (0.095, 1, warning(57)))
    return finish(sound, 0.22, 0.18, room=0.15)


def garbage() -> Sound:
    grind = tone(SAW, glide(0.26, 33, 41), 0.26, 700) + 2.6 * hiss(0.26, 250, 1500)
    rattle = 0.65 + 0.35 * sine(32, 0.26)
    sound = layer(
        (0, 0.7, fade(grind * rattle, release=0.15)),
        (0, 0.7, thump(0.14, 140, 60, 2)),
        (0.11, 0.8, knock(0.16, 235)),
    )
    return finish(sound, 0.29, 0.36, room=0.15, drive=1.5)


def danger() -> Sound:
    def alarm() -> Sound:
        rub = tone(SAW, 69, 0.17, 1400) + 0.7 * tone(SAW, 70, 0.17, 1400)
        return layer((0, 0.5, fade(rub, 0.01, 0.09)), (0, 1, thump(0.17, 130, 62, 2)))

    return finish(layer((0, 0.8, alarm()), (0.2, 1, alarm())), 0.45, 0.3, room=0.2)


def level() -> Sound:
    sound = layer(
        (0, 0.8, run(pluck, "G4 C5 D5", 0.07, 0.12)),
        (0.21, 0.6, run(bell, "G4 D5 G5", 0, 0.1)),
        (0.21, 0.7, mallet(pitch("G3"), 0.35)),
        (0, 0.3, fade(whoosh(0.25, 84, 104), 0.2, 0.05)),
    )
    return finish(sound, 0.58, 0.34, room=0.35)


def count() -> Sound:
    return finish(run(mallet, "G3 G4", 0, 0.16), 0.16, 0.27, room=0.1)


def go() -> Sound:
    sound = layer(
        (0, 0.7, run(pluck, "C4 G4 C5 G5", 0.004, 0.3)),
        (0, 0.8, bell(pitch("C6"), 0.05)),
        (0, 1, thump(0.25, 170, 65, 1.5)),
    )
    return finish(sound, 0.38, 0.36, room=0.3, drive=1.4)


def win() -> Sound:
    sound = layer(
        (0, 1.3, run(brass, "E4 G4 A4 D5", 0.09, 0.07)),
        (0.38, 0.75, run(brass, "C4 G4 C5 E5", 0.006, 0.5)),
        (0.38, 1, thump(0.4, 140, 65, 1.5)),
        (0.38, 0.35, run(bell, "G5 C6 E6 G6", 0.06, 0.1)),
        (0.38, 0.35, burst(0.6, 3000, 8000)),
    )
    return finish(sound, 1, 0.42, room=0.35, drive=1.2)


def game_over() -> Sound:
    sag = tone(SAW, 45 - glide(0.6, 0, 1.2) ** 3, 0.6, glide(0.6, 1100, 200))
    sound = layer(
        (0, 1, run(electric_piano, "E5 D5 A4", 0.14, 0.12)),
        (0.42, 0.6, run(electric_piano, "A3 C4 E4", 0.015, 0.5)),
        (0.42, 0.6, fade(sag, 0.01, 0.3)),
        (0.42, 0.9, thump(0.5, 120, 48, 2)),
    )
    return finish(sound, 0.98, 0.4, room=0.35)


def record() -> Sound:
    sound = layer(
        (0, 0.8, run(mallet, "G5 A5 C6 G5 C6 D6", 0.055, 0.14)),
        (0.34, 0.55, run(bell, "C5 G5 E6", 0.01, 0.2)),
        (0.34, 0.45, run(brass, "C4 E4 G4", 0, 0.35)),
    )
    return finish(sound, 0.8, 0.36, room=0.4)


def menu_move() -> Sound:
    return finish(mallet(pitch("G5"), 0.04), 0.04, 0.1)


def menu_choose() -> Sound:
    sound = layer((0, 1, run(mallet, "D5 A5", 0.05, 0.12)), (0, 0.5, knock(0.07, 220)))
    return finish(sound, 0.18, 0.21, room=0.15)


def cross() -> Sound:
    def stroke(name: str) -> Sound:
        return layer(
            (0, 1, mallet(pitch(name), 0.09)), (0, 0.6, burst(0.05, 1200, 4000))
        )

    return finish(layer((0, 1, stroke("D5")), (0.07, 1, stroke("E5"))), 0.16, 0.27)


def nought() -> Sound:
    circle = tone(TRIANGLE, 67 - 7 * decay(0.19, 0.045), 0.19) * decay(0.19, 0.1)
    return finish(fade(circle, attack=0.008), 0.19, 0.26, room=0.1)


def draw() -> Sound:
    shrug = run(electric_piano, "D4 G4", 0, 0.06)
    return finish(layer((0, 1, shrug), (0.16, 0.85, shrug)), 0.37, 0.28, room=0.2)


def make() -> dict[str, Sound]:
    makers = [move, turn, drop, land, hold]
    makers += [lines, big_clear, spin, combo, back_to_back, perfect_clear]
    makers += [attack, incoming, garbage, danger]
    makers += [level, count, go, win, game_over, record]
    makers += [menu_move, menu_choose, cross, nought, draw]
    return {maker.__name__: maker() for maker in makers}

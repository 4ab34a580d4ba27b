"""Plays a score on instruments.

A pattern has a character for each step and repeats. `.` is a rest and `-` holds the
note before. Spaces are ignored.
"""

import re
from collections.abc import Iterator

import numpy as np

from .drums import swell
from .instruments import Instrument
from .score import BAR, Score, Section
from .synth import RATE, Sound

ACCENTS = {"X": 1.0, "x": 0.65, "o": 0.35}


def strokes(pattern: str, span: range) -> Iterator[tuple[int, int, str]]:
    """The step, length and character of each stroke of a pattern over a span."""
    pattern = pattern.replace(" ", "")
    repeated = (pattern * (len(span) // len(pattern) + 1))[: len(span)]
    for match in re.finditer(r"[^.-]-*", repeated):
        yield span.start + match.start(), len(match[0]), match[0][0]


class Track:
    """One mono loop. What runs past its end sounds at its start."""

    def __init__(self, score: Score, step_samples: int) -> None:
        self.score = score
        self.step_samples = step_samples
        self.sound: Sound = np.zeros(len(score.chords) * step_samples)

    def seconds(self, steps: int) -> float:
        return steps * self.step_samples / RATE

    def add(self, step: int, sound: Sound, gain: float = 1) -> None:
        places = step * self.step_samples + np.arange(len(sound))
        self.sound[places % len(self.sound)] += gain * sound

    def play(
        self, instrument: Instrument, step: int, steps: int, note: int, gain: float
    ) -> None:
        accent = (1, 0.8, 0.9, 0.8)[step % 4]
        self.add(step, instrument(note, self.seconds(steps)), gain * accent)

    def tune(self, instrument: Instrument, *sections: Section, octave: int = 0) -> None:
        for section in sections:
            for note in section.tune:
                self.play(
                    instrument, note.step, note.steps, note.pitch + 12 * octave, 1
                )

    def second_voice(self, instrument: Instrument, section: Section) -> None:
        """Joins each long note of the tune with a chord tone a third to a sixth below."""
        for note in section.tune:
            tones = self.score.chords[note.step].tones
            below = [note.pitch - interval for interval in (3, 4, 8, 9, 5)]
            fitting = [lower for lower in below if lower % 12 in tones]
            if fitting and note.steps >= 3:
                self.play(instrument, note.step, note.steps, fitting[0], 0.6)

    def sustain(self, instrument: Instrument, *sections: Section, gain: float) -> None:
        """Holds the inner voices, tying the notes that stay within a bar."""
        for section in sections:
            for bar in section.bars:
                start, middle = bar * BAR, bar * BAR + BAR // 2
                for first, second in zip(
                    self.score.voices[start], self.score.voices[middle]
                ):
                    if first == second:
                        self.play(instrument, start, BAR, first, gain)
                    else:
                        self.play(instrument, start, BAR // 2, first, gain)
                        self.play(instrument, middle, BAR // 2, second, gain)

    def chords(self, instrument: Instrument, pattern: str, *sections: Section) -> None:
        """Strikes the inner voices together. The pattern is one of accents."""
        for section in sections:
            for step, steps, accent in strokes(pattern, section.steps):
                for note in self.score.voices[step]:
                    self.play(instrument, step, steps, note, ACCENTS[accent])

    def arpeggio(
        self, instrument: Instrument, pattern: str, *sections: Section
    ) -> None:
        """1 to 4 are the inner voices from the bottom; 5 to 8 are an octave higher."""
        for section in sections:
            for step, steps, digit in strokes(pattern, section.steps):
                octave, voice = divmod(int(digit) - 1, 4)
                note = self.score.voices[step][voice] + 12 * octave
                self.play(instrument, step, steps, note, 1)

    def bass(self, instrument: Instrument, pattern: str, *sections: Section) -> None:
        """1 is the bass note, 8 its octave, and 5 the chord's fifth above it."""
        for section in sections:
            for step, steps, degree in strokes(pattern, section.steps):
                chord = self.score.chords[step]
                rise = {"1": 0, "5": (chord.tones[2] - chord.bass) % 12, "8": 12}
                self.play(instrument, step, steps, chord.bass + rise[degree], 1)

    def drum(self, sound: Sound, gain: float, pattern: str, *sections: Section) -> None:
        for section in sections:
            for step, _, accent in strokes(pattern, section.steps):
                self.add(step, sound, gain * ACCENTS[accent])

    def fill(self, sound: Sound, gain: float, pattern: str, *sections: Section) -> None:
        """Plays a drum in the last bar of each section."""
        last_bars = [Section(section.bars[-1:], []) for section in sections]
        self.drum(sound, gain, pattern, *last_bars)

    def open_with(self, sound: Sound, gain: float, *sections: Section) -> None:
        for section in sections:
            self.add(section.steps.start, sound, gain)

    def swell_into(self, gain: float, *sections: Section) -> None:
        for section in sections:
            self.add(section.steps.start - BAR, swell(self.seconds(BAR)), gain)

    def pump(self, depth: float, *sections: Section) -> None:
        """Ducks what has been played so far on each beat, to leave room for a kick."""
        beat = 4 * self.step_samples
        time = np.arange(beat) / beat
        dip = np.minimum(1, time / 0.02) * (1 - time) ** 3
        for section in sections:
            for step in section.steps[::4]:
                first = step * self.step_samples
                self.sound[first : first + beat] *= 1 - depth * dip

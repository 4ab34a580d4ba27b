"""Reads scores.

A line is one bar: its chords, which share the bar equally, then `|` and the tune. In
the tune, `C5:3` is a note of three quavers, `C5` is one of one, and `-` is a rest.
"""

from dataclasses import dataclass

from .harmony import Chord, lead_voices, parse_chord
from .synth import pitch

BAR = 16  # Steps, which are semiquavers.


@dataclass(frozen=True)
class Note:
    step: int
    steps: int
    pitch: int


@dataclass(frozen=True)
class Section:
    bars: range
    tune: list[Note]

    @property
    def steps(self) -> range:
        return range(self.bars.start * BAR, self.bars.stop * BAR)


def parse_tune(text: str, start: int) -> list[Note]:
    notes = []
    step = start
    for word in text.split():
        name, _, quavers = word.partition(":")
        steps = round(2 * float(quavers or 1))
        if name != "-":
            notes.append(Note(step, steps, pitch(name)))
        step += steps
    if step != start + BAR:
        raise ValueError(f"not a whole bar: {text}")
    return notes


class Score:
    """Sections in the order that they are played, and the harmony at each step."""

    def __init__(self, *texts: str) -> None:
        self.sections: list[Section] = []
        self.chords: list[Chord] = []
        for text in texts:
            self.append(text)
        self.voices = lead_voices(self.chords)

    def append(self, text: str) -> None:
        first_bar = len(self.chords) // BAR
        tune = []
        for line in filter(str.strip, text.splitlines()):
            harmony, melody = line.split("|")
            tune += parse_tune(melody, len(self.chords))
            symbols = harmony.split()
            for symbol in symbols:
                self.chords += [parse_chord(symbol)] * (BAR // len(symbols))
        self.sections.append(Section(range(first_bar, len(self.chords) // BAR), tune))

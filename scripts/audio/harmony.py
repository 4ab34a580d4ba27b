"""Chord symbols, and the four inner voices that move between them."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise

from .synth import pitch, pitch_class

QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "add9": (0, 4, 7, 2),
}
LOWEST_BASS = pitch("A1")
INNER_RANGE = range(pitch("E3"), pitch("A4") + 1)
INNER_CENTRE = pitch("D4")

Voicing = tuple[int, ...]


@dataclass(frozen=True)
class Chord:
    bass: int
    tones: tuple[int, ...]  # Pitch classes: the root, the third, the fifth, any other.


def parse_chord(symbol: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"not a chord: {symbol}")
    root = pitch_class(match[1])
    bass = LOWEST_BASS + (pitch_class(match[3] or match[1]) - LOWEST_BASS) % 12
    return Chord(bass, tuple((root + step) % 12 for step in QUALITIES[match[2]]))


@cache
def voicings(chord: Chord) -> list[Voicing]:
    """Every spacing that completes the chord over its bass and has no semitone."""
    notes = [note for note in INNER_RANGE if note % 12 in chord.tones]
    found: list[Voicing] = []
    for voicing in combinations(notes, 4):
        complete = {note % 12 for note in (chord.bass, *voicing)} >= set(chord.tones)
        rubs = any(high - low in (1, 13) for low, high in combinations(voicing, 2))
        if complete and not rubs:
            found.append(voicing)
    return found


def parallels(before: Voicing, after: Voicing) -> int:
    """How many pairs of voices move in parallel fifths or octaves."""
    count = 0
    for (low, next_low), (high, next_high) in combinations(zip(before, after), 2):
        interval = (high - low) % 12
        kept = interval == (next_high - next_low) % 12
        if low != next_low and kept and interval in (0, 7):
            count += 1
    return count


def awkwardness(old: Chord, before: Voicing, new: Chord, after: Voicing) -> float:
    motion = sum((a - b) ** 2 for a, b in zip(before, after))
    drift = abs(sum(after) / len(after) - INNER_CENTRE)
    faults = parallels((old.bass, *before), (new.bass, *after))
    return motion + 2 * drift + 60 * faults


def lead_voices(chords: list[Chord]) -> list[Voicing]:
    """A voicing for each step, along the least awkward path through the changes.

    It is the middle lap of three, so the last chord also leads into the first.
    """
    paths = [(0.0, [voicing]) for voicing in voicings(chords[0])]
    for old, new in pairwise(chords * 3):
        if new == old:
            paths = [(cost, [*path, path[-1]]) for cost, path in paths]
            continue
        extended = []
        for voicing in voicings(new):
            cost, path = min(
                (cost + awkwardness(old, path[-1], new, voicing), path)
                for cost, path in paths
            )
            extended.append((cost, [*path, voicing]))
        paths = extended
    _, best = min(paths)
    return best[len(chords) : 2 * len(chords)]

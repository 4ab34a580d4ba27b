"""The layer for a high stack: two bars of heartbeat, ticking and one repeated note."""

from . import drums
from .instruments import pluck
from .mixer import Mixer
from .score import Score
from .synth import pitch
from .track import ACCENTS, strokes

PULSE = "XooXooXo oXooXoxo XooXooXo xoxxXxXX"


def danger(pedal: str, step_samples: int) -> Mixer:
    """`pedal` is the key's fifth, which every chord of a piece must bear."""
    score = Score(f"{pedal} | -:8\n" * 2)
    [loop] = score.sections
    mixer = Mixer(score, step_samples, hall_seconds=0.8)

    mixer.track(1).drum(drums.HEART, 1, "X.x.....", loop)

    ticking = mixer.track(0.4, reverb=0.2)
    ticking.drum(drums.TICK, 1, "X...", loop)
    ticking.drum(drums.TOCK, 1, "..X.", loop)

    pulse = mixer.track(0.45, reverb=0.25)
    for step, steps, accent in strokes(PULSE, loop.steps):
        octave = 5 if accent == "X" else 4
        pulse.play(pluck, step, steps, pitch(f"{pedal}{octave}"), ACCENTS[accent])
    return mixer

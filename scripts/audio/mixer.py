"""Balances tracks into the three layers of a piece."""

from dataclasses import dataclass

import numpy as np

from .score import Score
from .space import hall, ping_pong
from .synth import RATE, Sound, band, rms
from .track import Track


@dataclass(frozen=True)
class Layers:
    base: Sound
    level: Sound
    danger: Sound


@dataclass(frozen=True)
class Channel:
    track: Track
    gain: float
    pan: float
    echo: float
    reverb: float


class Mixer:
    def __init__(self, score: Score, step_samples: int, hall_seconds: float) -> None:
        self.score = score
        self.step_samples = step_samples
        self.hall_seconds = hall_seconds
        self.channels: list[Channel] = []

    def track(
        self, gain: float, pan: float = 0, echo: float = 0, reverb: float = 0
    ) -> Track:
        track = Track(self.score, self.step_samples)
        self.channels.append(Channel(track, gain, pan, echo, reverb))
        return track

    def mix(self) -> Sound:
        count = len(self.score.chords) * self.step_samples
        dry = np.zeros((2, count))
        to_echo = np.zeros(count)
        to_hall = np.zeros(count)
        for channel in self.channels:
            sound = channel.gain * channel.track.sound
            dry[0] += np.sqrt(1 - channel.pan) * sound
            dry[1] += np.sqrt(1 + channel.pan) * sound
            to_echo += channel.echo * sound
            to_hall += channel.reverb * sound
        echoes = ping_pong(to_echo, 3 * self.step_samples / RATE)
        total = dry + echoes + hall(to_hall, self.hall_seconds)
        presence = np.diff(total, prepend=total[:, -1:])
        return band(total + 1.2 * presence, 32, 8500)

    def stereo(self, loudness: float, ceiling: float) -> Sound:
        return master(self.mix(), loudness, ceiling)

    def mono(self, loudness: float, ceiling: float) -> Sound:
        return master(self.mix().mean(axis=0), loudness, ceiling)


def master(sound: Sound, loudness: float, ceiling: float) -> Sound:
    """Scales to an RMS of `loudness`, and rounds off the peaks near `ceiling`."""
    scaled = sound * (loudness / rms(sound))
    limited: Sound = scaled / (1 + (scaled / ceiling) ** 6) ** (1 / 6)
    return limited


def layers(base: Mixer, level: Mixer, danger: Mixer) -> Layers:
    return Layers(
        base.stereo(loudness=0.068, ceiling=0.33),
        level.mono(loudness=0.045, ceiling=0.26),
        danger.mono(loudness=0.04, ceiling=0.16),
    )

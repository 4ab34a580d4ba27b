"""Echo and reverb. Each returns the wet sound alone, its tail wrapped to the start."""

import numpy as np

from .synth import RATE, Sound, band, decay, fade, noise


def reverb(sound: Sound, seconds: float, seed: int = 1) -> Sound:
    """A mono room that dies by 60 dB in `seconds`, and sooner in the treble."""
    body = band(noise(seconds, seed), 220, 1800) * decay(seconds, seconds / 6.9)
    air = band(noise(seconds, seed + 100), 1800, 5000) * decay(seconds, seconds / 13)
    response = fade(body + 0.6 * air, attack=0.03)
    response /= np.sqrt(np.sum(response**2))
    count = len(sound)
    return np.fft.irfft(np.fft.rfft(sound) * np.fft.rfft(response, count), count)


def hall(sound: Sound, seconds: float) -> Sound:
    return np.stack([reverb(sound, seconds, seed) for seed in (1, 2)])


def ping_pong(sound: Sound, delay: float) -> Sound:
    """Darkened repeats that alternate between left and right."""
    dark = band(sound, 300, 2200)
    echoes = np.zeros((2, len(sound)))
    for repeat in range(6):
        shift = round((repeat + 1) * delay * RATE)
        echoes[repeat % 2] += 0.55**repeat * np.roll(dark, shift)
    return echoes

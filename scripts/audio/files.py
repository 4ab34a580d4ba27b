"""Writes sounds as WAV and Ogg Vorbis files."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from .synth import RATE, Sound, fade


def pcm(sound: Sound) -> bytes:
    if np.abs(sound).max() > 1:
        raise ValueError("the sound would clip")
    return np.round(sound.T * 32767).astype("<i2").tobytes()


def resample(sound: Sound, rate: int) -> Sound:
    samples = sound.shape[-1]
    count = round(samples * rate / RATE)
    resampled: Sound = np.fft.irfft(np.fft.rfft(sound), count) * count / samples
    return resampled


def write_wav(path: Path, sound: Sound, rate: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    sound = fade(resample(sound, rate), attack=0.0005, release=0.002)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(pcm(sound))


def write_ogg(
    path: Path, sound: Sound, quality: float, top_khz: float, rate: int = RATE
) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    channels = len(np.atleast_2d(sound))
    command = ["oggenc", "--quiet", "--raw", f"-C{channels}", f"-R{rate}"]
    command += ["--advanced-encode-option", f"lowpass_frequency={top_khz}"]
    command += [f"--quality={quality}", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=pcm(resample(sound, rate)), check=True)

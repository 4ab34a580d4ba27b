#!/usr/bin/env python3
"""Draws every sprite and synthesises every sound in assets/. Needs numpy, Pillow and oggenc."""

import subprocess
import wave
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw

ASSETS = Path(__file__).resolve().parent.parent / "assets"
RATE = 44100
CANVAS = 1024  # Sprites are drawn this large, then scaled down.


def canvas(grey=255):
    image = Image.new("LA", (CANVAS, CANVAS), (grey, 0))
    return image, ImageDraw.Draw(image)


def save_sprite(name, image, size=128):
    bands = [band.resize((size, size), Image.LANCZOS) for band in image.split()]
    Image.merge(image.mode, bands).convert("RGBA").save(ASSETS / "sprites" / f"{name}.png", optimize=True)


def block(mark=None):
    """A grey block for the game to tint, with an optional darker mark on its face."""
    image, draw = canvas(200)
    draw.rounded_rectangle((34, 34, 990, 990), 150, fill=(165, 255))
    draw.rounded_rectangle((34, 34, 990, 880), 150, fill=(232, 255))
    if mark:
        mark(draw, (92, 255))
    else:
        draw.rounded_rectangle((200, 190, 824, 730), 90, fill=(255, 255))
    return image


MARKS = {
    "bar": lambda d, ink: d.rounded_rectangle((200, 370, 824, 550), 60, fill=ink),
    "ring": lambda d, ink: d.ellipse((252, 200, 772, 720), outline=ink, width=130),
    "triangle": lambda d, ink: d.polygon([(512, 180), (810, 710), (214, 710)], fill=ink),
    "slash": lambda d, ink: d.line((270, 700, 754, 220), fill=ink, width=170),
    "cross": lambda d, ink: [d.line((280, y, 744, 920 - y), fill=ink, width=130) for y in (230, 690)],
    "pillars": lambda d, ink: [d.rounded_rectangle((x, 200, x + 150, 720), 50, fill=ink) for x in (290, 584)],
    "dot": lambda d, ink: d.ellipse((342, 290, 682, 630), fill=ink),
}


def make_sprites():
    save_sprite("block", block())
    for name, mark in MARKS.items():
        save_sprite(f"pattern_{name}", block(mark))

    image, draw = canvas()
    draw.rounded_rectangle((70, 70, 954, 954), 140, fill=(255, 14), outline=(255, 255), width=72)
    save_sprite("ghost", image)

    image, draw = canvas()
    draw.rounded_rectangle((0, 0, CANVAS - 1, CANVAS - 1), 384, fill=(255, 255))
    save_sprite("panel", image, 64)

    image, draw = canvas()
    for y in range(CANVAS):
        draw.line((0, y, CANVAS, y), fill=(255, round(255 * (y / CANVAS) ** 2)))
    save_sprite("trail", image, 64)

    image, draw = canvas()
    for y in (250, 774):
        draw.line((250, y, 774, CANVAS - y), fill=(255, 255), width=130)
        for x in (250, 774):
            draw.ellipse((x - 64, y - 64, x + 64, y + 64), fill=(255, 255))
    save_sprite("cross", image, 512)

    image, draw = canvas()
    draw.ellipse((170, 170, 854, 854), outline=(255, 255), width=126)
    save_sprite("nought", image, 512)

    icon = Image.new("RGBA", (CANVAS, CANVAS), (16, 19, 28, 0))
    ImageDraw.Draw(icon).rounded_rectangle((0, 0, CANVAS - 1, CANVAS - 1), 200, fill="#10131c")
    tint = Image.new("RGBA", (280, 280), "#c184ff")
    piece = ImageChops.multiply(block().convert("RGBA").resize((280, 280), Image.LANCZOS), tint)
    for corner in [(372, 220), (92, 500), (372, 500), (652, 500)]:
        icon.alpha_composite(piece, corner)
    save_sprite("icon", icon)


def tone(note, seconds, decay=18.0, overtones=(1, 0.25, 0.08), glide=0.0, attack=0.004):
    """A MIDI note that dies away, gliding by `glide` semitones."""
    t = np.arange(int(seconds * RATE)) / RATE
    phase = 2 * np.pi * np.cumsum(440 * 2 ** ((note + glide * t / seconds - 69) / 12)) / RATE
    sound = sum(weight * np.sin(n * phase) for n, weight in enumerate(overtones, 1))
    return sound * np.exp(-decay * t) * np.minimum(1, t / attack) * np.minimum(1, (seconds - t) / 0.01)


def hiss(seconds, decay, smooth):
    t = np.arange(int(seconds * RATE)) / RATE
    noise = np.random.default_rng(7).uniform(-1, 1, len(t))
    return np.convolve(noise, np.ones(smooth) / smooth**0.5, "same") * np.exp(-decay * t)


def mix(parts, loop_seconds=None):
    """Adds (start, gain, sound) parts. In a loop, what runs past the end sounds at the start."""
    ends = [int(start * RATE) + len(sound) for start, _, sound in parts]
    total = np.zeros(int(loop_seconds * RATE) if loop_seconds else max(ends))
    for start, gain, sound in parts:
        total[(int(start * RATE) + np.arange(len(sound))) % len(total)] += gain * sound
    return total


def run(notes, gap, seconds=0.3, decay=12):
    return mix([(i * gap, 1, tone(note, seconds, decay)) for i, note in enumerate(notes)])


def pcm(sound, peak):
    return (sound / np.abs(sound).max() * peak * 32767).astype("<i2").tobytes()


def make_effects():
    effects = {
        "move": (0.14, tone(79, 0.04, 90)),
        "turn": (0.18, tone(74, 0.07, 45, glide=5)),
        "drop": (0.42, mix([(0, 1, tone(52, 0.16, 24, glide=-14)), (0, 0.3, hiss(0.08, 60, 24))])),
        "land": (0.22, tone(55, 0.08, 45, glide=-4)),
        "hold": (0.2, run([69, 76], 0.04, 0.1, 35)),
        "lines": (0.34, run([69, 72, 76], 0.04)),
        "big_clear": (0.42, run([57, 69, 72, 76, 81, 84], 0.04, 0.45, 8)),
        "level": (0.38, run([72, 76, 79, 84], 0.09, 0.4, 8)),
        "garbage": (0.36, mix([(0, 1, tone(38, 0.2, 14, (1, 0.6, 0.4), 5)), (0, 0.3, hiss(0.15, 25, 60))])),
        "count": (0.24, tone(69, 0.14, 22)),
        "go": (0.3, tone(81, 0.3, 12)),
        "win": (0.42, run([67, 72, 76, 79, 84, 88], 0.1, 0.7, 5)),
        "game_over": (0.4, run([69, 65, 62, 57, 45], 0.15, 0.7, 5)),
        "menu_move": (0.12, tone(81, 0.05, 70)),
        "menu_choose": (0.2, run([76, 83], 0.05, 0.14, 26)),
        "cross": (0.3, run([74, 78], 0.06, 0.14, 28)),
        "nought": (0.3, tone(62, 0.2, 16, glide=4)),
        "draw": (0.3, run([67, 67], 0.16, 0.3, 12)),
    }
    for name, (peak, sound) in effects.items():
        if len(sound) > 0.29 * RATE:  # The long ones are compressed, to keep the download small.
            command = ["oggenc", "-Q", "-r", "-C1", f"-R{RATE}", "-q3", "--serial=1", "-o", ASSETS / "sounds/plain" / f"{name}.ogg", "-"]
            subprocess.run(command, input=pcm(sound, peak), check=True)
            continue
        with wave.open(str(ASSETS / "sounds/plain" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(pcm(sound, peak))


# Sixteen bars, played twice. Each is a bass note, a chord, and a tune of (eighth, note) pairs.
AM, F, C, G = (45, (57, 60, 64, 67)), (41, (57, 60, 64, 65)), (48, (55, 60, 62, 64)), (43, (55, 59, 62, 67))
DM, EM = (38, (57, 60, 62, 65)), (40, (55, 59, 62, 64))
BARS = [
    (AM, [(0, 76), (3, 79), (6, 74)]), (F, [(0, 72), (5, 69), (7, 72)]),
    (C, [(0, 74), (3, 76), (6, 67)]), (G, [(2, 71), (4, 74)]),
    (AM, [(0, 76), (3, 79), (6, 81)]), (F, [(0, 84), (3, 81), (6, 76)]),
    (DM, [(0, 77), (3, 76), (5, 72)]), (EM, [(0, 74), (4, 71)]),
    (F, [(1, 69), (2, 72), (4, 76), (7, 77)]), (G, [(2, 74), (6, 71)]),
    (EM, [(1, 67), (2, 71), (4, 74), (7, 79)]), (AM, [(2, 76)]),
    (DM, [(0, 81), (3, 77), (6, 74)]), (F, [(0, 72), (3, 76), (6, 77)]),
    (G, [(0, 79), (3, 74), (6, 71)]), (EM, [(0, 74), (5, 71)]),
]  # fmt: skip


def make_music():
    eighth = 60 / 108 / 2
    parts = []
    for number, ((bass, chord), tune) in enumerate(BARS * 2):
        at = lambda step: (number * 8 + step) * eighth
        for note in chord:
            parts.append((at(0), 0.07, tone(note, eighth * 12, 1.1, (1, 0.15), attack=0.5)))
        for step in (0, 3, 6):
            parts.append((at(step), 0.42, tone(bass, eighth * 3, 4, (1, 0.4, 0.1))))
        for step, voice in enumerate((0, 2, 1, 3, 0, 2, 3, 1)):
            parts.append((at(step), 0.1, tone(chord[voice], 0.5, 9)))
        for step, note in tune if number >= 4 else []:
            for echo, gain in enumerate((0.26, 0.07)):
                parts.append((at(step + 3 * echo), gain, tone(note, 1.4, 3.4, (1, 0.1, 0.12))))
        for step in range(0, 8, 2) if number >= 12 else []:
            parts.append((at(step), 0.26, tone(43, 0.16, 24, (1,), -12)))
            parts.append((at(step + 1), 0.025, hiss(0.05, 90, 1)))
    command = ["oggenc", "-Q", "-r", "-C1", f"-R{RATE}", "-q2", "--serial=1", "-o", ASSETS / "sounds/music.ogg", "-"]
    subprocess.run(command, input=pcm(mix(parts, len(BARS) * 16 * eighth), 0.45), check=True)


if __name__ == "__main__":
    make_sprites()
    make_effects()
    make_music()

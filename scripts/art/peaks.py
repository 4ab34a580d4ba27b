"""Paints one mountain: its skyline, the faces between its spurs, its snow and the light along its edge."""

import math
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np

from .canvas import Canvas, Stencil, paint, polygon_mask
from .colour import Array, Point, ease, mix, ramp


@dataclass(frozen=True)
class Snow:
    shade: Array
    lit: Array
    opacity: Array | float


@dataclass(frozen=True)
class Ridge:
    """How a row of peaks is coloured. Each colour is one for all, or one for each column of the picture."""

    shade: Array
    lit: Array
    mist: Array
    edge: Array
    foot: float  # The height at which the mist hides it.
    snow: Snow | None = None
    relief: float = 0.42  # How far its spurs stand out from its faces.
    steepness: float = 1


def flank(random: Random, summit: Point, side: int, steepness: float, bottom: float) -> list[Point]:
    """The skyline from a summit down to the bottom of the picture: steep stretches between shoulders."""
    x, y = summit
    points = [summit]
    while y < bottom:
        is_steep = len(points) % 2 == 1
        run = random.uniform(55, 105) if is_steep else random.uniform(32, 66)
        x += side * run / steepness
        y += run * (random.uniform(0.76, 0.98) if is_steep else random.uniform(0.12, 0.4))
        points.append((x, y))
    return points


def spine(random: Random, top: Point, side: int, drift: float, bottom: float) -> list[Point]:
    """A crest that zigzags down towards the viewer, first to the given side."""
    x, y = top
    points = [top]
    while y < bottom:
        fall = random.uniform(30, 52) + 10 * len(points)
        x += fall * (side * random.uniform(0.3, 0.6) + drift)
        y += fall
        side = -side
        points.append((x, y))
    return points


def roughen(random: Random, line: list[Point]) -> list[Point]:
    """Puts a slight kink into each stretch."""
    points = [line[0]]
    for start, end in pairwise(line):
        share = random.uniform(0.35, 0.65)
        kink = random.uniform(-0.07, 0.07)
        run, fall = end[0] - start[0], end[1] - start[1]
        points += [(start[0] + run * share - fall * kink, start[1] + fall * share + run * kink), end]
    return points


def spur(random: Random, shoulder: Point, outwards: int, face: int) -> list[Point]:
    """The sliver of a face that falls from a shoulder, on one side of the crest that begins there."""
    length = random.uniform(130, 210)
    crest = spine(random, shoulder, -outwards, 0.22 * outwards, shoulder[1] + length)
    width = random.uniform(34, 54)
    gully = [
        (x + face * width * math.sin(math.pi * index / (len(crest) - 1)) + face * 6, y + 14)
        for index, (x, y) in enumerate(crest)
    ]
    return crest + gully[-2:0:-1]


def snow_cap(random: Random, canvas: Canvas, summit: Point) -> Array:
    x, y = summit
    snowline = []
    for step in range(-9, 10):
        depth = random.uniform(70, 104) if step % 2 else random.uniform(42, 60)
        depth *= min(1, (9 - abs(step)) / 4)
        snowline.append((x + step * 17 + random.uniform(-5, 5) + max(0, depth - 50) * step * 0.13, y + depth))
    return polygon_mask([(x - 200, y - 5), *snowline, (x + 200, y - 5)], canvas)


def paint_peak(picture: Array, random: Random, ridge: Ridge, summit: Point, sun: Point) -> None:
    canvas = Canvas.of(picture)
    sunward = 1 if summit[0] < sun[0] else -1
    lit_flank = flank(random, summit, sunward, ridge.steepness, canvas.height)
    shaded_flank = flank(random, summit, -sunward, ridge.steepness, canvas.height)
    crest = roughen(random, spine(random, summit, -sunward, 0.14 * sunward, canvas.height))
    body = polygon_mask(roughen(random, lit_flank[::-1] + shaded_flank[1:]), canvas)

    faces = Stencil(canvas)
    beyond = summit[0] + sunward * 2 * canvas.width
    faces.polygon([*crest, (beyond, canvas.height), (beyond, summit[1])])
    for shoulder in lit_flank[2:7:2]:
        faces.polygon(spur(random, shoulder, sunward, -sunward), 1 - ridge.relief)
    for shoulder in shaded_flank[2:7:2]:
        faces.polygon(spur(random, shoulder, -sunward, sunward), 0.6 * ridge.relief)
    lighting = faces.mask()

    colour = mix(ridge.shade, ridge.lit, lighting)
    if ridge.snow:
        snow = mix(ridge.snow.shade, ridge.snow.lit, lighting)
        paint(colour, snow, snow_cap(random, canvas, summit) * ridge.snow.opacity)
    edge = body * (1 - np.roll(body, (2, -sunward), axis=(0, 1)))
    paint(colour, ridge.edge, edge * lighting * ease(canvas.y, summit[1] + 230, summit[1]))
    misty = ramp(canvas.y, summit[1] + 25, max(ridge.foot, summit[1] + 150)) ** 1.5
    paint(picture, mix(colour, ridge.mist, misty), body)

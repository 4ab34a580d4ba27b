"""What hangs in the sky of any background."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from .canvas import WIDE, Canvas, Stencil, blur, distance_from, light, paint
from .colour import WHITE, Array, Point, bell, ease, gradient, mix, ramp, rgb

OUTLINES = {
    "J": [(1, 0), (2, 0), (2, 3), (0, 3), (0, 2), (1, 2)],
    "L": [(0, 0), (1, 0), (1, 2), (2, 2), (2, 3), (0, 3)],
    "S": [(1, 0), (3, 0), (3, 1), (2, 1), (2, 2), (0, 2), (0, 1), (1, 1)],
    "T": [(1, 0), (2, 0), (2, 1), (3, 1), (3, 2), (0, 2), (0, 1), (1, 1)],
    "Z": [(0, 0), (2, 0), (2, 1), (3, 1), (3, 2), (1, 2), (1, 1), (0, 1)],
}


@dataclass(frozen=True)
class Constellation:
    shape: str
    centre: Point
    degrees: float


@dataclass(frozen=True)
class Aurora:
    """A curtain of light. Its hem waves about the line between its two ends."""

    start: Point
    end: Point
    strength: float


def backdrop(stops: Sequence[float], colours: Sequence[Array], canvas: Canvas = WIDE) -> Array:
    """A gradient down the picture, averaged so that its stops do not show as lines."""
    offsets = range(-45, 46, 3)
    column = np.mean([gradient(canvas.y + offset, stops, colours) for offset in offsets], axis=0)
    return np.broadcast_to(column, (canvas.height, canvas.width, 3)).copy()


def paint_stars(
    picture: Array, random: Random, count: int, lowest: float, heading_share: float, constellation: Constellation | None
) -> None:
    canvas = Canvas.of(picture)
    stars = Stencil(canvas)
    for _ in range(count):
        centre = (random.uniform(0, canvas.width), lowest * random.random() ** 1.5)
        stars.disc(centre, 0.9 + 1.3 * random.random() ** 3, random.uniform(0.3, 0.9))
    for _ in range(count // 60):
        x, y = random.uniform(0, canvas.width), random.uniform(15, lowest / 2)
        ray = random.uniform(6, 10)
        stars.polygon([(x - ray, y), (x, y - 1.3), (x + ray, y), (x, y + 1.3)], 0.85)
        stars.polygon([(x, y - ray), (x - 1.3, y), (x, y + ray), (x + 1.3, y)], 0.85)
    along_heading = ease(canvas.x / canvas.width, heading_share + 0.07, heading_share)
    under_heading = along_heading * ease(canvas.y, 190, 140) * ease(canvas.y, 28, 40)
    shown = stars.mask() * ease(canvas.y, lowest, lowest * 0.3) * (1 - under_heading)
    if constellation:
        shown *= ease(distance_from(constellation.centre, 1, canvas), 65, 100)
        paint_constellation(picture, constellation)
    paint(picture, WHITE, shown)


def paint_constellation(picture: Array, constellation: Constellation) -> None:
    cell = 30
    angle = math.radians(constellation.degrees)
    corners = np.array(OUTLINES[constellation.shape])
    corners = (corners - corners.max(axis=0) / 2) * cell
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    points = [(x, y) for x, y in corners @ turn + constellation.centre]

    stencil = Stencil(Canvas.of(picture))
    stencil.line([*points, points[0]], 1.3, 0.3)
    for index, point in enumerate(points):
        stencil.disc(point, 2.9 if index % 3 == 0 else 2.2, 0.95)
    mask = stencil.mask()
    paint(picture, WHITE, blur(mask, 4) * 0.9)
    paint(picture, WHITE, mask)


def paint_aurora(picture: Array, aurora: Aurora) -> None:
    canvas = Canvas.of(picture)
    along = (canvas.x - aurora.start[0]) / (aurora.end[0] - aurora.start[0])
    fading_ends = ease(along, 0, 0.3) * ease(along, 1, 0.7)
    for lift, phase, share in [(0, 0.0, 1.0), (62, 2.2, 0.5)]:
        wave = 30 * np.sin(7 * along + phase) + 10 * np.sin(17 * along + 2 * phase)
        above_hem = aurora.start[1] + (aurora.end[1] - aurora.start[1]) * along + wave - lift - canvas.y
        across = canvas.x - 0.22 * above_hem
        folds = 0.75 + 0.15 * np.sin(across / 17 + 3 * np.sin(across / 61)) + 0.1 * np.sin(across / 43 + phase)
        curtain = ease(above_hem, -20, 10) * np.exp(-np.maximum(above_hem, 0) / (85 * folds)) * folds
        colour = mix(rgb("#35f0b0"), rgb("#7a5cff"), ramp(above_hem, 0, 150))
        light(picture, colour, curtain * fading_ends * aurora.strength * share)


def paint_clouds(picture: Array, random: Random, centres: Sequence[Point], colour: Array, underside: Array) -> None:
    canvas = Canvas.of(picture)
    for x, y in centres:
        cloud = Stencil(canvas)
        length = random.uniform(170, 230)
        drift = random.choice([-1, 1])
        for shift, radius in [(-0.27, 0.085), (-0.1, 0.15), (0.08, 0.115), (0.23, 0.07)]:
            cloud.disc((x + drift * shift * length, y - radius * length * 0.25), radius * length)
        cloud.box((x - length, y), 2 * length, length, opacity=0)
        thickness = length / 22
        for row, (shift, share) in enumerate([(0, 1), (0.36, 0.62)]):
            corner = (x + length * (shift * drift - share / 2), y + (row * 1.7 - 1) * thickness)
            cloud.box(corner, length * share, thickness, radius=thickness / 2)
        paint(picture, mix(colour, underside, bell(canvas.y - y - 8, 26)), cloud.mask() * 0.62)


def paint_birds(picture: Array, random: Random, places: Sequence[Point], colour: Array) -> None:
    birds = Stencil(Canvas.of(picture))
    for x, y in places:
        span, lift = random.uniform(9, 14), random.uniform(0.15, 0.6)
        for side in (-1, 1):
            tip, elbow = (x + side * span, y - span * lift), (x + side * span * 0.45, y - span * (0.25 + lift / 2))
            birds.polygon([(x, y - 1), elbow, tip, (elbow[0], elbow[1] + 2.6), (x, y + 2.6)])
    paint(picture, colour, birds.mask())

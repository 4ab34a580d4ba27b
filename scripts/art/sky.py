"""What hangs in the sky of any background."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from .canvas import WIDE, Canvas, Stencil, blur, distance_from, paint
from .colour import WHITE, Array, Point, ease, gradient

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


def backdrop(stops: Sequence[float], colours: Sequence[Array], canvas: Canvas = WIDE) -> Array:
    """A gradient down the picture, averaged so that its stops do not show as lines."""
    offsets = range(-45, 46, 3)
    column = np.mean([gradient(canvas.y + offset, stops, colours) for offset in offsets], axis=0)
    return np.broadcast_to(column, (canvas.height, canvas.width, 3)).copy()


def paint_stars(picture: Array, random: Random, count: int, lowest: float, constellation: Constellation | None) -> None:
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
    under_heading = ease(canvas.x / canvas.width, 0.52, 0.45) * ease(canvas.y, 190, 140) * ease(canvas.y, 28, 40)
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


def paint_clouds(picture: Array, random: Random, centres: Sequence[Point], colour: Array) -> None:
    clouds = Stencil(Canvas.of(picture))
    for x, y in centres:
        length = random.uniform(130, 185)
        thickness = length / 11
        drift = random.choice([-1, 1])
        for row, (shift, share) in enumerate([(-0.08, 0.45), (0, 1), (0.42, 0.8)]):
            left = x + length * (shift * drift - share / 2)
            top = y + (row - 1) * thickness * 0.82
            clouds.box((left, top), length * share, thickness, radius=thickness / 2)
    paint(picture, colour, clouds.mask() * 0.5)

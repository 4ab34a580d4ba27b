"""The full-screen pictures that backgrounds are painted on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from .colour import Array, Point, mix

SUPERSAMPLING = 4


@dataclass(frozen=True)
class Canvas:
    width: int
    height: int

    @classmethod
    def of(cls, picture: Array) -> "Canvas":
        return cls(picture.shape[1], picture.shape[0])

    @property
    def x(self) -> Array:
        return np.arange(self.width, dtype=np.float32)[None, :] + 0.5

    @property
    def y(self) -> Array:
        return np.arange(self.height, dtype=np.float32)[:, None] + 0.5


WIDE = Canvas(1920, 1080)
TALL = Canvas(784, 1696)
WIDTH, HEIGHT, X, Y = WIDE.width, WIDE.height, WIDE.x, WIDE.y


class Stencil:
    """Shapes gathered into one anti-aliased mask. Each replaces what is under it, so an opacity of 0 erases."""

    def __init__(self, canvas: Canvas = WIDE) -> None:
        self.image = Image.new("L", (canvas.width * SUPERSAMPLING, canvas.height * SUPERSAMPLING))
        self.pen = ImageDraw.Draw(self.image)

    def polygon(self, points: Sequence[Point], opacity: float = 1) -> None:
        self.pen.polygon(enlarge(points), fill=round(255 * opacity))

    def line(self, points: Sequence[Point], width: float, opacity: float = 1) -> None:
        self.pen.line(enlarge(points), round(255 * opacity), round(width * SUPERSAMPLING), "curve")

    def disc(self, centre: Point, radius: float, opacity: float = 1) -> None:
        x, y = centre
        self.pen.ellipse(enlarge([(x - radius, y - radius), (x + radius, y + radius)]), round(255 * opacity))

    def box(self, corner: Point, width: float, height: float, opacity: float = 1, radius: float = 0) -> None:
        x, y = corner
        corners = enlarge([corner, (x + width, y + height)])
        self.pen.rounded_rectangle(corners, radius * SUPERSAMPLING, round(255 * opacity))

    def mask(self) -> Array:
        return np.asarray(self.image.reduce(SUPERSAMPLING), dtype=np.float32) / 255


def enlarge(points: Sequence[Point]) -> list[Point]:
    return [(round(x * SUPERSAMPLING), round(y * SUPERSAMPLING)) for x, y in points]


def polygon_mask(points: Sequence[Point], canvas: Canvas = WIDE) -> Array:
    stencil = Stencil(canvas)
    stencil.polygon(points)
    return stencil.mask()


def blur(mask: Array, radius: float) -> Array:
    image = Image.fromarray(np.round(mask * 255).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), dtype=np.float32) / 255


def distance_from(point: Point, stretch: float = 1, canvas: Canvas = WIDE) -> Array:
    distance: Array = np.hypot((canvas.x - point[0]) / stretch, canvas.y - point[1])
    return distance


def paint(picture: Array, colour: Array, mask: Array) -> None:
    mask = np.broadcast_to(mask, picture.shape[:2])
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    if rows.size:
        area = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        picture[area] = mix(picture[area], np.broadcast_to(colour, picture.shape)[area], mask[area])


def light(picture: Array, colour: Array, mask: Array) -> None:
    """Brightens the picture, as the screen blend does."""
    picture += (1 - picture) * colour * mask[..., None]

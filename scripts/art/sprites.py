"""The interface's sprites, white so that the game can tint them. Lengths are in pixels."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from .colour import WHITE, Array, Point, ease, mix, ramp, rgb, with_alpha
from .summit import summit

SIZE = 128
MIDDLE = SIZE / 2
X, Y = np.meshgrid(np.arange(SIZE) + 0.5, np.arange(SIZE) + 0.5)

DISC_DEPTH = MIDDLE - 2 - np.hypot(X - MIDDLE, Y - MIDDLE)

LEAN = 22
SLANT_ROUNDING = 16
LIP = 9


def segment_distance(start: Point, end: Point) -> Array:
    run, fall = end[0] - start[0], end[1] - start[1]
    x, y = X - start[0], Y - start[1]
    along = np.clip((x * run + y * fall) / (run * run + fall * fall), 0, 1)
    distance: Array = np.hypot(x - along * run, y - along * fall)
    return distance


def polygon_depth(corners: Sequence[Point], rounding: float) -> Array:
    """The distance inwards from the edge of a polygon that has been grown by the rounding."""
    distance: Array = np.full_like(X, np.inf)
    is_inside = np.zeros(X.shape, dtype=bool)
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        distance = np.minimum(distance, segment_distance(start, end))
        if start[1] != end[1]:
            crossing = start[0] + (Y - start[1]) * (end[0] - start[0]) / (end[1] - start[1])
            is_inside ^= ((start[1] > Y) != (end[1] > Y)) & (crossing > X)
    return np.where(is_inside, distance, -distance) + rounding


def box_depth(left: float, top: float, right: float, bottom: float, rounding: float) -> Array:
    left, top, right, bottom = left + rounding, top + rounding, right - rounding, bottom - rounding
    return polygon_depth([(left, top), (right, top), (right, bottom), (left, bottom)], rounding)


def cover(depth: Array) -> Array:
    return ramp(depth, -0.5, 0.5)


def solid(depth: Array) -> Array:
    return with_alpha(WHITE, cover(depth))


def outline(depth: Array, width: float, fill: float = 0) -> Array:
    return with_alpha(WHITE, cover(depth) - cover(depth - width) * (1 - fill))


def slant_depth(bottom: float = SIZE) -> Array:
    slope = LEAN / SIZE
    inset = SLANT_ROUNDING * math.hypot(1, slope)
    top, bottom = SLANT_ROUNDING, bottom - SLANT_ROUNDING
    lefts = [(LEAN - slope * y + inset, y) for y in (bottom, top)]
    rights = [(SIZE - slope * y - inset, y) for y in (top, bottom)]
    return polygon_depth(lefts + rights, SLANT_ROUNDING)


def slant_raised() -> Array:
    """A button with a darker lip along its bottom."""
    face_depth = slant_depth(SIZE - LIP)
    is_lip = (1 - cover(face_depth)) * (Y > MIDDLE) * ramp(slant_depth() - face_depth, 0, 1)
    return with_alpha(mix(WHITE, rgb("#b48c84"), is_lip), cover(slant_depth()))


def slant_shine() -> Array:
    """The light on a raised button: strong above its middle, and along its edge."""
    bottom = SIZE - LIP
    depth = slant_depth(bottom)
    light = np.interp(Y, [0, bottom / 2 - 1, bottom / 2 + 1, bottom], [1, 0.62, 0.4, 0])
    return with_alpha(WHITE, np.maximum(light, 1 - cover(depth - 2.5)) * cover(depth))


def slant_sheen() -> Array:
    return with_alpha(WHITE, ramp(Y, SIZE, 0) * cover(slant_depth()))


def wash() -> Array:
    feather = 40
    return with_alpha(WHITE, ease(box_depth(0, 0, SIZE, SIZE, 48), 0.5, feather))


def glow() -> Array:
    radius = np.hypot(X - MIDDLE, Y - MIDDLE) / MIDDLE
    return with_alpha(WHITE, np.exp(-4 * radius**2) * ease(radius, 0.99, 0.35))


def beam() -> Array:
    """The white heat of cleared rows: full along their middle, and thinning towards the ends and the edges."""
    along, across = np.abs(X - MIDDLE) / MIDDLE, np.abs(Y - MIDDLE) / MIDDLE
    return with_alpha(WHITE, (1 - 0.7 * along**2.5) * (1 - 0.42 * across**2.5))


def spark() -> Array:
    angles = [step * math.tau / 96 for step in range(96)]
    pinch = 3.6
    corners = []
    for angle in angles:
        x, y = (math.copysign(abs(part) ** pinch, part) for part in (math.cos(angle), math.sin(angle)))
        corners.append((MIDDLE + 60 * x, MIDDLE + 60 * y))
    return solid(polygon_depth(corners, 1.5))


def streak(widest: float, softness: float) -> Array:
    """A comet's arched tail, from a point on the left to its head on the right. Both are three quarters down."""
    length = 3 * SIZE
    x, y = np.meshgrid((np.arange(length) + 0.5) / length, np.arange(SIZE) + 0.5)
    middle = SIZE * (0.75 - 0.5 * 4 * x * (1 - x))
    half_width = 0.3 + widest * x**1.2
    inside = half_width - np.abs(y - middle)
    thinning = 1 - softness * ease(x, 0.15, 1) * (1 - ease(inside / half_width, 0, 0.9))
    return with_alpha(WHITE, ramp(inside, -1, 1) * thinning * ease(x, 0, 0.1))


def star_depth() -> Array:
    corners = []
    for step in range(10):
        radius = 26 if step % 2 else 57
        angle = step * math.tau / 10
        corners.append((MIDDLE + radius * math.sin(angle), MIDDLE + 5.5 - radius * math.cos(angle)))
    return polygon_depth(corners, 7)


def diamond_depth() -> Array:
    near, far = 20, SIZE - 20
    return polygon_depth([(MIDDLE, near), (far, MIDDLE), (MIDDLE, far), (near, MIDDLE)], 18)


def pause() -> Array:
    return solid(np.maximum(box_depth(20, 10, 54, 118, 11), box_depth(74, 10, 108, 118, 11)))


def flag() -> Array:
    pole = 4.5 - segment_distance((16, 8), (16, SIZE))
    return solid(np.maximum(pole, polygon_depth([(18, 12), (116, 40), (18, 68)], 4)))


def chevron() -> Array:
    tip = (88, MIDDLE)
    return solid(12 - np.minimum(segment_distance((42, 18), tip), segment_distance((42, 110), tip)))


def strokes(*lines: tuple[Point, Point]) -> Array:
    return solid(3.5 - np.min([segment_distance(start, end) for start, end in lines], axis=0))


def arrow(tail: Point, tip: Point) -> list[tuple[Point, Point]]:
    back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
    barbs = [(tip[0] + 21 * math.cos(back + turn), tip[1] + 21 * math.sin(back + turn)) for turn in (-0.75, 0.75)]
    return [(tip, end) for end in [tail, *barbs]]


def turning_arrow() -> Array:
    angles = [math.radians(degrees) for degrees in range(150, 401, 10)]
    arc = [(MIDDLE + 36 * math.cos(angle), MIDDLE + 36 * math.sin(angle)) for angle in angles]
    return strokes(*pairwise(arc), *arrow(arc[-4], arc[-1])[1:])


def meter_depth() -> Array:
    width, height, margin = 32, 96, 3
    radius = width / 2
    depth = radius - segment_distance((radius, margin + radius), (radius, height - margin - radius))
    return depth[:height, :width]


SPRITES: dict[str, Callable[[], Array]] = {
    "slant": lambda: solid(slant_depth()),
    "slant_outline": lambda: outline(slant_depth(), 5),
    "slant_hairline": lambda: outline(slant_depth(), 3),
    "slant_raised": slant_raised,
    "slant_shine": slant_shine,
    "slant_sheen": slant_sheen,
    "wash": wash,
    "glow": glow,
    "beam": beam,
    "spark": spark,
    "streak": lambda: streak(31, 0.62),
    "streak_core": lambda: streak(9, 0.25),
    "star": lambda: solid(star_depth()),
    "star_outline": lambda: outline(star_depth(), 10, fill=0.08),
    "flag": flag,
    "summit": summit,
    "diamond": lambda: solid(diamond_depth()),
    "diamond_outline": lambda: outline(diamond_depth(), 9),
    "disc": lambda: solid(DISC_DEPTH),
    "ring": lambda: outline(DISC_DEPTH, 5, fill=0.2),
    "play": lambda: solid(polygon_depth([(28, 17), (108, MIDDLE), (28, 111)], 11)),
    "point": lambda: solid(polygon_depth([(0, 2), (SIZE - 3, MIDDLE), (0, SIZE - 2)], 1)),
    "pause": pause,
    "chevron": chevron,
    "gesture_drag": lambda: strokes(*arrow((42, MIDDLE), (7, MIDDLE)), *arrow((86, MIDDLE), (121, MIDDLE))),
    "gesture_tap": turning_arrow,
    "gesture_flick": lambda: strokes(*arrow((MIDDLE, 62), (MIDDLE, 104))),
    "meter": lambda: solid(meter_depth()),
    "meter_outline": lambda: outline(meter_depth(), 6, fill=0.55),
}

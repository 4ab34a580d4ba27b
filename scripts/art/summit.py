"""The mountain that the course climbs. The game tints it, so its colours are shares of a pale one."""

from .canvas import HEIGHT, WIDTH, X, Y, polygon_mask
from .colour import Array, Point, ease, mix, ramp, rgb, with_alpha

SHRINK = 2

# In shares of the picture, each from the top down.
LEFT_FLANK = [(0.5, 0.01), (0.41, 0.15), (0.35, 0.2), (0.25, 0.36), (0.19, 0.41), (0.09, 0.58), (0, 0.69)]
RIGHT_FLANK = [(0.5, 0.01), (0.59, 0.1), (0.66, 0.15), (0.75, 0.3), (0.82, 0.38), (0.92, 0.56), (1, 0.66)]
CREST = [(0.5, 0.01), (0.455, 0.19), (0.5, 0.34), (0.435, 0.5), (0.49, 0.68), (0.42, 1)]


def mask(shares: list[Point]) -> Array:
    return polygon_mask([(x * WIDTH, y * HEIGHT) for x, y in shares])


def summit() -> Array:
    body = mask([(0, 1), *LEFT_FLANK[::-1], *RIGHT_FLANK, (1, 1)])
    is_lit = mask([(0, 1), (0, 0), (0.5, 0), *CREST])
    lit = mix(rgb("#4f98b4"), rgb("#245a7c"), ramp(Y + 0 * X, 0, HEIGHT * 0.7))
    colour = mix(rgb("#153458"), lit, is_lit)
    mist = ease(Y, HEIGHT * 0.98, HEIGHT * 0.55) * ease(abs(X - WIDTH / 2), WIDTH * 0.5, WIDTH * 0.3)
    picture = with_alpha(colour, body * mist)
    shrunk: Array = picture.reshape(HEIGHT // SHRINK, SHRINK, WIDTH // SHRINK, SHRINK, 4).mean(axis=(1, 3))
    return shrunk

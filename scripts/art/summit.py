"""The mountain that the course climbs. The game tints it, so its colours are shares of a pale one."""

from .canvas import HEIGHT, WIDTH, X, Y, polygon_mask
from .colour import Array, Point, ease, mix, ramp, rgb, with_alpha

SHRINK = 2

# In shares of the picture, each from the top down.
LEFT_FLANK = [(0.5, 0.01), (0.425, 0.15), (0.385, 0.185), (0.29, 0.35), (0.225, 0.41), (0.09, 0.58), (0, 0.69)]
RIGHT_FLANK = [(0.5, 0.01), (0.575, 0.135), (0.63, 0.2), (0.71, 0.33), (0.79, 0.41), (0.92, 0.56), (1, 0.66)]
CREST = [(0.5, 0.01), (0.47, 0.16), (0.525, 0.28), (0.5, 0.36), (0.545, 0.53), (0.505, 0.72), (0.54, 1)]


def mask(shares: list[Point]) -> Array:
    return polygon_mask([(x * WIDTH, y * HEIGHT) for x, y in shares])


def summit() -> Array:
    body = mask([(0, 1), *LEFT_FLANK[::-1], *RIGHT_FLANK, (1, 1)])
    is_lit = mask([(0, 1), (0, 0), (0.5, 0), *CREST])
    lit = mix(rgb("#4f98b4"), rgb("#245a7c"), ramp(Y + 0 * X, 0, HEIGHT * 0.7))
    colour = mix(rgb("#163459"), lit, is_lit)
    mist = ease(Y, HEIGHT * 0.98, HEIGHT * 0.55) * ease(abs(X - WIDTH / 2), WIDTH * 0.5, WIDTH * 0.3)
    picture = with_alpha(colour, body * mist)
    shrunk: Array = picture.reshape(HEIGHT // SHRINK, SHRINK, WIDTH // SHRINK, SHRINK, 4).mean(axis=(1, 3))
    return shrunk

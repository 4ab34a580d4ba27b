"""The mountain that the course climbs. The game tints it, so its colours are shares of a pale one."""

from random import Random

import numpy as np

from .canvas import Canvas
from .colour import Array, ease, mix, ramp, rgb
from .peaks import Ridge, Snow, paint_peak

CANVAS = Canvas(1260, 620)


def summit() -> Array:
    def opaque(code: str) -> Array:
        return np.append(rgb(code), np.float32(1))

    x, y = CANVAS.x, CANVAS.y
    lit = mix(opaque("#4f98b4"), opaque("#245a7c"), ramp(y, 0, CANVAS.height * 0.7))
    ridge = Ridge(
        shade=opaque("#142f54"),
        lit=lit,
        mist=opaque("#173a5c"),
        edge=opaque("#d8ecf4"),
        foot=CANVAS.height,
        snow=Snow(shade=opaque("#5a7fb4"), lit=opaque("#f0e6ff"), opacity=0.85),
        relief=0.26,
    )
    picture = np.zeros((CANVAS.height, CANVAS.width, 4), dtype=np.float32)
    picture[..., :3] = rgb("#245a7c")
    paint_peak(picture, Random(9), ridge, (CANVAS.width / 2, 4), sun=(0, 0))
    from_middle = abs(x / CANVAS.width - 0.5)
    picture[..., 3] *= ease(y, CANVAS.height * 0.86, CANVAS.height * 0.5) * ease(from_middle, 0.5, 0.32)
    return picture

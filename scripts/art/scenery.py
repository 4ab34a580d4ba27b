"""The mountain backgrounds."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from .canvas import HEIGHT, WIDTH, Stencil, X, Y, distance_from, paint, polygon_mask
from .colour import WHITE, Array, Point, bell, ease, mix, ramp, rgb
from .sky import Constellation, backdrop, paint_clouds, paint_stars


@dataclass(frozen=True)
class Scenery:
    seed: int
    sky: str  # Four colours, from the top to the horizon.
    ridges: str  # Four colours, from far to near.
    lights: str  # The colours of the sun, the haze and the rim.
    far_summits: list[Point]
    near_summits: list[Point]
    constellation: Constellation | None
    clouds: list[Point]
    sun: Point = (0.79 * WIDTH, 0.31 * HEIGHT)
    sun_radius: float = 118
    horizon: float = 530
    stars: int = 150
    starry_share: float = 0.6  # Of the sky, from its top.
    halo: float = 0.42  # The opacity of the light around the sun.
    has_disc: bool = True  # Without one, the sun is only a glow.
    snow: float = 0
    woods: float = 0.1  # How thickly the hills are wooded, from about -1 to 1.


SCENERIES = {
    "dusk": Scenery(
        seed=3,
        sky="#120f3d #4a2379 #d4507e #ffb877",
        ridges="#8d4590 #57307c #2f1d58 #130e2e",
        lights="#fff0c2 #f58a8a #ffb877",
        far_summits=[(150, 400), (560, 420), (930, 385), (1385, 490), (1800, 325)],
        near_summits=[(290, 560), (760, 565), (1130, 640), (1500, 590), (1880, 530)],
        constellation=None,
        clouds=[(745, 370), (1245, 395), (1860, 215)],
        sun=(0.735 * WIDTH, 0.37 * HEIGHT),
        sun_radius=134,
        horizon=560,
    ),
    "ember": Scenery(
        seed=11,
        sky="#150c30 #53184f #d23f52 #ffa653",
        ridges="#8c2f5a #591f4e #32153d #140a22",
        lights="#ffe9b0 #f4705c #ffa653",
        far_summits=[(105, 580), (540, 470), (760, 660), (1000, 705), (1370, 600), (1790, 570)],
        near_summits=[(230, 690), (620, 780), (900, 830), (1250, 790), (1700, 690)],
        constellation=Constellation("J", (1850, 260), -18),
        clouds=[(1010, 425), (1830, 450)],
        sun=(0.505 * WIDTH, 0.575 * HEIGHT),
        sun_radius=140,
        horizon=730,
    ),
    "dawn": Scenery(
        seed=5,
        sky="#081d42 #12527a #45a5a5 #ffe0a0",
        ridges="#2f7d92 #1b5675 #103552 #07172d",
        lights="#fffbe0 #a5dcc0 #8ff0e0",
        far_summits=[(20, 390), (400, 335), (930, 395), (1200, 300), (1480, 405), (1815, 255)],
        near_summits=[(170, 525), (560, 495), (930, 560), (1290, 590), (1740, 495)],
        constellation=None,
        clouds=[(1370, 285), (1730, 250)],
        horizon=500,
        stars=120,
        woods=-0.4,
    ),
    "night": Scenery(
        seed=8,
        sky="#060920 #101b4d #23408a #5583c8",
        ridges="#243c7e #182a61 #101b45 #070b22",
        lights="#eaf2ff #4a72ba #8fb8ff",
        far_summits=[(250, 320), (620, 405), (960, 370), (1210, 470), (1570, 360), (1850, 315)],
        near_summits=[(60, 510), (470, 540), (860, 550), (1380, 565), (1760, 520)],
        constellation=Constellation("T", (735, 58), 12),
        clouds=[],
        sun=(0.9 * WIDTH, 0.2 * HEIGHT),
        sun_radius=80,
        stars=110,
        starry_share=0.1,
        woods=-0.55,
        has_disc=False,
    ),
    "pine": Scenery(
        seed=21,
        sky="#061a30 #0b4152 #23877a #c4eba0",
        ridges="#22746f #155359 #0d3843 #061b27",
        lights="#f6ffd8 #7fcf9f #9af0b8",
        far_summits=[(110, 470), (450, 425), (860, 470), (1530, 450), (1850, 400)],
        near_summits=[(160, 640), (560, 620), (960, 600), (1330, 620), (1660, 560)],
        constellation=Constellation("Z", (610, 95), 14),
        clouds=[(170, 300), (1680, 230), (560, 325)],
        sun=(0.35 * WIDTH, 0.275 * HEIGHT),  # Any higher, and the game would dim it for the text there.
        sun_radius=76,
        halo=0.2,
        horizon=560,
        woods=-0.35,
    ),
    "frost": Scenery(
        seed=14,
        sky="#1a1b3a #3d4474 #8688b8 #ecd5e0",
        ridges="#686ba0 #484b7e #2c2e59 #14152e",
        lights="#ffffff #c2b8da #d8dcff",
        far_summits=[(90, 350), (400, 265), (720, 370), (1020, 310), (1240, 340), (1500, 420), (1830, 300)],
        near_summits=[(220, 505), (640, 520), (1140, 560), (1500, 540), (1830, 495)],
        constellation=Constellation("T", (380, 125), 160),
        clouds=[(1400, 280), (760, 230), (1790, 185), (150, 220)],
        sun_radius=112,
        snow=0.72,
    ),
}


def colours(codes: str) -> list[Array]:
    return [rgb(code) for code in codes.split()]


def draw(scenery: Scenery) -> Array:
    random = Random(scenery.seed)
    far, near, hill, foreground = colours(scenery.ridges)
    _, haze, rim = colours(scenery.lights)
    horizon = scenery.horizon
    land = HEIGHT - horizon

    picture = backdrop([0, horizon * 0.43, horizon * 0.77, horizon], colours(scenery.sky))
    # Far from the sun the horizon stays cool, because the game's shades would turn its warm colours brown.
    cool = mix(colours(scenery.sky)[2], far, 0.45)
    paint(picture, cool, ease(Y, horizon * 0.55, horizon * 0.95) * (1 - bell(X - scenery.sun[0], 760)) * 0.55)
    paint_stars(picture, random, scenery.stars, horizon * scenery.starry_share, scenery.constellation)
    paint_sun(picture, scenery)
    paint_clouds(picture, random, scenery.clouds, mix(haze, rim, 0.15))

    sunlit = 0.45 + 0.55 * bell(X - scenery.sun[0], 760)
    far_mist = mix(far, haze, 0.42 * sunlit)
    far_ridge = Ridge(far, mix(far, mix(haze, rim, 0.12), 0.66 * sunlit), far_mist, horizon + land * 0.2, scenery.snow)
    near_mist = mix(near, far_mist, 0.5)
    near_ridge = Ridge(near, mix(near, haze, 0.32 * sunlit), near_mist, horizon + land * 0.5)
    paint(picture, far_mist, ease(Y, horizon + 25, horizon + 60))
    for summit in sorted(scenery.far_summits, key=lambda summit: summit[1]):
        paint_peak(picture, random, scenery, far_ridge, summit)
    for summit in sorted(scenery.near_summits, key=lambda summit: summit[1]):
        paint_peak(picture, random, scenery, near_ridge, summit)

    hill_top = horizon + land * 0.5
    paint(picture, mix(near, hill, 0.4), ease(Y, horizon + land * 0.25, hill_top + 70) * 0.85)
    paint(picture, hill, ease(Y, HEIGHT * 0.54, HEIGHT * 0.74) * 0.62)
    hill_colour = mix(hill, mix(hill, foreground, 0.55), ramp(Y, hill_top - 60, HEIGHT))
    paint(picture, hill_colour, hill_mask(random, hill_top + 25, (24, 62), 300, scenery.woods + 0.1))
    paint(picture, foreground, hill_mask(random, HEIGHT - 55, (60, 185), 56, scenery.woods))
    return picture


def paint_sun(picture: Array, scenery: Scenery) -> None:
    sun, haze, rim = colours(scenery.lights)
    _, y = scenery.sun
    radius = scenery.sun_radius
    distance = distance_from(scenery.sun)
    paint(picture, haze, bell(distance_from(scenery.sun, 1.35), radius * 2.7) * scenery.halo)
    if not scenery.has_disc:
        return
    paint(picture, mix(sun, rim, 0.5), bell(distance, radius * 1.6) * scenery.halo)
    for reach, opacity in [(2.05, 0.03), (1.62, 0.06), (1.28, 0.1)]:
        paint(picture, sun, ramp(distance - radius * reach, 0.7, -0.7) * opacity)

    disc = ramp(distance - radius, 0.7, -0.7)
    low_colour = mix(sun, mix(rim, colours(scenery.sky)[-1], 0.75), 0.75)
    paint(picture, mix(sun, low_colour, ease(Y, y - radius * 0.5, y + radius * 1.1)), disc)


@dataclass(frozen=True)
class Ridge:
    shade: Array
    lit: Array
    mist: Array
    foot: float  # The height at which the mist hides it.
    snow: float = 0


def flank(random: Random, summit: Point, side: int) -> list[Point]:
    """The skyline from a summit down to the bottom of the picture: steep stretches between shoulders."""
    x, y = summit
    points = [summit]
    while y < HEIGHT:
        is_steep = len(points) % 2 == 1
        run = random.uniform(70, 130) if is_steep else random.uniform(45, 90)
        x += side * run
        y += run * (random.uniform(0.66, 0.84) if is_steep else random.uniform(0.36, 0.54))
        points.append((x, y))
    return points


def spine(random: Random, top: Point, side: int, drift: float) -> list[Point]:
    """A crest that zigzags down towards the viewer, first to the given side."""
    x, y = top
    points = [top]
    while y < HEIGHT:
        fall = random.uniform(50, 80) + 16 * len(points)
        x += fall * (side * random.uniform(0.3, 0.55) + drift)
        y += fall
        side = -side
        points.append((x, y))
    return points


def paint_peak(picture: Array, random: Random, scenery: Scenery, ridge: Ridge, summit: Point) -> None:
    sunward = 1 if summit[0] < scenery.sun[0] else -1
    lit_flank, shaded_flank = flank(random, summit, sunward), flank(random, summit, -sunward)
    crest = spine(random, summit, -sunward, 0.14 * sunward)
    body = polygon_mask(lit_flank[::-1] + shaded_flank)

    lighting = polygon_mask([*crest, (summit[0] + sunward * WIDTH, HEIGHT), (summit[0] + sunward * WIDTH, summit[1])])

    colour = mix(ridge.shade, ridge.lit, lighting)
    if ridge.snow:
        rim = colours(scenery.lights)[2]
        snow_colour = mix(mix(ridge.shade, rim, 0.5), mix(rim, WHITE, 0.6), lighting)
        paint(colour, snow_colour, snow_cap(random, summit) * ridge.snow)
    paint(picture, mix(colour, ridge.mist, ramp(Y, summit[1] + 15, ridge.foot) ** 1.4), body)


def snow_cap(random: Random, summit: Point) -> Array:
    x, y = summit
    snowline = []
    for step in range(-8, 9):
        depth = random.uniform(78, 108) if step % 2 else random.uniform(52, 70)
        snowline.append((x + step * 24 + random.uniform(-7, 7) + (depth - 60) * step * 0.12, y + depth))
    return polygon_mask([(x - 200, y - 5), *snowline, (x + 200, y - 5)])


def hill_mask(random: Random, level: float, tree_heights: tuple[float, float], trees: int, woods: float) -> Array:
    """Rolling ground that rises towards the picture's sides, where its woods are tallest."""
    phases = [random.uniform(0, math.tau) for _ in range(3)]

    def sideways(x: float) -> float:
        return abs(2 * x / WIDTH - 1)

    def ground(x: float) -> float:
        roll = 24 * math.sin(x / 215 + phases[0]) + 7 * math.sin(x / 97 + phases[1])
        return level + roll - 80 * sideways(x) ** 2

    stencil = Stencil()
    stencil.polygon([(0, HEIGHT), *[(x, ground(x)) for x in range(0, WIDTH + 1, 8)], (WIDTH, HEIGHT)])
    shortest, tallest = tree_heights
    for x in np.linspace(0, WIDTH, trees):
        x += random.uniform(-0.5, 0.5) * WIDTH / trees
        density = 0.5 * math.sin(x / 105 + phases[2]) + 1.1 * sideways(x) ** 2 + woods
        if random.random() < density:
            height = shortest + (tallest - shortest) * min(1, density) * random.uniform(0.2, 1)
            stencil.polygon(pine(random, (x, ground(x) + height * 0.15), height))
    return stencil.mask()


def pine(random: Random, root: Point, height: float) -> list[Point]:
    x, y = root
    tiers = 4 + int(height / 40)
    sides = []
    for side in (-1, 1):
        outline = []
        for tier in range(1, tiers + 1):
            share = tier / tiers
            reach = side * height * (0.03 + 0.21 * share) * random.uniform(0.88, 1.12)
            bough = y - height * (1 - 0.88 * share)
            outline += [(x + reach, bough), (x + reach * 0.48, bough - height * 0.015)]
        trunk = x + side * height * 0.03
        sides.append([*outline, (trunk, y - height * 0.13), (trunk, y + 8)])
    return [*sides[0][::-1], (x, y - height), *sides[1]]

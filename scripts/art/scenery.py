"""Paints the mountain backgrounds."""

import math
from random import Random

import numpy as np

from .canvas import Canvas, Stencil, distance_from, paint
from .colour import WHITE, Array, Point, bell, ease, luminance, mix, ramp, rgb
from .landscapes import Scenery
from .peaks import Ridge, Snow, paint_peak
from .sky import backdrop, paint_aurora, paint_birds, paint_clouds, paint_stars


def colours(codes: str) -> list[Array]:
    return [rgb(code) for code in codes.split()]


def draw(scenery: Scenery) -> Array:
    random = Random(scenery.seed)
    canvas, horizon = scenery.canvas, scenery.horizon
    x, y = canvas.x, canvas.y
    sky = colours(scenery.sky)
    far, near, _, _ = colours(scenery.ridges)
    sun, haze, rim = colours(scenery.lights)

    picture = backdrop([0, horizon * 0.43, horizon * 0.77, horizon], sky, canvas)
    # Far from the sun the horizon stays cool, because the game's shades would turn its warm colours brown.
    sunlit = bell(x - scenery.sun[0], scenery.sunlit_width)
    paint(picture, mix(sky[2], far, 0.35), ease(y, horizon * 0.55, horizon * 0.95) * (1 - sunlit) * 0.55)
    paint(picture, sky[1], ease(y, horizon * 0.3, horizon * 0.7) * (1 - sunlit) * scenery.gloom)
    if scenery.aurora:
        paint_aurora(picture, scenery.aurora)
    lowest_star = horizon * scenery.starry_share
    paint_stars(picture, random, scenery.stars, lowest_star, scenery.heading_share, scenery.constellation)
    paint_sun(picture, scenery)
    paint_clouds(picture, random, scenery.clouds, mix(haze, sky[2], 0.45), mix(mix(haze, rim, 0.7), sun, 0.3))
    paint_birds(picture, random, scenery.birds, mix(near, far, 0.3))
    paint_mountains(picture, random, scenery, sunlit)
    if scenery.shore:
        paint_lake(picture, scenery, scenery.shore)
    paint_hills(picture, random, scenery)
    return picture


def paint_mountains(picture: Array, random: Random, scenery: Scenery, sunlit: Array) -> None:
    far, near, hill, _ = colours(scenery.ridges)
    sun, haze, rim = colours(scenery.lights)
    glow = mix(haze, colours(scenery.sky)[2], 0.3)
    depth = scenery.hills - scenery.horizon
    # Mixed with black, they would turn grey.
    while luminance(mix(far, glow, 0.8)) > scenery.most_light:
        far, glow = mix(far, near, 0.02), mix(glow, near, 0.02)

    gloom = (1 - sunlit) * scenery.gloom
    far_shade = mix(mix(far, near, 0.3), hill, 0.7 * gloom)
    far_lit = mix(mix(far, glow, 0.3 + 0.5 * sunlit), near, gloom)
    far_mist = mix(mix(far, glow, scenery.mist * sunlit), near, gloom)
    far_ridge = Ridge(
        shade=far_shade,
        lit=far_lit,
        mist=far_mist,
        edge=mix(far_lit, mix(rim, sun, 0.5), (0.2 + 0.6 * sunlit) * scenery.edge_light),
        foot=scenery.horizon + depth * 0.36,
        snow=Snow(
            shade=mix(far, mix(rgb("#a9b4ff"), glow, 0.3), 0.5),
            lit=mix(far_lit, mix(haze, WHITE, 0.8), 0.45 + 0.5 * sunlit),
            opacity=scenery.snow * np.maximum(scenery.shaded_snow, ease(sunlit, 0.25, 0.75)),
        ),
    )
    near_shade = mix(near, hill, 0.35 + 0.6 * gloom)
    near_lit = mix(near_shade, far_mist, 0.6)
    near_ridge = Ridge(
        shade=near_shade,
        lit=near_lit,
        mist=mix(near, far_mist, 0.45),
        edge=mix(near_lit, glow, 0.15 + 0.4 * sunlit),
        foot=scenery.hills + 30,
        relief=0.22,
        steepness=scenery.near_steepness,
    )
    paint(picture, far_mist, ease(scenery.canvas.y, scenery.horizon + 45, scenery.horizon + 80))
    for ridge, summits in [(far_ridge, scenery.far_summits), (near_ridge, scenery.near_summits)]:
        for summit in sorted(summits, key=lambda summit: summit[1]):
            paint_peak(picture, random, ridge, summit, scenery.sun)


def paint_lake(picture: Array, scenery: Scenery, shore: int) -> None:
    """Still water from the far shore down. It mirrors the peaks, and breaks the sun into glints."""
    sun, haze, rim = colours(scenery.lights)
    _, near, _, _ = colours(scenery.ridges)
    canvas = scenery.canvas
    sunlit = bell(canvas.x - scenery.sun[0], scenery.sun_radius * 1.5)
    mirrored = picture[2 * shore - canvas.height : shore][::-1]
    water = mix(near, mix(haze, colours(scenery.sky)[2], 0.4), sunlit)
    picture[shore:] = mix(np.minimum(mirrored, haze), water, 0.5)
    paint(picture, rim, bell(canvas.y - shore, 1.6) * (0.12 + 0.7 * sunlit))

    glints = Stencil(canvas)
    for row, (shift, share) in enumerate([(0, 1.3), (-14, 1.05), (16, 0.86), (-8, 0.6), (8, 0.42), (-2, 0.2)]):
        half, (x, y) = share * scenery.sun_radius / 2, (scenery.sun[0] + shift, shore + 8 + 13 * row)
        glints.polygon([(x - half, y), (x - half / 3, y - 3), (x + half, y), (x + half / 3, y + 3)], 1 - 0.1 * row)
    paint(picture, sun, glints.mask())


def paint_hills(picture: Array, random: Random, scenery: Scenery) -> None:
    _, near, hill, foreground = colours(scenery.ridges)
    canvas, level = scenery.canvas, scenery.hills
    dusk_falls = max(scenery.horizon + 10, level - 260)
    paint(picture, mix(near, hill, 0.2), ease(canvas.y, dusk_falls, level + 30) * 0.8)
    hill_colour = mix(hill, mix(hill, foreground, 0.55), ramp(canvas.y, level - 60, canvas.height))
    paint(picture, hill_colour, hill_mask(random, canvas, level + 25, (24, 58), 6.4, scenery.woods + 0.1))
    # In a tall picture the nearest ground rises above the bar at the window's foot.
    nearest = canvas.height * (0.96 if canvas.width > canvas.height else 0.86)
    paint(picture, foreground, hill_mask(random, canvas, nearest, (55, 160), 34, scenery.woods))


def paint_sun(picture: Array, scenery: Scenery) -> None:
    sun, haze, rim = colours(scenery.lights)
    _, y = scenery.sun
    radius = scenery.sun_radius
    distance = distance_from(scenery.sun, 1, scenery.canvas)
    paint(picture, haze, bell(distance_from(scenery.sun, 1.35, scenery.canvas), radius * 2.7) * scenery.halo)
    if not scenery.has_disc:
        return
    paint(picture, mix(sun, rim, 0.5), bell(distance, radius * 1.6) * scenery.halo)
    for reach, opacity in [(2.05, 0.03), (1.62, 0.06), (1.28, 0.1)]:
        paint(picture, sun, ramp(distance - radius * reach, 0.7, -0.7) * opacity)

    disc = ramp(distance - radius, 0.7, -0.7)
    low_colour = mix(sun, mix(rim, colours(scenery.sky)[-1], 0.75), 0.75)
    paint(picture, mix(sun, low_colour, ease(scenery.canvas.y, y - radius * 0.5, y + radius * 1.1)), disc)


def hill_mask(
    random: Random, canvas: Canvas, level: float, tree_heights: tuple[float, float], spacing: float, woods: float
) -> Array:
    """Rolling ground that rises towards the picture's sides, where its woods are tallest."""
    width, bottom = canvas.width, canvas.height
    phases = [random.uniform(0, math.tau) for _ in range(3)]

    def sideways(x: float) -> float:
        return abs(2 * x / width - 1)

    def ground(x: float) -> float:
        roll = 24 * math.sin(x / 215 + phases[0]) + 7 * math.sin(x / 97 + phases[1])
        return level + roll - 80 * sideways(x) ** 2

    stencil = Stencil(canvas)
    stencil.polygon([(0, bottom), *[(x, ground(x)) for x in range(0, width + 1, 8)], (width, bottom)])
    shortest, tallest = tree_heights
    for x in np.linspace(0, width, round(width / spacing)):
        x += random.uniform(-0.5, 0.5) * spacing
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

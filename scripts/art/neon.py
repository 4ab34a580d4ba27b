"""The backgrounds of the Neon look: a striped sun over a glowing grid."""

from dataclasses import dataclass
from random import Random

import numpy as np

from .canvas import HEIGHT, WIDTH, Stencil, X, Y, blur, distance_from, light, paint
from .colour import BLACK, WHITE, Array, Point, bell, ease, gradient, mix, ramp, rgb
from .sky import Constellation, backdrop, paint_stars

HORIZON = 640
SUN = (0.67 * WIDTH, 445.0)
SUN_RADIUS = 190


@dataclass(frozen=True)
class Grid:
    seed: int
    sky: tuple[str, str, str]  # From the top to the horizon.
    sun: tuple[str, str, str]  # From the top to the bottom.
    lines: str
    accent: str
    constellation: Constellation
    peaks: tuple[Point, ...] = ()  # Each is a place across the picture and a height.
    tower_height: int = 0


GRIDS = {
    "grid-rose": Grid(
        seed=4,
        sky=("#06031a", "#190838", "#621462"),
        sun=("#ffe680", "#ff8a5c", "#ff2e93"),
        lines="#ff3fae",
        accent="#6a8cff",
        constellation=Constellation("T", (930, 135), -14),
        peaks=((110, 250), (430, 330), (860, 250), (1730, 320)),
    ),
    "grid-aqua": Grid(
        seed=9,
        sky=("#020617", "#071840", "#0c4c7c"),
        sun=("#d2fff6", "#45d4f5", "#a552ff"),
        lines="#22d3ee",
        accent="#ff6ad0",
        constellation=Constellation("S", (1620, 125), 15),
        tower_height=330,
    ),
    "grid-lime": Grid(
        seed=17,
        sky=("#020a10", "#04202a", "#0d5644"),
        sun=("#f8ffa8", "#a4ee4c", "#12b890"),
        lines="#6cf25e",
        accent="#2fe0c8",
        constellation=Constellation("L", (960, 140), 20),
        peaks=((210, 290), (730, 225), (1690, 205), (1930, 270)),
        tower_height=110,
    ),
}


def draw(grid: Grid) -> Array:
    random = Random(grid.seed)
    picture = backdrop([0, HORIZON * 0.52, HORIZON], [rgb(code) for code in grid.sky])
    paint_stars(picture, random, 150, HORIZON * 0.8, 0.45, grid.constellation)
    paint_sun(picture, grid)
    if grid.tower_height:
        paint_city(picture, random, grid)
    if grid.peaks:
        paint_mountains(picture, random, grid)
    paint_floor(picture, grid)
    return picture


def paint_sun(picture: Array, grid: Grid) -> None:
    top, middle, bottom = (rgb(code) for code in grid.sun)
    distance = distance_from(SUN)
    light(picture, bottom, bell(distance_from(SUN, 1.4), SUN_RADIUS * 2) * 0.24)
    light(picture, middle, bell(distance, SUN_RADIUS * 1.15) * 0.3)

    disc = ramp(distance - SUN_RADIUS, 0.7, -0.7)
    for stripe in range(8):
        disc *= ramp(np.abs(Y - (SUN[1] - 50 + 30 * stripe)) - (1.5 + 1.05 * stripe), -0.5, 0.5)
    stops = [SUN[1] - SUN_RADIUS, SUN[1] - 20, SUN[1] + SUN_RADIUS * 0.8]
    paint(picture, gradient(Y, stops, [top, middle, bottom]), disc * 0.95)


def paint_city(picture: Array, random: Random, grid: Grid) -> None:
    night, _, haze = (rgb(code) for code in grid.sky)
    for scale, mistiness in [(1.0, 0.5), (0.75, 0.1)]:
        walls, windows, signs = Stencil(), Stencil(), Stencil()
        left = -8
        while left < WIDTH:
            # Towers and windows keep to JPEG's blocks of 8 pixels, where they cost fewer bytes.
            width = 8 * random.randint(4, 4 + grid.tower_height // 60)
            away_from_sun = min(1, abs(left + width / 2 - SUN[0]) / 560) ** 1.5
            tallest = 115 + (grid.tower_height - 115) * away_from_sun
            height = 8 * round(tallest * scale * random.uniform(0.4, 1) / 8)
            draw_tower(walls, random, left, width, height)
            draw_windows(windows, random, left, width, height)
            if random.random() < 0.3:
                signs.box((left, HORIZON - height), width, 2)
            left += width + 8 * random.randint(0, 2)
        wall = mix(mix(night, haze, mistiness), haze, ramp(Y, HORIZON - 220, HORIZON) * (0.25 + mistiness))
        paint(picture, wall, walls.mask())
        light(picture, mix(rgb(grid.lines), WHITE, 0.3), windows.mask() * (0.85 - mistiness))
        paint_tubes(picture, rgb(grid.accent), signs.mask() * (1 - mistiness))


def draw_tower(walls: Stencil, random: Random, left: float, width: float, height: float) -> None:
    roof = HORIZON - height
    walls.box((left, roof), width, height)
    match random.choice(["flat", "stepped", "mast", "sloped"]):
        case "stepped":
            walls.box((left + 8, roof - 16), width - 16, 16)
        case "mast":
            walls.box((left + 8, roof - 8), width - 16, 8)
            walls.line([(left + width / 2, roof), (left + width / 2, roof - 12 - height / 6)], 2.5)
        case "sloped":
            ridge = left + random.choice([0, width])
            walls.polygon([(left, roof), (ridge, roof - width * 0.45), (left + width, roof)])


def draw_windows(windows: Stencil, random: Random, left: int, width: int, height: int) -> None:
    for y in range(HORIZON - height + 8, HORIZON - 8, 16):
        busyness = random.choice([0, 0.2, 0.3, 0.8])
        for x in range(left + 8, left + width - 8, 8):
            if random.random() < busyness:
                windows.box((x + 2, y + 2), 3.75, 5.75, random.uniform(0.4, 1))


def paint_mountains(picture: Array, random: Random, grid: Grid) -> None:
    """A height field drawn from its far row to its near one, with a valley that opens on the sun."""
    rows, columns = 5, range(-20, 12)

    def vertex(row: int, column: int) -> Point:
        x = SUN[0] + (column + 0.5 * (row % 2) + random.uniform(-0.2, 0.2)) * (76 + 4 * row)
        valley = min(1, max(0, abs(x - SUN[0]) - 60) / 240)
        skyline = max(70, *[height - 0.8 * abs(x - peak_x) for peak_x, height in grid.peaks])
        height = (skyline + random.uniform(-18, 18)) * valley * (1 - row / (rows - 1))
        return (x, HORIZON - height)

    mesh = [[vertex(row, column) for column in columns] for row in range(rows)]
    body, faces, wires = Stencil(), Stencil(), Stencil()
    for row in range(rows - 1):
        far, near = mesh[row], mesh[row + 1]
        straight, shifted = (near, far) if row % 2 else (far, near)
        for column in range(len(columns) - 1):
            left, right = straight[column : column + 2], shifted[column : column + 2]
            for triangle in ([*left, right[0]], [*right, left[1]]):
                (x, y), (next_x, next_y), _ = triangle
                sunward_slope = (next_y - y) / (next_x - x) * (1 if x < SUN[0] else -1)
                body.polygon(triangle)
                faces.polygon(triangle, min(1, max(0, 0.3 + sunward_slope * 0.6)))
                wires.polygon(triangle, 0)
                wires.line([*triangle, triangle[0]], 1.75, 0.6)
        if row == 0:
            wires.line(far, 3)

    night, _, haze = (rgb(code) for code in grid.sky)
    rock = mix(mix(night, haze, 0.05 + faces.mask() * 0.5), haze, ramp(Y, HORIZON - 110, HORIZON) ** 2 * 0.55)
    paint(picture, rock, body.mask())
    wire_colour = mix(rgb(grid.accent), rgb(grid.lines), ramp(Y, HORIZON - 170, HORIZON))
    paint_tubes(picture, wire_colour, wires.mask() * 0.9 * ease(Y, HORIZON + 10, HORIZON - 130))


def paint_tubes(picture: Array, colour: Array, mask: Array) -> None:
    light(picture, colour, blur(mask, 5) * 0.9)
    light(picture, colour, mask)


def paint_floor(picture: Array, grid: Grid) -> None:
    night, _, haze = (rgb(code) for code in grid.sky)
    lines = rgb(grid.lines)
    below = np.maximum(Y - HORIZON, 0.5)
    is_floor = ramp(Y, HORIZON - 0.5, HORIZON + 0.5)
    paint(picture, mix(night, haze, 0.75 * np.exp(-below / 85)), is_floor)

    reflection = bell((X - SUN[0]) / (1 + below / 500), SUN_RADIUS * 0.85) * np.exp(-below / 120)
    light(picture, rgb(grid.sun[2]), reflection * is_floor * 0.5)

    # Each pixel's distance in pixels to the nearest line that runs away from the viewer, and across the view.
    spacing = (below + 42) * 0.8
    lane = (X - SUN[0]) / spacing
    to_rail = np.abs(lane - np.round(lane)) * spacing / np.hypot(1, np.round(lane) * 0.8)
    rungs = HORIZON - 42 + 3300 / np.arange(7.6, 60, 3)
    to_rung = np.abs(Y - rungs).min(axis=1, keepdims=True)
    thickness = 0.7 + below / 330
    tubes = np.maximum(bell(to_rail / thickness, 1), bell(to_rung / thickness, 1))
    halo = bell(to_rail / thickness, 5) + bell(to_rung / thickness, 5)
    brightness = (
        ease((below - 4) / (60 + np.abs(X - SUN[0]) / 12), 0, 1)
        * (0.35 + 0.65 * bell(X - SUN[0], 850))
        * (1 - 0.55 * ease(below, 110, 400))
    )
    light(picture, lines, (tubes * 0.75 + halo * 0.09) * brightness * is_floor)

    along = 0.35 + 0.65 * bell(X - SUN[0], 650)
    light(picture, lines, np.exp(-np.abs(Y - HORIZON) / 24) * along * 0.38)
    light(picture, mix(lines, WHITE, 0.55), bell(Y - HORIZON, 1.6) * along * 0.9)
    paint(picture, BLACK, ease(Y, HEIGHT * 0.75, HEIGHT * 1.05) * 0.3)

"""Atlases of connected blocks.

An atlas is three sheets of 24 tiles, 8 to a row: the body, which the game tints, the shine, which it lays
over the body untinted, and the ghost, which it tints. Lengths here are in cells.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .colour import WHITE, Array, bell, ease, ramp, rgb, with_alpha

CELL_PIXELS, MARGIN_PIXELS = 84, 6
TILE_PIXELS = CELL_PIXELS + 2 * MARGIN_PIXELS
COLUMNS = 8
SUPERSAMPLING = 4

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
CORNERS = [(UP, LEFT), (UP, RIGHT), (DOWN, LEFT), (DOWN, RIGHT)]

GAP = 0.025
ROUNDING = 0.19
BEVEL = 0.15  # From the edge of the cell, so the gap is a part of it.
GLOSS = 0.34
SHADE = rgb("#16083a")
TUBE_INSET = 0.075
TUBE_ROUNDING = 0.24
FAR = 9.0

STEPS = ((np.arange(TILE_PIXELS * SUPERSAMPLING) + 0.5) / SUPERSAMPLING - MARGIN_PIXELS) / CELL_PIXELS
X, Y = np.meshgrid(STEPS, STEPS)
FROM_SIDE: dict[int, Array] = {UP: Y, RIGHT: 1 - X, DOWN: 1 - Y, LEFT: X}


@dataclass(frozen=True)
class Tile:
    joins: int
    is_square: bool = False
    is_garbage: bool = False

    def is_exposed(self, side: int) -> bool:
        return not self.joins & side

    def outer_corners(self) -> list[tuple[int, int]]:
        return [(first, second) for first, second in CORNERS if self.is_exposed(first | second)]

    def inner_corners(self) -> list[tuple[int, int]]:
        if self.is_square:
            return []
        return [(first, second) for first, second in CORNERS if self.joins & first and self.joins & second]


TILES = [
    *[Tile(joins) for joins in range(16)],
    *[Tile(joins, is_square=True) for joins in (RIGHT | DOWN, LEFT | DOWN, RIGHT | UP, LEFT | UP)],
    *[Tile(joins, is_garbage=True) for joins in (0, RIGHT, LEFT, LEFT | RIGHT)],
]


def inside(depth: Array) -> Array:
    return (depth > 0).astype(np.float32)


def outline_depth(tile: Tile, rounding: float = ROUNDING) -> Array:
    """The distance inwards from the outline of the whole shape."""
    depth: Array = np.full_like(X, FAR)
    for side, distance in FROM_SIDE.items():
        if tile.is_exposed(side):
            depth = np.minimum(depth, distance - GAP)
    for first, second in tile.outer_corners():
        down, across = GAP + rounding - FROM_SIDE[first], GAP + rounding - FROM_SIDE[second]
        depth = np.where((down > 0) & (across > 0), np.minimum(depth, rounding - np.hypot(down, across)), depth)
    for first, second in tile.inner_corners():
        down, across = FROM_SIDE[first] - GAP, FROM_SIDE[second] - GAP
        beyond = np.hypot(np.maximum(down, 0), np.maximum(across, 0))
        depth = np.minimum(depth, beyond + np.minimum(np.maximum(down, across), 0))
    return depth


def bevels(tile: Tile, width: float) -> dict[int, Array]:
    """A mask for the bevel that faces each way, mitred at the corners."""
    depths = {side: distance if tile.is_exposed(side) else np.full_like(X, FAR) for side, distance in FROM_SIDE.items()}
    for first, second in tile.inner_corners():
        for side, other in [(first, second), (second, first)]:
            faces_side = FROM_SIDE[side] >= FROM_SIDE[other]
            depths[side] = np.where(faces_side, np.minimum(depths[side], FROM_SIDE[side]), depths[side])
    nearest = np.min(list(depths.values()), axis=0)
    is_bevel = (nearest < width) | (outline_depth(tile) < width - GAP)
    masks = {}
    for side, depth in depths.items():
        masks[side] = (is_bevel & (depth == nearest)).astype(np.float32)
        is_bevel &= depth != nearest
    return masks


def exposure(tile: Tile, side: int) -> Array:
    """1 where the top or bottom is exposed. It fades in from an inner corner, to meet the next cell's light."""
    amount: Array = np.full_like(X, tile.is_exposed(side))
    for first, second in tile.inner_corners():
        if first == side:
            amount = np.maximum(amount, ease(FROM_SIDE[second], 0.2, 0))
    return amount


def seams(tile: Tile) -> Array:
    mask: Array = np.zeros_like(X)
    for side, distance in FROM_SIDE.items():
        if not tile.is_exposed(side):
            mask = np.maximum(mask, inside(0.014 - np.abs(distance)))
    return mask


def scratch() -> Array:
    along = np.clip((X - Y) / 2, -0.17, 0.17)
    return inside(0.032 - np.hypot(X - 0.5 - along, Y - 0.5 + along))


def glint(tile: Tile) -> Array:
    """A bright stroke with round ends that follows an exposed top-left corner."""
    if not tile.is_exposed(UP | LEFT):
        return np.zeros(X.shape)
    inset, radius = 0.088, 0.03
    across, down = 0.44, 0.33
    line = GAP + inset
    distance = np.where((X < across) & (Y < down), np.abs(outline_depth(tile) - inset), FAR)
    ends = np.minimum(np.hypot(X - across, Y - line), np.hypot(X - line, Y - down))
    return inside(radius - np.minimum(distance, ends))


def shine(lighter: Array, darker: Array, cover: Array) -> Array:
    balance = lighter - darker
    white = with_alpha(WHITE, np.maximum(balance, 0))
    shade = with_alpha(SHADE, np.maximum(-balance, 0))
    layer = np.where(balance[..., None] >= 0, white, shade)
    layer[..., 3] *= cover
    return layer


def gloss_body(tile: Tile) -> Array:
    return with_alpha(WHITE, inside(outline_depth(tile)))


def gloss_shine(tile: Tile) -> Array:
    bevel = bevels(tile, BEVEL)
    face = 1 - np.sum(list(bevel.values()), axis=0)
    cover = inside(outline_depth(tile))
    if tile.is_garbage:
        lighter = 0.26 * bevel[UP] + 0.14 * bevel[LEFT] + face * 0.04 * ramp(Y, 0.5, BEVEL)
        darker = 0.26 * bevel[RIGHT] + 0.44 * bevel[DOWN]
        darker += face * (0.08 * ramp(Y, 0.5, 1) + 0.18 * seams(tile) + 0.3 * scratch())
        return shine(lighter, darker, cover)

    band = exposure(tile, UP) * inside(BEVEL + GLOSS - Y) * (0.06 + 0.2 * ramp(Y, BEVEL + GLOSS, BEVEL))
    underside = exposure(tile, DOWN) * 0.11 * ramp(Y, 0.3, 1 - BEVEL)
    lighter = np.maximum(0.56 * bevel[UP] + 0.24 * bevel[LEFT] + face * band, 0.95 * glint(tile))
    darker = 0.27 * bevel[RIGHT] + 0.46 * bevel[DOWN] + face * (underside + 0.19 * seams(tile))
    return shine(lighter, darker, cover)


def gloss_ghost(tile: Tile) -> Array:
    depth = outline_depth(tile) - 0.01
    return with_alpha(WHITE, inside(depth) * np.where(depth < 0.07, 1, 0.13))


def neon_body(tile: Tile) -> Array:
    depth = outline_depth(tile, TUBE_ROUNDING)
    from_tube = np.abs(depth - TUBE_INSET)
    if tile.is_garbage:
        fill = 0.42 + 0.22 * scratch() - 0.1 * seams(tile)
    else:
        fill = 0.36 + 0.42 * ramp(depth, 0.45, TUBE_INSET) ** 2.5 + 0.09 * seams(tile)
    grey = np.where(depth < TUBE_INSET, 0.42, fill)
    grey += (1 - grey) * ease(from_tube, 0.068, 0.042)
    return with_alpha(WHITE * grey[..., None], ease(depth, 0, 0.03))


def neon_shine(tile: Tile) -> Array:
    from_tube = outline_depth(tile, TUBE_ROUNDING) - TUBE_INSET
    return with_alpha(WHITE, bell(from_tube, 0.023) * (0.16 if tile.is_garbage else 0.8))


def neon_ghost(tile: Tile) -> Array:
    depth = outline_depth(tile, TUBE_ROUNDING) - TUBE_INSET
    return with_alpha(WHITE, np.maximum(0.8 * inside(0.026 - np.abs(depth)), 0.1 * inside(depth)))


Sheet = Callable[[Tile], Array]
SKINS: dict[str, list[Sheet]] = {
    "gloss": [gloss_body, gloss_shine, gloss_ghost],
    "neon": [neon_body, neon_shine, neon_ghost],
}


def shrink(samples: Array) -> Array:
    """Averages the samples of each pixel, weighting their colours by alpha."""
    alpha = samples[..., 3:]
    weighted = np.dstack([samples[..., :3] * alpha, alpha])
    pixels = weighted.reshape(TILE_PIXELS, SUPERSAMPLING, TILE_PIXELS, SUPERSAMPLING, 4).mean(axis=(1, 3))
    return with_alpha(pixels[..., :3] / np.maximum(pixels[..., 3:], 1e-9), pixels[..., 3])


def bleed(tile: Array) -> Array:
    """Gives transparent pixels the colour of the nearest visible ones, so that filtering makes no fringe."""
    is_known = tile[..., 3] >= 0.5 / 255
    if not is_known.any():
        return with_alpha(WHITE, tile[..., 3])
    colour = tile[..., :3] * is_known[..., None]
    while not is_known.all():
        padded = np.pad(np.dstack([colour, is_known]), ((1, 1), (1, 1), (0, 0)))
        around = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
        is_reached = ~is_known & (around[..., 3] > 0)
        colour[is_reached] = around[is_reached][:, :3] / around[is_reached][:, 3:]
        is_known |= is_reached
    return with_alpha(colour, tile[..., 3])


def atlas(sheets: list[Sheet]) -> Array:
    tiles = [bleed(shrink(sheet(tile))) for sheet in sheets for tile in TILES]
    return np.vstack([np.hstack(tiles[first : first + COLUMNS]) for first in range(0, len(tiles), COLUMNS)])

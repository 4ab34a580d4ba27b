"""Writes pictures to disk."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from .colour import Array


def to_image(picture: Array) -> Image.Image:
    return Image.fromarray(np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8))


def write(path: Path, data: bytes) -> None:
    path.write_bytes(data)
    print(f"{path.parent.name}/{path.name}: {len(data):,} bytes")


def save_png(path: Path, picture: Array) -> None:
    encoded = BytesIO()
    to_image(picture).save(encoded, "PNG", optimize=True)
    write(path, encoded.getvalue())


def save_windows_icon(path: Path, png: Path) -> None:
    encoded = BytesIO()
    Image.open(png).save(encoded, "ICO", sizes=[(side, side) for side in (16, 32, 48, 128)])
    write(path, encoded.getvalue())


def quantisation_table(coarseness: float) -> list[int]:
    """Keeps the lowest frequencies fine at any coarseness, because a sky shows bands without them."""
    table = []
    for row in range(8):
        for column in range(8):
            frequency = row + column
            step = 3 + frequency if frequency <= 1 else 3 + coarseness * (1 + frequency / 4)
            table.append(min(255, round(step)))
    return table


def save_jpeg(path: Path, picture: Array, most_bytes: int) -> None:
    """Saves the finest baseline JPEG that fits the limit."""
    dither = np.random.default_rng(0).uniform(-0.5, 0.5, picture.shape) / 255
    image = to_image(picture + dither)
    for coarseness in np.geomspace(2, 40, 40):
        encoded = BytesIO()
        tables = [quantisation_table(coarseness), quantisation_table(coarseness * 1.3)]
        image.save(encoded, "JPEG", qtables=tables, subsampling="4:2:0", optimize=True)
        if encoded.tell() <= most_bytes:
            write(path, encoded.getvalue())
            return
    raise ValueError(f"{path.name} has too much detail for {most_bytes:,} bytes")

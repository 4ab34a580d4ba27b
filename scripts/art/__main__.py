"""Run from the top of the repository: python3 -m scripts.art [backgrounds] [skins] [sprites]"""

import argparse
from pathlib import Path

from . import files, landscapes, neon, scenery, skins, sprites

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def make_backgrounds(folder: Path) -> None:
    """The limits on their bytes keep the browser's download within its own."""
    for name, landscape in landscapes.SCENERIES.items():
        files.save_jpeg(folder / f"{name}.jpg", scenery.draw(landscape), 77_000)
        tall = scenery.draw(landscapes.upright(landscape))
        files.save_jpeg(folder / f"{name}.tall.jpg", tall, 28_000)
    for name, grid in neon.GRIDS.items():
        files.save_jpeg(folder / f"{name}.jpg", neon.draw(grid), 86_000)


def make_skins(folder: Path) -> None:
    for name, skin in skins.SKINS.items():
        files.save_png(folder / f"{name}.png", skins.atlas(skin))


def make_sprites(folder: Path) -> None:
    for name, draw in sprites.SPRITES.items():
        files.save_png(folder / f"{name}.png", draw())
    files.save_windows_icon(ASSETS.parent / "scripts/icon.ico", folder / "icon.png")


MAKERS = {"backgrounds": make_backgrounds, "skins": make_skins, "sprites": make_sprites}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m scripts.art", description="Draws the art in assets/.")
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"{', '.join(MAKERS)} (default: all)")
    kinds = parser.parse_args().kinds or list(MAKERS)
    for kind in kinds:
        if kind not in MAKERS:
            parser.error(f"no kind of art is called {kind!r}; choose from {', '.join(MAKERS)}")
    for kind in kinds:
        folder = ASSETS / kind
        folder.mkdir(exist_ok=True)
        MAKERS[kind](folder)


if __name__ == "__main__":
    main()

"""Run `python3 -m scripts.audio [NAME ...]` from the root. Needs numpy and oggenc."""

import argparse
from pathlib import Path

from . import afterglow, chip, crossfire, effects, updraft
from .files import write_ogg, write_wav
from .synth import RATE

ASSETS = Path(__file__).resolve().parents[2] / "assets"
PACKS = {
    "effects": (effects.make, "sounds", 24_000),
    "chip": (chip.make, "sounds/chip", 22_050),
}
# A pack's longer effects are compressed, to keep the download small. The short ones start sooner as they are.
LONGEST_PLAIN_SECONDS = 0.29
# Of the standard pack, only these are. The names of its other files are promised.
COMPRESSED_CUES = {"back_to_back", "danger", "perfect_clear", "record"}
# The music has nothing above 9 kHz, and every loop is a whole number of samples at this rate.
MUSIC_RATE = 20_000
PIECES = {
    "afterglow": afterglow.make,
    "updraft": updraft.make,
    "crossfire": crossfire.make,
}


def write_pack(name: str) -> None:
    make, folder, rate = PACKS[name]
    for effect, sound in make().items():
        is_long = len(sound) > LONGEST_PLAIN_SECONDS * RATE
        if is_long and (folder != "sounds" or effect in COMPRESSED_CUES):
            write_ogg(
                ASSETS / folder / f"{effect}.ogg", sound, quality=3, top_khz=rate / 2000
            )
        else:
            write_wav(ASSETS / folder / f"{effect}.wav", sound, rate)


def write_piece(name: str) -> None:
    layers = PIECES[name]()
    folder = ASSETS / "music"
    write_ogg(
        folder / f"{name}.ogg", layers.base, quality=0, top_khz=9, rate=MUSIC_RATE
    )
    write_ogg(
        folder / f"{name}.level.ogg",
        layers.level,
        quality=-1,
        top_khz=9,
        rate=MUSIC_RATE,
    )
    write_ogg(
        folder / f"{name}.danger.ogg",
        layers.danger,
        quality=0,
        top_khz=9,
        rate=MUSIC_RATE,
    )


def main() -> None:
    known = [*PACKS, *PIECES]
    parser = argparse.ArgumentParser(prog="python3 -m scripts.audio")
    parser.add_argument("names", nargs="*", help=f"{', '.join(known)} (default: all)")
    for name in parser.parse_args().names or known:
        if name in PACKS:
            write_pack(name)
        elif name in PIECES:
            write_piece(name)
        else:
            parser.error(f"{name} is not one of {', '.join(known)}")


if __name__ == "__main__":
    main()

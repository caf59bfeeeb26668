"""Writes the font."""

import argparse
from pathlib import Path

from .truetype import build

FONT = Path(__file__).resolve().parents[2] / "assets" / "fonts" / "kladfall.ttf"


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools.font", description=__doc__)
    parser.add_argument("--output", type=Path, default=FONT, help="default: %(default)s")
    output: Path = parser.parse_args().output
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(build())


if __name__ == "__main__":
    main()

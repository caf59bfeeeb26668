"""Renders sound effects to WAV files and prints their length, peak and loudness."""

import argparse
from pathlib import Path

from . import wav
from .catalogue import EFFECTS
from .mastering import loudness
from .samples import RATE, peak, to_decibels

ASSETS = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every sound")
    parser.add_argument("--out", type=Path, default=ASSETS, help="default: assets/sounds")
    arguments = parser.parse_args()

    effects = {effect.name: effect for effect in EFFECTS}
    if unknown := [name for name in arguments.names if name not in effects]:
        parser.error(f"no sound called {', '.join(unknown)}; choose from {', '.join(effects)}")

    print(f"{'sound':16}{'seconds':>8}{'peak':>8}{'loudness':>10}")
    for name in arguments.names or effects:
        sound = effects[name].render()
        try:
            arguments.out.mkdir(parents=True, exist_ok=True)
            wav.write(arguments.out / f"{name}.wav", sound)
        except OSError as error:
            parser.exit(1, f"cannot write {name}: {error}\n")
        seconds = len(sound) / RATE
        print(f"{name:16}{seconds:8.2f}{to_decibels(peak(sound)):8.1f}{loudness(sound):10.1f}")


if __name__ == "__main__":
    main()

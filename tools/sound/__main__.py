"""Renders sound effects to WAV files and songs to Ogg Vorbis files, and prints their figures."""

import argparse
from pathlib import Path
from subprocess import CalledProcessError

from . import wav
from .catalogue import EFFECTS, SONGS, Effect
from .mastering import loudness
from .music.encoding import encode
from .music.mixer import render
from .music.notation import ScoreError
from .music.proofreading import proofread
from .music.score import Song
from .samples import RATE, peak, to_decibels

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def _place(folder: Path, file: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return folder / file


def _make_effect(effect: Effect, out: Path | None) -> None:
    sound = effect.render()
    wav.write(_place(out or ASSETS / "sounds", f"{effect.name}.wav"), sound)
    print(
        f"{effect.name:16}{len(sound) / RATE:6.2f} s  peak {to_decibels(peak(sound)):5.1f}"
        f"  loudness {loudness(sound):5.1f}"
    )


def _make_song(song: Song, out: Path | None) -> list[str]:
    """Returns what is wrong with the encoded file."""
    proofread(song)
    loop = render(song)
    figures = encode(_place(out or ASSETS / "music", f"{song.name}.ogg"), loop)
    print(
        f"{song.name:16}{figures.samples / RATE:6.2f} s  peak {figures.peak:5.1f}"
        f"  RMS {figures.rms:5.1f}  {figures.samples} samples"
        f"  seam click {figures.click:.2f}, step {figures.step:+.1f} dB"
    )
    return figures.faults(loop.shape[1])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every sound and song")
    parser.add_argument("--out", type=Path, help="default: assets/sounds and assets/music")
    arguments = parser.parse_args()

    everything: tuple[Effect | Song, ...] = (*EFFECTS, *SONGS)
    known = {item.name: item for item in everything}
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no sound called {', '.join(unknown)}; choose from {', '.join(known)}")

    for name in arguments.names or known:
        item = known[name]
        try:
            if isinstance(item, Effect):
                _make_effect(item, arguments.out)
            elif faults := _make_song(item, arguments.out):
                parser.exit(1, f"{name} {' and '.join(faults)}\n")
        except (OSError, CalledProcessError, ScoreError) as error:
            parser.exit(1, f"cannot make {name}: {error}\n")


if __name__ == "__main__":
    main()

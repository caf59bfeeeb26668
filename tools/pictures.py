"""Makes the README's animation and screenshots from frames that the built game draws.

Usage: python3 tools/pictures.py
"""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
TICKS_A_FRAME = 4


@dataclass(frozen=True)
class Take:
    level: str
    ticks: range


CLIP_SIZE = (854, 480)
CLIPS = (
    Take("the-rose-window", range(420, 660)),
    Take("the-salt-queen", range(110, 290)),
)
STILLS = (
    Take("the-wyrm-in-the-vault", range(60, 61)),
    Take("feet-of-clay", range(50, 51)),
    Take("the-eleventh-hour", range(430, 431)),
    Take("the-warden-rises", range(200, 201)),
)


def frame(take: Take, tick: int) -> Image.Image:
    level = ROOT / "levels" / f"{take.level}.toml"
    with tempfile.TemporaryDirectory() as folder:
        script, picture = level.with_suffix(".inputs"), Path(folder, "frame.png")
        subprocess.run([ROOT / "build/kladfall", "run", level, "--inputs", script, "--ticks",
                        str(tick), "--screenshot", picture], check=True, stdout=subprocess.DEVNULL)
        return Image.open(picture).convert("RGB")


def clip(take: Take) -> list[Image.Image]:
    return [frame(take, tick).resize(CLIP_SIZE) for tick in take.ticks[::TICKS_A_FRAME]]


def main() -> None:
    first, *rest = (each for take in CLIPS for each in clip(take))
    first.save(ROOT / "docs/pictures/play.webp", save_all=True, append_images=rest, loop=0,
               duration=TICKS_A_FRAME * 1000 // 60, quality=55, minimize_size=True)
    for take in STILLS:
        frame(take, take.ticks.start).save(ROOT / f"docs/pictures/{take.level}.png", optimize=True)


if __name__ == "__main__":
    main()

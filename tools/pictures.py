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
    corner: tuple[int, int] = (0, 0)  # of the part that the animation shows
    script: str | None = None  # else the level's solution


CLIP_SIZE = (768, 432)
CLIPS = (
    Take("04-solid-brick", range(385, 520), (128, 130)),
    Take("sandbox", range(410, 730), (110, 230),
         "380 wait; fly 12 13; fly 6 15; fly 14 17; fly 21 19"),
)
STILLS = (
    Take("16-the-great-weight", range(600, 601)),
    Take("19-the-ferryman", range(1400, 1401)),
    Take("25-short-fuse", range(700, 701)),
    Take("40-the-warden", range(1000, 1001)),
)


def frame(take: Take, tick: int) -> Image.Image:
    level = ROOT / "levels" / f"{take.level}.toml"
    with tempfile.TemporaryDirectory() as folder:
        script, picture = Path(folder, "script"), Path(folder, "frame.png")
        script.write_text(take.script or level.with_suffix(".inputs").read_text())
        subprocess.run([ROOT / "build/kladfall", "run", level, "--inputs", script, "--ticks",
                        str(tick), "--screenshot", picture], check=True, stdout=subprocess.DEVNULL)
        return Image.open(picture).convert("RGB")


def clip(take: Take) -> list[Image.Image]:
    (left, top), (width, height) = take.corner, CLIP_SIZE
    return [frame(take, tick).crop((left, top, left + width, top + height))
            for tick in take.ticks[::TICKS_A_FRAME]]


def main() -> None:
    first, *rest = (each for take in CLIPS for each in clip(take))
    first.save(ROOT / "docs/pictures/play.webp", save_all=True, append_images=rest, loop=0,
               duration=TICKS_A_FRAME * 1000 // 60, quality=55, minimize_size=True)
    for take in STILLS:
        name = take.level.split("-", 1)[1]
        frame(take, take.ticks.start).save(ROOT / f"docs/pictures/{name}.png", optimize=True)


if __name__ == "__main__":
    main()

"""Makes the README's animation and screenshots from frames that the built game draws.

Usage: python3 tools/pictures.py
"""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
TICKS_A_FRAME = 3  # 50 ms, which a GIF can state exactly


@dataclass(frozen=True)
class Take:
    level: str
    ticks: range
    corner: tuple[int, int] = (0, 0)  # of the part that the animation shows
    script: str | None = None  # else the level's solution


CLIP_SIZE = (768, 432)
CLIPS = (
    Take("04-solid-brick", range(400, 520), (128, 40)),
    Take("sandbox", range(380, 620), (200, 230), "380 wait; fly 12 13; fly 6 15; fly 14 17; fly 21 17"),
)
STILLS = (
    Take("16-the-great-weight", range(900, 901)),
    Take("19-the-ferryman", range(700, 701)),
    Take("25-short-fuse", range(700, 701)),
    Take("40-the-warden", range(900, 901)),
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
    """With one palette, so that what stands still costs nothing from frame to frame."""
    (left, top), (width, height) = take.corner, CLIP_SIZE
    frames = [frame(take, tick).crop((left, top, left + width, top + height))
              for tick in take.ticks[::TICKS_A_FRAME]]
    samples = frames[::8]
    strip = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * height))
    palette = strip.quantize(255, kmeans=2)
    return [each.quantize(palette=palette, dither=0) for each in frames]


def main() -> None:
    first, *rest = (each for take in CLIPS for each in clip(take))
    first.save(ROOT / "docs/pictures/play.gif", save_all=True, append_images=rest, loop=0,
               duration=TICKS_A_FRAME * 1000 // 60)
    for take in STILLS:
        name = take.level.split("-", 1)[1]
        frame(take, take.ticks.start).save(ROOT / f"docs/pictures/{name}.png", optimize=True)


if __name__ == "__main__":
    main()

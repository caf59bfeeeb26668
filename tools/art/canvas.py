"""An RGBA picture, and the ways to paint, combine and save one."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .light import bevel
from .palette import INK, LEGEND, RIM, Colour, Ramp
from .shapes import Field, Grid, Mask, grow

Pixels = NDArray[np.uint8]
TILE = 32


class Canvas(Grid):
    """The painting methods change the picture; those with a participle for a name return a copy."""

    def __init__(self, width: int = TILE, height: int = TILE) -> None:
        super().__init__(width, height)
        self.pixels: Pixels = np.zeros((height, width, 4), np.uint8)

    @staticmethod
    def of(pixels: Pixels) -> "Canvas":
        canvas = Canvas(pixels.shape[1], pixels.shape[0])
        canvas.pixels[:] = pixels
        return canvas

    @property
    def mask(self) -> Mask:
        return self.pixels[..., 3] > 0

    def fill(self, mask: Mask, colour: Colour, alpha: int = 255) -> None:
        self.pixels[mask] = (*colour, alpha)

    def erase(self, mask: Mask) -> None:
        self.pixels[mask] = 0

    def set_alpha(self, mask: Mask, alpha: Field | float) -> None:
        self.pixels[mask, 3] = (self.field() + alpha).clip(0, 255)[mask]

    def shade(self, mask: Mask, ramp: Ramp, tones: Field | float) -> None:
        """Paints tones of a ramp, rounded to the nearest half tone."""
        halves = np.rint((self.field() + tones) * 2).astype(int).clip(0, 2 * len(ramp) - 2)[mask]
        colours = np.array(ramp)
        self.pixels[mask, :3] = (colours[halves // 2] + colours[(halves + 1) // 2]) // 2
        self.pixels[mask, 3] = 255

    def solid(self, mask: Mask, ramp: Ramp, tone: Field | float, rim: Colour | None = None) -> None:
        """Paints a bevelled shape, with a line round it if `rim` is given."""
        if rim is not None:
            self.fill(grow(mask), rim)
        self.shade(mask, ramp, tone + bevel(mask))

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        """Copies every pixel of `other` that is not fully transparent."""
        placed = other.cropped(-x, -y, self.width, self.height)
        self.pixels[placed.mask] = placed.pixels[placed.mask]

    def stamp(self, other: "Canvas", x: float, y: float) -> None:
        """Pastes `other` centred on a point, wrapping round the sides to stay seamless."""
        rows, columns = np.nonzero(other.mask)
        top, left = round(y) - other.height // 2, round(x) - other.width // 2
        places = (rows + top) % self.height, (columns + left) % self.width
        self.pixels[places] = other.pixels[rows, columns]

    def cropped(self, x: int, y: int, width: int, height: int) -> "Canvas":
        """Whatever lies outside the picture comes out transparent."""
        return Canvas.of(np.array(self._image().crop((x, y, x + width, y + height))))

    def outlined(self, colour: Colour = INK) -> "Canvas":
        """Parts that already have an outline do not get a second one."""
        bare = self.mask & np.any(self.pixels[..., :3] != colour, axis=2)
        result = Canvas(self.width, self.height)
        result.fill(grow(np.pad(bare, 1))[1:-1, 1:-1], colour)
        result.paste(self)
        return result

    def rimmed(self, colour: Colour = RIM) -> "Canvas":
        """With a second line round the outline. On the top row it takes the outline's place."""
        result = Canvas(self.width, self.height)
        result.fill(grow(np.pad(self.pixels[..., 3] == 255, 1))[1:-1, 1:-1], colour, 235)
        result.paste(self)
        result.fill((self.y < 1) & np.all(self.pixels == (*INK, 255), axis=2), colour, 235)
        return result

    def trimmed(self) -> "Canvas":
        rows, columns = np.nonzero(self.mask)
        return Canvas.of(self.pixels[rows.min():rows.max() + 1, columns.min():columns.max() + 1])

    def flipped(self) -> "Canvas":
        return Canvas.of(np.fliplr(self.pixels))

    def enlarged(self, factor: int) -> "Canvas":
        return Canvas.of(self.pixels.repeat(factor, 0).repeat(factor, 1))

    def rotated(self, degrees: float) -> "Canvas":
        """Turns the picture anticlockwise about its centre."""
        return Canvas.of(np.array(self._image().rotate(degrees)))

    def recoloured(self, old: Sequence[Colour], new: Sequence[Colour]) -> "Canvas":
        result = Canvas.of(self.pixels)
        for before, after in zip(old, new, strict=True):
            result.fill(self.mask & np.all(self.pixels[..., :3] == before, axis=2), after)
        return result

    def save(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        self._image().save(file, optimize=True)

    def _image(self) -> Image.Image:
        return Image.fromarray(self.pixels, "RGBA")


def textured(ramp: Ramp, tones: Field) -> Canvas:
    """An opaque picture of a field of tones."""
    canvas = Canvas(tones.shape[1], tones.shape[0])
    canvas.shade(canvas.everywhere, ramp, tones)
    return canvas


def sprite(text: str) -> Canvas:
    """Reads rows of `palette.LEGEND` characters, separated by white space."""
    rows = text.split()
    canvas = Canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                canvas.pixels[y, x] = (*LEGEND[letter], 255)
    return canvas


def inked(text: str) -> Canvas:
    """A text sprite with an outline, which makes it one pixel larger on every side."""
    bare = sprite(text)
    return bare.cropped(-1, -1, bare.width + 2, bare.height + 2).outlined()


def centred(picture: Canvas, size: int) -> Canvas:
    return picture.cropped((picture.width - size) // 2, (picture.height - size) // 2, size, size)


def grid_sheet(rows: Sequence[Sequence[Canvas]], cell: int = TILE, columns: int = 8) -> Canvas:
    sheet = Canvas(columns * cell, len(rows) * cell)
    for row, frames in enumerate(rows):
        for column, frame in enumerate(frames):
            sheet.paste(centred(frame, cell), column * cell, row * cell)
    return sheet

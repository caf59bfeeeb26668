"""A wide view, painted from the back to the front as tones and a mix of two ramps."""

from collections.abc import Sequence
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from ..canvas import Canvas
from ..light import choose
from ..palette import Ramp
from ..patterns import noise
from ..shapes import Field, Grid, Mask, Point

WIDTH, HEIGHT = 1280, 640
TONE_STEPS, WARMTH_STEPS = 4, 8  # shades to a tone, and mixes of the two ramps
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) - 7.5) / 16


def ease(value: Field, start: float, end: float) -> Field:
    """Runs smoothly from 0 at `start` to 1 at `end`, which may be the smaller."""
    part = ((value - start) / (end - start)).clip(0, 1)
    result: Field = part * part * (3 - 2 * part)
    return result


def blurred(field: Field, radius: int) -> Field:
    for _ in range(4):
        sums = np.pad(field, ((radius + 1, radius), (0, 0)), "edge").cumsum(0)
        field = ((sums[2 * radius + 1:] - sums[:-2 * radius - 1]) / (2 * radius + 1)).T
    return field


def lit(height: Field) -> Field:
    """The light from the top left on a height map in px: -1 to 1, and 0 where it is level."""
    slope_y, slope_x = np.gradient(height)
    result: Field = (slope_x * 0.8 + slope_y * 0.6) / np.sqrt(1 + slope_x**2 + slope_y**2)
    return result


def edge(mask: Mask, dx: int, dy: int) -> Mask:
    """The rim of a shape that faces a light at the given offset."""
    reach = max(abs(dx), abs(dy))
    beyond = np.pad(mask, reach, "edge")[reach + dy:, reach + dx:]
    result: Mask = mask & ~beyond[:mask.shape[0], :mask.shape[1]]
    return result


class Painting(Grid):
    """Warmth is 0 for the cool ramp and 1 for the warm one. Both have the same length."""

    def __init__(self, seed: str) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.rng = Random(seed)
        self.tones = self.field()
        self.warmth = self.field()

    def polygon(self, points: Sequence[Point]) -> Mask:
        """Pillow draws this and `line`, as `Grid` is slow at this size."""
        image = Image.new("1", (WIDTH, HEIGHT))
        ImageDraw.Draw(image).polygon(list(points), 1)
        return np.array(image) > 0

    def line(self, points: Sequence[Point], width: float = 1) -> Mask:
        image = Image.new("1", (WIDTH, HEIGHT))
        ImageDraw.Draw(image).line(list(points), 1, max(round(width), 1), "curve")
        return np.array(image) > 0

    def rough(self, width: int, height: int, octaves: int = 3) -> Field:
        """Noise from about -1 to 1, with finer noise on it."""
        total = self.field()
        for i in range(octaves):
            total += noise(self, self.rng, max(width >> i, 2), max(height >> i, 2)) * 0.8 / 2**i
        return total

    def wobble(self, width: int, octaves: int = 4) -> Field:
        """Noise that changes from left to right only."""
        return self.rough(width, HEIGHT << octaves, octaves)

    def skyline(self, points: Sequence[Point]) -> Field:
        """The y of a line through `points`, in each column."""
        result: Field = np.interp(self.x, [x for x, _ in points], [y for _, y in points])
        return result

    def gradient(self, *stops: tuple[float, float]) -> Field:
        """Runs through (y, value) stops from the top down."""
        result: Field = np.interp(self.y, [y for y, _ in stops], [value for _, value in stops])
        return result

    def halo(self, x: float, y: float, rx: float, ry: float) -> Field:
        result: Field = np.exp(-((self.x - x) / rx) ** 2 - ((self.y - y) / ry) ** 2)
        return result

    def specks(self, count: int) -> Mask:
        mask = ~self.everywhere
        for _ in range(count):
            mask[self.rng.randrange(HEIGHT), self.rng.randrange(WIDTH)] = True
        return mask

    def put(self, mask: Mask, tone: Field | float, warmth: Field | float = 0) -> None:
        self.tones = choose(mask, tone, self.tones)
        self.warmth = choose(mask, warmth, self.warmth)

    def add(self, mask: Mask, tone: Field | float) -> None:
        self.tones += choose(mask, tone)

    def haze(self, amount: Field, tone: Field | float, warmth: Field | float = 0) -> None:
        """Fades all that is painted so far towards one colour."""
        self.tones += (tone - self.tones) * amount.clip(0, 1)
        self.warmth += (warmth - self.warmth) * amount.clip(0, 1)

    def finished(self, cool: Ramp, warm: Ramp) -> Canvas:
        """The top fades to one colour, as the game repeats the first row above the picture."""
        self.haze(ease(self.y, 56, 2), float(np.rint(self.tones[0].mean())))
        dither = np.tile(BAYER, (HEIGHT // 4, WIDTH // 4)) * 0.6
        tones = np.rint(self.tones * TONE_STEPS + dither) / TONE_STEPS
        warmth = np.rint(self.warmth.clip(0, 1) * WARMTH_STEPS + dither) / WARMTH_STEPS
        canvas = Canvas(WIDTH, HEIGHT)
        canvas.pixels[..., 3] = 255
        for channel in range(3):
            low, high = (np.interp(tones, range(len(ramp)), [colour[channel] for colour in ramp])
                         for ramp in (cool, warm))
            canvas.pixels[..., channel] = np.rint(low + (high - low) * warmth)
        return canvas

"""One seamless parallax layer, held as tones of a haze ramp with a warm glow over them."""

from random import Random

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import Colour, Ramp
from ..patterns import noise
from ..shapes import Field, Grid, Mask, shift

WIDTH, HEIGHT = 512, 768
GLOW_STEPS = 12


class Layer(Grid):
    """Shapes are placed relative to the point last given to `at`, and wrap round the sides."""

    def __init__(self, seed: str) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.rng = Random(seed)
        self.tones, self.glow = self.field(), self.field()
        self.cover: Mask = ~self.everywhere

    def at(self, x: float, y: float) -> None:
        across = (np.arange(WIDTH) - round(x) + WIDTH // 2) % WIDTH - WIDTH // 2 + 0.5
        down = (np.arange(HEIGHT) - round(y) + HEIGHT // 2) % HEIGHT - HEIGHT // 2 + 0.5
        self.x, self.y = np.meshgrid(across, down)

    def bays(self, span: float) -> Field:
        """The distance from the middle of the nearest of a row of bays."""
        result: Field = np.abs(self.x % span - span / 2)
        return result

    def noise(self, width: int, height: int) -> Field:
        return noise(self, self.rng, width, height)

    def paint(self, mask: Mask, tone: Field | float, strength: Field | float = 1) -> None:
        """A strength below 1 lets what is behind show through, as if sunk in mist."""
        share = choose(mask, strength).clip(0, 1)
        self.tones += (tone - self.tones) * share
        self.glow *= 1 - share
        self.cover |= mask

    def form(self, mask: Mask, tone: Field | float, strength: Field | float = 1) -> None:
        """Paints a shape with a lit left edge and a shaded right one."""
        edges = choose(~shift(mask, 2, 1), 0.6) - choose(~shift(mask, -2, -1), 0.4)
        self.paint(mask, tone + edges, strength)

    def shine(self, mask: Mask, strength: Field | float) -> None:
        self.glow = np.maximum(self.glow, choose(mask, strength))

    def halo(self, radius: float, strength: float) -> None:
        self.shine(self.everywhere, (1 - self.distance(0, 0) / radius).clip(0, 1) ** 1.5 * strength)

    def picture(self, haze: Ramp, light: Colour) -> Canvas:
        result = Canvas(WIDTH, HEIGHT)
        result.shade(self.cover, haze, self.tones)
        glow = np.rint(self.glow * GLOW_STEPS) / GLOW_STEPS
        share = glow[self.cover, None]
        result.pixels[self.cover, :3] = result.pixels[self.cover, :3] * (1 - share) + share * light
        result.fill(~self.cover & (glow > 0), light)
        result.set_alpha(~self.cover, glow * 255)
        return result

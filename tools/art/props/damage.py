"""What the props have in common: the hazard sign, kinds of damage and the sheet's layout."""

from collections.abc import Callable

import numpy as np

from ..canvas import Canvas, grid_sheet, inked
from ..light import bevel, shadow
from ..palette import BLAZE, INK, Colour, Ramp
from ..shapes import Field, Mask, grow, shrink

HAZARD = """
    .......FE.......
    ......FEEE......
    .....FEEoED.....
    ....FEEooEDD....
    ...FEEEooEDDD...
    ..FEEEooooDDDD..
    .FEEoEooooDoDDD.
    FEEEooooooooDDDC
    EEEEooooEoooDDCC
    .EDDoooEEoooDCC.
    ..DDDooEEooDCC..
    ...DDDoEEoDCC...
    ....DDDDDDCC....
    .....DDDDCC.....
    ......DDCC......
    .......CC.......
"""


def hazard_sign() -> Canvas:
    return inked(HAZARD)


def dent(prop: Canvas, hollow: Mask, ramp: Ramp, tone: float) -> None:
    prop.shade(shadow(hollow, 1) & prop.mask, ramp, tone + 2.5)
    prop.shade(hollow & prop.mask, ramp, tone - bevel(hollow))


def tear(prop: Canvas, gap: Mask, lip: Colour) -> None:
    prop.fill(shadow(gap, 1) & prop.mask, lip)
    prop.fill(gap & prop.mask, INK)


def white_hot(prop: Canvas, heat: Field, vents: Mask) -> Canvas:
    """Takes a prop without its outline. Its details stay legible as cooler lines."""
    brightness = prop.pixels[..., :3].mean(axis=2) / 255
    hot = Canvas(prop.width, prop.height)
    hot.shade(prop.mask, BLAZE, np.rint(2.4 + heat * 3.4 + brightness * 2.6))
    hot.fill(prop.mask & np.all(prop.pixels[..., :3] == INK, axis=2), BLAZE[1])
    hot.fill(grow(vents) & shrink(prop.mask), BLAZE[5])
    hot.fill(vents & prop.mask, BLAZE[7])
    return hot.outlined(BLAZE[1])


def stages(draw: Callable[[int], Canvas]) -> Canvas:
    return grid_sheet([[draw(stage) for stage in range(4)]], 64, 4)

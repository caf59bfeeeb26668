"""Particles, and the glow that is added over lights."""

import numpy as np

from .canvas import Canvas, grid_sheet, sprite
from .light import ball
from .palette import FIRE, GREY, PALE, WHITE
from .shapes import Mask, path, polar, shrink

CELL = 16
CENTRE = (8, 8)
SMALL = (
    "....BCDEEF. BBCCDEFF##F ....BCDEEF.",  # bullet
    ".E. EFE .E.",  # spark
    ".##. #### ###6 .66.",  # chip
    "....### .####6. ##66...",  # splinter
    ".#. .#. ### ##6 .6.",  # droplet
    "...E... ...F... ..E#E.. EF###FE ..E#E.. ...F... ...E...",  # twinkle
)
LEAF = ".....#### ...#####k ..###j##k .###j##k. .##j##kk. .#j#kkk.. .jkkk.... j........"
GLINT = "...#... ...#..# ..###.. ####### ..###.. #..#... ...#..."
FLAMES = (
    """.....r... ....rR... ...rRr... ...RDR..r ..rRDRr.. r.RDEDRr. rRDEEEDRr RDEEFEDDR RDEF#FEDR
       rDEF#FEDr .RDEFEDR. ..rRDRr..""",
    """..r...... ......... ...r..... ...Rr.... ...RRr... ..rRDR... ..RDDRr.. .rRDEDR.. .RDEFEDr.
       .RDEFEDr. .rRDEDR.. ..rRRr...""",
    """......... ......... .....r... ......... ......... ....r.... ....Rr... ...rRr... ..rRDRr..
       ..rDEDr.. ..qRDRq.. ...qrq...""",
    """......... ......... ......... ....h.... ...g..... ......... ......... ....q.... ....r....
       ...qRq... ...qrq... .........""",
)


def puff(frame: int) -> Canvas:
    cell = Canvas(CELL, CELL)
    spread = (0.8, 2, 3, 3.7, 4.3, 4.9, 5.4, 5.9)[frame]
    radius = (2, 2.8, 3.4, 3.6, 3.2, 2.5, 1.8, 1.1)[frame]
    for turn, size in ((0.8, 1), (0.6, 1.05), (0.02, 0.9), (0.2, 0.8), (0.4, 0.95)):
        x, y = polar(CENTRE, spread, turn)
        lobe = cell.disc(x, y, radius * size)
        cell.shade(lobe, GREY, np.rint(2.3 + ball(cell, x, y, radius * size) * 1.3))
    cell.set_alpha(cell.mask, min(255, 350 - frame * 32))
    return cell


def _burn(cell: Canvas, flame: Mask, heat: int) -> Canvas:
    for layer in range(3):
        cell.shade(shrink(flame, layer), FIRE, heat + layer)
    return cell


def muzzle_flash(frame: int) -> Canvas:
    cell = Canvas(CELL, CELL)
    outline = (
        "0,6 3,4 6,6 11,8",
        "0,6 2,4 9,0.5 6.5,4.5 13,4 11,6.5 17,8",
        "1,7 5,5 12,2.5 10,6 16,8",
        "7,8 10,6 16,8",
    )[frame]
    upper = cell.polygon([*path(outline), (path(outline)[0][0], 8)])
    return _burn(cell, upper | np.flipud(upper), (3, 3, 2, 2)[frame])


def hit_flash(frame: int) -> Canvas:
    cell = Canvas(CELL, CELL)
    star = cell.star(CENTRE, *((4, 2.5, 6), (8, 3.6, 8.5), (8, 4.4, 8.5), (8, 4, 9))[frame])
    hollow = cell.disc(*CENTRE, (0, 0, 3.6, 5.6)[frame])
    return _burn(cell, star & ~hollow, 4 - frame // 3)


def _whitened(text: str) -> Canvas:
    """Swaps a sprite's warm greys for neutral ones, which take a tint truly."""
    return sprite(text).recoloured(PALE[3:5], GREY[:2])


def sheet() -> Canvas:
    return grid_sheet([
        [puff(frame) for frame in range(8)],
        [*map(muzzle_flash, range(4)), *map(hit_flash, range(4))],
        [sprite(text) for text in SMALL],
        [_whitened(LEAF), sprite(GLINT), Canvas(), Canvas(), *map(sprite, FLAMES)],
    ], CELL)


def glow() -> Canvas:
    light = Canvas(128, 128)
    light.fill(light.everywhere, WHITE)
    light.set_alpha(light.everywhere, 255 * np.square((1 - light.distance(64, 64) / 64).clip(0, 1)))
    return light

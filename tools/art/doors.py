"""The one-way door, the locked gate and the exit."""

import math

import numpy as np

from .canvas import Canvas, inked
from .light import ball, choose
from .palette import GOLD, INK, MOSS, PALE, STEEL, WATER, WOOD
from .shapes import grow, mirrored, path

LOCK = """
    ..EFFFEEED..
    .EFEDDDDDDC.
    EFEDDooDDDCB
    EEDDooooDDCB
    EDDDooooEDCB
    EDDDDooEDDCB
    EDDDDooEDDCB
    DDDDooooDCCB
    .DDDooooECB.
    .CDDDEEECCB.
    ..CCDCCCBB..
    ....BBBB....
"""
RISE = (0, 8, 19, 25)  # px that a door has lifted in each frame


def _doorway(leaf: Canvas, frame: int, left: int) -> Canvas:
    """Lifts a leaf into its lintel, between two posts."""
    tile = Canvas()
    tile.paste(leaf, 0, -RISE[frame])
    tile.solid(mirrored(tile.rect(left, 1, 2, 30)), STEEL, 2.5, INK)
    tile.solid(mirrored(tile.rect(left, 28, 3, 3)), STEEL, 3, INK)
    tile.solid(tile.rect(1, 1, 30, 3), STEEL, 3.5, INK)
    tile.fill((tile.y // 1 == 2) & ((tile.x + 5) % 8 < 1), STEEL[1])
    return tile


def one_way(frame: int) -> Canvas:
    leaf = Canvas()
    for x in range(4, 28, 6):
        leaf.solid(leaf.rect(x, 1, 6, 30), WOOD, 2)
    leaf.solid(leaf.rect(4, 28, 24, 3), STEEL, 3, INK)
    arrow = leaf.polygon(path("7,13 16,13 16,7 26,16.5 16,26 16,20 7,20"))
    leaf.solid(arrow, (*MOSS, GOLD[5]), 4, INK)
    return _doorway(leaf, frame, 2)


def gate(frame: int) -> Canvas:
    leaf = Canvas()
    for y in (8, 23):
        leaf.solid(leaf.rect(2, y, 28, 2), STEEL, 3, INK)
    for x in (5, 10, 15, 20, 25):
        leaf.solid(leaf.rect(x, 1, 2, 29), STEEL, 3.5, INK)
        leaf.fill(leaf.rect(x, 30, 1, 1), STEEL[6])
    leaf.paste(inked(LOCK), 9, 10)
    return _doorway(leaf.outlined(), frame, 1)


def way_out(frame: int) -> Canvas:
    tile = Canvas()
    frame_stones, opening = tile.arch(16, 1, 15, 32), tile.arch(16, 5, 11, 32)
    tile.fill(grow(frame_stones) & (tile.y > 1) | tile.rect(11, 0, 10, 1), INK)
    joints = np.where(tile.y < 16, (tile.angle(16, 16) * 14) % 1 < 0.17, tile.y % 6 < 1)
    tile.solid(frame_stones & ~opening, PALE, 3.5 - choose(joints, 2))
    rays = (tile.angle(16, 23) * 8 - frame / 8) % 1 < 0.45
    sky = (*WATER[3:], GOLD[5])
    tile.shade(opening, sky, (tile.y - 4) / 9 + choose(rays, 0.8))
    tile.shade(tile.disc(16, 22, 5), GOLD, 4.5 + ball(tile, 17, 24, 6))
    for base, swing, tone in ((24.5, 0.3, 4), (27.5, -0.24, 3)):
        tile.shade(opening & (tile.y > base + 1.5 * np.sin(tile.x * swing)), MOSS, tone)
    tile.shade(tile.polygon(path("15,25 17,25 22,32 10,32")), GOLD, 4.5)
    tile.fill(opening & grow(~opening) & (tile.y < 31), GOLD[3])
    tile.solid(tile.polygon(path("13,1 19,1 18,6 14,6")), GOLD, 3)
    for i, (x, y) in enumerate(((9.5, 13.5), (22.5, 17.5), (18.5, 10.5))):
        size = 3.2 * math.sin((frame / 8 + i / 3) * math.tau)
        if size > 0:
            tile.fill(tile.star((x, y), 4, 0.7, size + 0.5), GOLD[5])
    return tile

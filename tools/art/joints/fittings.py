"""Anchors and bolts, the sign of strain, and the treasures and marks set into blocks."""

from ..canvas import Canvas, inked, sprite
from ..light import bevel, choose
from ..palette import BLAZE, INK, PALE, RED
from ..shapes import Mask, grow, path, rounded, shrink, union
from .spans import CELL

EYE_BOLT = """
    .5665.
    554443
    64oo42
    54oo32
    443332
    .3222.
"""
WALL_PLATE = """
    .44444443.
    4622222261
    42o5665o21
    425544432o
    4264oo42o1
    4254oo32o1
    42443332o1
    42o3222oo1
    3622oooo51
    .11111111.
"""
END_STOP = """
    55555553
    54333342
    53rRRr21
    53Rrrq21
    53Rrrq21
    53rqqp21
    54222241
    32111111
"""
CARRIAGE_BOLT = """
    ..6665..
    .655554.
    655EED43
    65EFDC32
    54EDCB32
    44DCBB22
    .433332.
    ..3222..
"""
COIN = """
    ..EFFE..
    .FEDDDD.
    EEDCCDDC
    FDCFEEDC
    FDCEDEDB
    EDDEEDCB
    .DDDDCB.
    ..CCBB..
"""
KEY = """
    .EFE........
    EFCED.......
    FC.CEFFEEEED
    ED.EDCCCDCDB
    DDEDB...D.D.
    .CBB....C.C.
"""
GEM = """
    ..Z##ZYX..
    .Z#YZZYXW.
    Z#YYZZYXXW
    YXXWXXWWVV
    .YXYZYXWV.
    ..YXZYWV..
    ...YZXV...
    ....YW....
"""


def strain() -> Canvas:
    """Hot cracks in a halo, open enough to show the pin beneath."""
    cell = Canvas(CELL, CELL)
    reach = cell.distance(8, 8)
    cell.fill(reach < 7.9, RED[2])
    cell.set_alpha(cell.mask, choose(reach < 6.5, 110, 60))
    arms = ("3.5,2.5 4.5,5.5 7.5,7.5 6.5,10.5 8.5,11.5 8.5,14.5", "7.5,7.5 10.5,6.5 12.5,3.5",
            "10.5,6.5 13.5,8.5")
    cracks = union(cell.line(path(arm), 1.05) for arm in arms)
    cell.fill(grow(cracks) & (reach < 6), RED[0], 225)
    cell.shade(cracks, BLAZE, (7.8 - reach * 0.7).round())
    return cell


def _inlay(socket: Mask, treasure: str) -> Canvas:
    cell = Canvas(CELL, CELL)
    cell.shade(socket, PALE, 1 - bevel(socket) * 1.5 + choose(bevel(socket) < 0, 0.5))
    cell.fill(shrink(socket), INK)
    cell.stamp(sprite(treasure), CELL / 2, CELL / 2)
    return cell


def fittings() -> list[Canvas]:
    cell = Canvas(CELL, CELL)
    return [
        *map(inked, (EYE_BOLT, WALL_PLATE, END_STOP, CARRIAGE_BOLT)),
        strain(),
        _inlay(cell.disc(8, 8, 6.9), COIN),
        _inlay(cell.line(path("5.5,8 10.5,8"), 11.6) | rounded(cell.rect(1, 3, 14, 10)), KEY),
        inked(GEM),
    ]

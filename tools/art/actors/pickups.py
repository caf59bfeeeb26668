"""The two guns and the heart, hovering in a halo."""

import numpy as np

from ..canvas import TILE, Canvas, centred, grid_sheet, inked
from ..palette import GOLD, RED, WATER, WHITE, Colour
from ..shapes import grow, shrink

LASER_GUN = """
    ..665...................
    ..5665..................
    ...566666654...Y..Y.....
    ..56655555543..Z..Z.....
    .5650000000543.Y..Y..ZY.
    E650ZZZZYYX0436Z66Z56ZZY
    D540YYYXXXW0323Y33Y23YYX
    .4430000000322.X..X..XW.
    ..33444333221..X..X.....
    ...2EDDC2.3....W..W.....
    ...VXXW.5.3.............
    ..VXXWV333..............
    ..VXWV..................
    .VXXWV..................
    .EDDCB..................
"""
BLUNDERBUSS = """
    ........................FE.
    .......................FEEB
    .......65.............FEEDA
    ........54..5.....5.FFEEDDA
    ........E4EF6FFFFF6FEEDDDDA
    ......eeDEDD5DDDDD5DDDDDDCA
    ....eefdCDCC3CCCCC3CCCCCCCA
    ..eefddddddd3ddddc2bBBCCCBA
    Eefdddccccccbbbbbb....BBCBA
    Dddddccb.C.5.C.........BBBB
    Dddccbb..C...B..........BB.
    Cdccb.....CBB..............
    Bcbb.......................
"""
HEART = """
    ...rrrr....rrrq...
    ..rRRRRr..rRRrrq..
    .rR##RRrrrRRrrrrq.
    rR##RRrrrrrrrrrrrq
    rR#RRrrrrrrrrrrrqq
    rRRRrrrrrrrrrrrrqq
    rRRrrrrrrrrrrrrrqp
    rrrrrrrrrrrrrrrqqp
    .rrrrrrrrrrrrrqqp.
    ..qrrrrrrrrrrqqp..
    ...qrrrrrrrrqqp...
    ....qrrrrrqqqp....
    .....qrrrqqqp.....
    ......qrqqpp......
    .......qqpp.......
    ........pp........
"""


def _hovering(text: str, halo: Colour, frame: int) -> Canvas:
    item, result = centred(inked(text), TILE), Canvas()
    glint = shrink(item.mask) & (np.abs(item.x + item.y - 12 - frame * 8) < 2)
    item.pixels[glint, :3] = 255 - (255 - item.pixels[glint, :3]) // 4
    aura = Canvas()
    aura.fill(grow(item.mask), halo, 150 - abs(frame - 3) * 20)
    aura.paste(item)
    if frame in (4, 5, 6):
        aura.fill(aura.star((24.5, 8.5), 4, 0.8, 4.4 if frame == 5 else 2.6), WHITE)
    result.paste(aura, 0, (0, -1, -2, -1, 0, 1, 2, 1)[frame])
    return result


def sheet() -> Canvas:
    items = ((LASER_GUN, WATER[4]), (BLUNDERBUSS, GOLD[4]), (HEART, RED[3]))
    return grid_sheet([[_hovering(*item, frame) for frame in range(8)] for item in items])

"""Chests, coins and the key."""

from .canvas import Canvas, centred, inked
from .light import bevel, choose
from .palette import GOLD
from .shapes import shrink

CHEST_BOX = """
    EDDDDDDDDDFEEDDDDDDDDDDC
    DCbbbbbbbbEooCbbbbbbbbDB
    DCddddcdddEooCadddddccDB
    ECdcccccccDDoBacccccbcEB
    DCbbbbbbbbbBBaabbbbbbbDB
    DCdddcddddddddcddddcccDB
    DCccccccbcccccccccccbbDB
    EDDbbbbbbbbbbbbbbbbbbDDB
    DFCCCCCCCCCCCCCCCCCCCCEB
    CBBB................CBBA
"""
CHEST_LID = """
    ...EFEeffffffffffeEDC...
    .EFEDeeeeeeeeeeeeedDDCC.
    .EDddddddcddddddddccccC.
    EDbbbbbbbbbbbbbbbbbbbbDB
    ECeeeedeeeeeeeeeddddddEB
    DCddddddddEFEDddddccccDB
    DCccccccccEDDCacccccbbDB
    BBAAAAAAAADCCBAAAAAAAABA
"""
CHEST_LID_OPEN = """
    ..EEEEEEEEFFEEDDDDDDDC..
    .EDaaaaaaaDCCBaaaaaaaCB.
    .DaappppppppppppppppppB.
    .DapqqqqqpqqqqqpqqqqqpB.
    .DapqrqqpqpqrqpqpqrqqpB.
    .DapqqqqqpqqqqqpqqqqqpB.
    .DappqqqqqqqqqqqqqqqppB.
    ..CappppppppppppppppaB..
    ..CBBBBBBBBBBBBBBBBBBA..
    .CaooooooooooooooooooaB.
    CaaooooooooooooooooooaaB
"""
KEY = """
    ..EFFE..............
    .EFDDED.............
    EFC..CED............
    ED....EDEFFEEEEEEEED
    ED....DCDCCCCCDDCDDB
    DDC..EDB......DC.DC.
    .DDEEDB.......DB.DB.
    ..CBBB........CB.CB.
"""


def chest(frame: int) -> Canvas:
    tile = Canvas()
    if frame < 2:
        tile.paste(inked(CHEST_LID), 3, 12 - 4 * frame)
    else:
        tile.paste(inked(CHEST_LID_OPEN), 3, 6 + frame)
    if frame in (1, 2):
        heap = tile.ellipse(16, 21, 11, 2 + 2 * frame) & (tile.y < 21)
        tile.shade(heap, GOLD, 3 + choose((tile.x + tile.y * 2) % 5 < 2, 2))
    tile.paste(inked(CHEST_BOX), 3, 20)
    if frame == 2:
        for x, y in ((5.5, 4.5), (26.5, 6.5), (15.5, 3.5)):
            tile.fill(tile.star((x, y), 4, 0.8, 3.4), GOLD[5])
    return tile


def coin(frame: int) -> Canvas:
    tile = Canvas()
    half_width, edge = ((6, 0), (4.7, 1), (2.7, 1), (1.3, 0), (2.7, -1), (4.7, -1))[frame]
    tile.shade(tile.ellipse(16 + edge / 2, 16, half_width, 6), GOLD, 1.5)
    face = tile.ellipse(16 - edge / 2, 16, half_width, 6)
    tile.shade(face, GOLD, 3 + bevel(face) * 1.4)
    if half_width > 2:
        well = shrink(face, 2)
        tile.shade(well, GOLD, 2.5 - bevel(well))
        tile.fill(well & tile.rect(15 - edge / 2, 14, 2, 4), GOLD[4])
    return tile.outlined()


def key() -> Canvas:
    return centred(inked(KEY), 32)

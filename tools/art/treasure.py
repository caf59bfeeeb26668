"""Chests, coins and the key."""

from .canvas import Canvas, centred, inked
from .light import bevel, choose
from .palette import GOLD, RED, SPENT_WOOD, TARNISH, WOOD
from .shapes import grow, shrink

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
GLINTS = (((26.5, 9.5),), ((5.5, 6.5),), ((5.5, 4.5), (26.5, 6.5), (15.5, 3.5)))  # by frame


def chest(frame: int) -> Canvas:
    """A full one is ajar with gold, and glints. An emptied one is dull and grey."""
    tile = Canvas()
    if frame < 2:
        tile.paste(inked(CHEST_LID), 3, 8 - 3 * frame)
    else:
        tile.paste(inked(CHEST_LID_OPEN), 3, 6 + frame)
    if frame < 3:
        heap = tile.ellipse(16, 21, 12, 5 + frame) & (tile.y < 21)
        tile.fill(grow(heap), GOLD[0])
        tile.shade(heap, GOLD, 3.2 + choose((tile.x + tile.y * 2) % 5 < 2.5, 1.8))
    tile.paste(inked(CHEST_BOX), 3, 20)
    if frame == 3:
        return tile.recoloured((*GOLD, *WOOD, *RED), (*TARNISH, *SPENT_WOOD, *SPENT_WOOD[:4]))
    for x, y in GLINTS[frame]:
        tile.fill(tile.star((x, y), 4, 0.9, 4.4), GOLD[5])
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

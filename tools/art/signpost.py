"""The signpost that holds a level's hint."""

from .canvas import Canvas, inked

SIGNPOST = """
    ...........ffed...........
    ...........edcb...........
    .ffffffffffffffffffff.ffe.
    fe4eeeeeeeeeeeeeeeeeefe4dc
    feeeeeeeeeeeeeeeeeeeeeeedc
    feeaeeaaeeeaeaaeeeaaeaeedc
    feeaaaeeaeaaaeeaeaeeaaaedc
    .ceeeeeeeeeeeeeeeeeeeeeddc
    ..cccddddddcccccddddddcccb
    feeeeeeeeeeeeeeeeeeeeeeedc
    feeaaeaeeaaeeeeaeeaaeaeedc
    feeeeaaaaeeaaeaaaaeeaaeedc
    feeeeeeeeeeeeeeeeeeeeeeec.
    eddddcccddddddddcccddddc..
    feeeaeeaaeeeaaeaeeeeeeeedc
    feeaaaaeeaeaeeaaaeeeeeeddc
    ed4dddddddddddddddddddd4cb
    .ccbbbbbbbbbbbbbbbbbbbbbb.
    ...........baaa...........
    ...........dcbb...........
    ...........edcb...........
    ...........edcb...........
    ...........ebcb...........
    ...........edcb...........
    ...........edbb...........
    ...........edcb...........
    ........kj.edcb.j.........
    .......kjihddcbjihh.......
"""


def signpost() -> Canvas:
    tile, picture = Canvas(), inked(SIGNPOST)
    tile.paste(picture, 2, tile.height - picture.height)
    return tile

"""The status bar's icons and the window icon."""

from . import hunter, medals, runner, treasure
from .canvas import Canvas, grid_sheet, inked, sprite, textured
from .light import ball
from .palette import CELLAR, GOLD, PALE
from .shapes import rounded, shrink

HEART = """
    ..rrr....rrq..
    .rRRRr..rRrrq.
    rR##RrrrRrrrrq
    rR#Rrrrrrrrrrq
    rRRrrrrrrrrrqq
    rrrrrrrrrrrrqp
    .rrrrrrrrrrqp.
    ..qrrrrrrrqp..
    ...qrrrrqqp...
    ....qrrqqp....
    .....qqqp.....
    ......qp......
"""
RUNNER = """
    ....efdeed....
    ...effeeedc...
    ...efeeeddc...
    ef.bbbbaDaa.ff
    deefffffffeeed
    ..ccddddddcc..
    ..bccttbtttb..
    ..bcbuouuout..
    ..utbvovvovu..
    ..stuvvvvvvu..
    ...stuussuut..
    .rqrRRrrrrrq..
    rq.qqqqqrqq...
"""
KEY = """
    .EFFE.........
    EFDDED........
    ED..EDEFFEEEED
    ED..DDDDDDDDDC
    DDEEDB...DC.DB
    .CBBB....DB.CB
"""
GBOT = """
    .55555DD44444.
    ......32......
    ....lllkkj....
    ...llk222jj...
    ..llk2ooo2ji..
    .4lk2oZYXo2i3.
    54lk2oYUYo2i32
    .3kk2oXYXo3i2.
    ..EDD3ooo3CB..
    ...DDD333CB...
    ....CCCCBB....
    ......YX......
"""
ARROW = """
    ......F.....
    ......FE....
    ......FEE...
    FFFFFFFEED..
    FEEEEEEEDDD.
    EDDDDDDDDDDC
    DDDDDDDDDCB.
    CBBBBBDDCB..
    ......DCB...
    ......CB....
    ......B.....
"""
LASER_GUN = """
    .65.......Y...
    .566666554Y.Z.
    565ZZYYX43Y5ZZ
    454XXXWW32X3YX
    .344333322X.X.
    ..321.3...W...
    .432.33.......
    .321..........
    .21...........
"""
BLUNDERBUSS = """
    ............FE
    ...65......FEB
    ....4EFFFFFEDA
    ..ee4DDDDDDDDA
    .eddcCCCCCCCCA
    eddcbcccbb.BCB
    ddcb.C......BB
    dcb.CB........
    DCB...........
"""
MECHANIC = """
    ....PQQPPO....
    ...PQEEDPEED..
    ..PPEZYXDZYXC.
    .OabDYXWCYXWB.
    .POOOCCBOCCB..
    PONOPPOtPOtO..
    ON.ONuouuout..
    PO.utvovvovu..
    ON.stuvvvvvu..
    PO..stuqquut..
    ED..lkXllXk...
    PO.lkkXYXXkj..
"""
SKULL = """
    ...lllllkkj...
    ..ll#lllkkkj..
    .ll#lllllkkji.
    .llllllllkkji.
    .looolllkoooi.
    .kooRolkoRooi.
    .kooookjooooi.
    .jkoolookooji.
    ..jkkkookjji..
    ....lkkkjj....
    ....lokjoi....
    ....kojioi....
"""


def _emptied(text: str) -> Canvas:
    """A pale contour round a dark inside, so that it differs by more than colour."""
    icon = inked(text)
    inside = sprite(text).cropped(-1, -1, icon.width, icon.height).mask
    icon.fill(icon.mask, PALE[2])
    icon.fill(inside, CELLAR[1], 200)
    return icon


def sheet() -> Canvas:
    return grid_sheet([[
        inked(HEART), _emptied(HEART), inked(RUNNER), treasure.coin(0),
        inked(KEY), _emptied(KEY), inked(GBOT), inked(ARROW),
    ]], 16)


def second_sheet() -> Canvas:
    drawn = [inked(text) for text in (LASER_GUN, BLUNDERBUSS, MECHANIC, SKULL)]
    small = [medals.small(medal) for medal in medals.MEDALS]
    return grid_sheet([[*drawn, *small, medals.socket(Canvas(16, 16).disc(8, 8, 5.2))]], 16)


def window_icon() -> Canvas:
    """The runner's portrait in a gold frame."""
    icon = Canvas()
    plate = rounded(icon.inset() >= 1, 3)
    icon.paste(textured(CELLAR, 4 + ball(icon, 19, 20, 18) * 2))
    icon.erase(~plate)
    icon.solid(plate & ~shrink(plate, 2), GOLD, 3)
    icon = icon.outlined().enlarged(2)
    portrait = runner.head(hunter.COSTUME)
    portrait.paste(sprite(hunter.BODY), 8, 14)
    portrait = portrait.outlined().cropped(6, 0, 21, 19).enlarged(3)
    icon.paste(portrait, 0, 1)
    return icon

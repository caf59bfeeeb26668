"""The drone: a horned crimson wedge between two rotors, with a gun for a snout."""

from ..canvas import Canvas, centred, grid_sheet, inked
from ..palette import GOLD, LASER, STEEL
from ..shapes import mirrored
from .headings import HEADINGS, Turned, all_round

CELL = 48
BODY = """
    .54....R........r....43.
    .43....RR......rq....32.
    5654...RRRRRRRrrq...4432
    4543.RRQRRrrrrrrqqq.3321
    qRrq4RoooRrrrrqooop2qrqp
    qrqp3RoFFoorqooFFop1qqpp
    3432.rroEFEooEFEoqp.2321
    .32..rrroooqpoooqqp..21.
    .....qrrrq2221qqqpp.....
    ....5oqrq211110qppo3....
    ...543oqq211110ppo432...
    ...43..qq211110pp..32...
    ...54..pqq2110qpp..43...
    ...54...pqqqqppp...43...
    ...54....pqrqpp....43...
    ....65....4332....54....
    .....66...qrqp...55.....
    ......6....54....5......
    ...........54...........
    ........................
    ........................
    ........................
"""


def body(frame: int) -> Canvas:
    """Its eyes smoulder and its claws twitch. It does not bob, since the gun would not."""
    drone = centred(inked(BODY), CELL)
    claws = Canvas.of(drone.pixels)
    outside = mirrored(drone.rect(0, 26, 20, 10) & ~drone.rect(19, 0, 1, 28))
    claws.erase(~outside)
    drone.erase(outside)
    drone.paste(claws, 0, -(frame // 2))
    dim = (0, 0, 1, 2)[frame]
    return drone.recoloured(GOLD[4:], GOLD[4 - dim:6 - dim]).outlined()


def rotors(frame: int) -> Canvas:
    layer, blades = Canvas(CELL, CELL), Canvas(CELL, CELL)
    layer.fill(mirrored(layer.ellipse(14, 11.5, 7.5, 1.9)), STEEL[5], 75)
    for x, span in ((14, (7, 5, 2, 5)[frame]), (34, (2, 5, 7, 5)[frame])):
        blades.shade(blades.rect(x - span, 11, 2 * span, 1), STEEL, 5.5 - (blades.x - x) / 6)
        blades.fill(blades.rect(x - 1, 10, 2, 2), GOLD[3])
        jet = layer.ellipse(x, 21, 1.6, 2.5 + (frame + x // 20) % 2 * 1.5) & (layer.y > 22)
        layer.fill(jet, LASER[1], 170)
    layer.paste(blades.outlined())
    return layer


def _gun(gun: Turned) -> None:
    gun.barrel("0,1.6 11,1.4", STEEL, 5.2)
    gun.barrel("9,2.3 11,2.3", STEEL, 4.6)
    gun.barrel("11,1.6 13,1.2", LASER, 1.8)
    gun.hub(2.7, STEEL, 4.7, "65 54")


def sheet() -> Canvas:
    layers = [[draw(frame) for frame in range(4)] for draw in (body, rotors)]
    return grid_sheet([*layers, all_round(CELL, _gun)], CELL, HEADINGS)

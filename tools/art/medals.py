"""The three medals, each with its own outline, at two sizes; and the sockets that await them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .canvas import Canvas, inked, sprite
from .light import ball, bevel
from .palette import CELLAR, CRIMSON, GOLD, MOSS, PALE, WATER, Ramp
from .shapes import Grid, Mask, mirrored, path, shrink

FLAG = """
    ED..........
    lk#llk......
    lkllllkjllk.
    lklllkkjlllk
    lkllkkkjlkk.
    lkkkjjjilkj.
    lk.....ikjjj
    lk..........
    lk..........
    kj..........
    kj..........
    kj..........
"""
COINS = """
    ..EFFFFE......
    .EFEEEEED.....
    .CDEEEDCB.....
    .EBBBBBBC.....
    .DEFEDDCB.....
    .CBBBBBAEFFE..
    .EEFEDAEFEEED.
    .CBBBBACDEDCB.
    .DEFEDAEBBBBC.
    .CBBBBADEFDCB.
    .EEFEDACBBBBB.
    ..CDDCA.DEDC..
"""
HOURGLASS = """
    FEEEEDDC
    .ZYYYYX.
    .ZFEEDX.
    ..ZEDX..
    ...ED...
    ...ED...
    ..ZYEX..
    .ZYFEYX.
    .ZFEEDX.
    FEEEEDDC
"""


def _shield(grid: Grid) -> Mask:
    points = path("16,1.5 11,4 3.5,3 3.5,18 7,25 16,31", grid.width / 32)
    return mirrored(grid.polygon(points))


def _rosette(grid: Grid) -> Mask:
    middle = grid.width / 2
    scallops = np.cos(grid.angle(middle, middle) * np.pi * 24) * 0.9 if middle > 8 else 1
    result: Mask = grid.distance(middle, middle) < middle - 2 + scallops
    return result


def _lozenge(grid: Grid) -> Mask:
    return grid.diamond(grid.width / 2, grid.width / 2, grid.width / 2)


@dataclass(frozen=True)
class Medal:
    outline: Callable[[Grid], Mask]
    enamel: Ramp
    emblem: str
    small_emblem: str


MEDALS = (
    Medal(_shield, MOSS, FLAG, "#lll.. #lllll #kklkk #..... l..... l....."),
    Medal(_rosette, CRIMSON, COINS, ".FFFE. FEEEED CBBBBB FEEEDD CBBBBB .EEDD."),
    Medal(_lozenge, WATER, HOURGLASS, "#### #FFZ .FE. .ZZ. ZFEZ ####"),
)


def _shape(medal: Medal, size: int) -> Mask:
    grid = Grid(size, size)
    return medal.outline(grid) & (grid.inset() > 0)


def _struck(medal: Medal, size: int, rim: int, emblem: Canvas) -> Canvas:
    picture, shape = Canvas(size, size), _shape(medal, size)
    light = ball(picture, size / 2, size / 2, size / 2)
    picture.shade(shape, GOLD, np.rint(2.9 + light + bevel(shape)))
    field = shrink(shape, rim)
    picture.shade(field, medal.enamel, 1.4 + light * 0.8 - (bevel(field) if rim > 1 else 0))
    picture.stamp(emblem, size / 2, size / 2)
    return picture.outlined()


def large(medal: Medal) -> Canvas:
    return _struck(medal, 32, 3, inked(medal.emblem))


def small(medal: Medal) -> Canvas:
    return _struck(medal, 16, 1, sprite(medal.small_emblem))


def socket(shape: Mask) -> Canvas:
    picture = Canvas(shape.shape[1], shape.shape[0])
    picture.shade(shape, PALE, 0.5 + bevel(shape) * 0.5)
    hollow = shrink(shape, picture.width // 16)
    picture.shade(hollow, CELLAR, 2 - bevel(hollow, 2))
    return picture.outlined()


def missing(medal: Medal) -> Canvas:
    """The socket, with a ghost of the emblem that says what to earn."""
    picture, emblem = socket(_shape(medal, 32)), sprite(medal.emblem)
    emblem.shade(emblem.mask, CELLAR, 2.5 + emblem.pixels[..., 1] / 110)
    picture.stamp(emblem, 16, 16)
    return picture

"""The menus' badges: medals, input devices and the controls of a replay."""

import numpy as np

from . import medals
from .canvas import Canvas, grid_sheet, sprite
from .light import choose, dome
from .palette import INK, PALE, STEEL, WHITE
from .shapes import Mask, mirrored, path, rounded, union

WHITISH = (*STEEL[2:], WHITE)


def keyboard() -> Canvas:
    icon = Canvas()
    icon.fill(icon.line(path("16,9 16,6.5 18,4.5 23,5.5 25,3.5"), 1.3), STEEL[4])
    icon.solid(rounded(icon.rect(1, 9, 30, 17)), STEEL, 2.5)
    keys = [(x, 11, 3) for x in range(3, 27, 4)] + [(27, 11, 2), (3, 15, 4)]
    keys += [(x, 15, 3) for x in range(8, 24, 4)] + [(24, 15, 5)]
    keys += [(3, 19, 4), (8, 19, 15), (24, 19, 5)]
    for x, y, width in keys:
        icon.shade(icon.rect(x, y, width, 3), PALE, choose(icon.y < y + 2, 5, 2.5))
    return icon.outlined()


def gamepad() -> Canvas:
    icon = Canvas()
    icon.solid(mirrored(rounded(icon.rect(6, 6, 7, 5))), STEEL, 3)
    shell = mirrored(icon.line(path("8.5,13 6,22"), 9.4) | icon.rect(8, 8, 8, 13))
    icon.solid(shell, PALE, np.rint(3.7 + dome(shell, 3)))
    icon.stamp(sprite("..21.. ..21.. 222110 111100 ..10.. ..00.."), 9, 14)
    icon.stamp(sprite("..DC.. ..CB.. XW..rq WV..qp ..JI.. ..IH.."), 23, 14)
    icon.fill(mirrored(icon.rect(13, 17, 2, 1)), STEEL[1])
    return icon.outlined()


def _controls() -> list[Mask]:
    grid = Canvas()
    forward = union(grid.polygon(path("0,7 13.5,16 0,25", origin=(x, 0))) for x in (4, 16))
    hem = grid.y < 26.5 + np.cos((grid.x - 16) * np.pi / 4.5) * 2
    ghost = grid.arch(16, 3, 11, 30) & hem & ~mirrored(grid.ellipse(11.5, 14, 2.3, 3.3))
    cogs = union(
        grid.line(path(ends, origin=(16, 16)), 6) for ends in
        ("-12,0 12,0", "0,-12 0,12", "-9,-9 9,9", "-9,9 9,-9")
    )
    gear = (grid.disc(16, 16, 9.6) | cogs & grid.disc(16, 16, 13.2)) & ~grid.disc(16, 16, 4.4)
    sprockets = (grid.x % 4 > 1) & (grid.x % 4 < 3) & (np.abs(np.abs(grid.y - 16) - 8) < 1)
    pictures = mirrored(grid.rect(5, 11, 10, 10))
    film = grid.rect(3, 5, 26, 22) & ~(sprockets & grid.rect(4, 0, 24, 32)) & ~pictures
    along, aside = grid.x - grid.y, np.abs(grid.x + grid.y - 32)
    pencil = (aside < np.minimum(5.5, (along + 26) / 2)) & (along < 22)
    return [
        grid.polygon(path("8,4.5 27.5,16 8,27.5")), mirrored(rounded(grid.rect(7, 6, 7, 20))),
        np.fliplr(forward), forward, ghost & ~grid.ellipse(16, 21, 2, 1.8), gear, film,
        pencil & (np.abs(along - 13.5) > 1) & (np.abs(along + 13.5) > 1),
    ]


def _control(shape: Mask) -> Canvas:
    icon = Canvas()
    icon.solid(shape, WHITISH, 4.4 - icon.y / 26, INK)
    return icon


def sheet() -> Canvas:
    awards = [draw(medal) for draw in (medals.large, medals.missing) for medal in medals.MEDALS]
    return grid_sheet([[*awards, keyboard(), gamepad()], [_control(s) for s in _controls()]])

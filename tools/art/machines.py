"""The pressure plate, the shutter that it works, and the emblems that link the two."""

from .canvas import Canvas, grid_sheet, sprite
from .light import choose
from .materials.border import fourfold
from .palette import BRICK, GOLD, GREY, INK, MOSS, RED, STEEL, VIOLET, WATER
from .shapes import mirrored, path, shift
from .signpost import signpost

PLATE_UP = """
    ....oEF##FFFFFFEEEEEEEDo....
    ...oEFEEEEDDDDDDDDDDDDDCo...
    ...oEEDDDDDDDDDDDDDDDCCBo...
    .oooCCCCCCCCCCCCCCBBBBBAooo.
    o56555555555544444444444453o
    o43D22222222222222222222D21o
"""
PLATE_DOWN = """
    .oooCDEEEEDDDDDDDDDDDCCBooo.
    o56555555555544444444444453o
    o43D22222222222222222222D21o
"""
TRAVEL = (0, 5, 11, 20)  # px that each jaw of the shutter has drawn back in each frame


def plate(text: str) -> Canvas:
    tile, picture = Canvas(), sprite(text)
    tile.paste(picture, 2, tile.height - picture.height)
    return tile


def _jaw(upper: bool) -> Canvas:
    jaw = Canvas()
    teeth = 16 + ((abs(jaw.x % 16 - 8) - 4) * 2).clip(-2, 2)
    above = jaw.y < teeth
    body = above if upper else ~above
    jaw.shade(body, STEEL, 2.4 - jaw.y % 16 / 30)
    jaw.fill(body & ~shift(body, 0, -2 if upper else 3) & (abs(jaw.y - 16) < 8),
             STEEL[3 if upper else 5])
    jaw.fill(body & (abs(jaw.y + (0.5 if upper else -0.5) - teeth) < 1), INK)
    top = 3 if upper else 24
    jaw.fill(jaw.rect(0, top - 1, 32, 7), STEEL[0])
    stripes = jaw.rect(0, top, 32, 5) & ((jaw.x + jaw.y) % 8 < 4)
    jaw.shade(stripes, GOLD, 3.6 - (jaw.y - top) * 0.35)
    jaw.fill(jaw.rect(0, 0 if upper else 31, 32, 1), STEEL[4 if upper else 1])
    return jaw


def shutter(frame: int) -> Canvas:
    tile = Canvas()
    tile.paste(_jaw(True), 0, -TRAVEL[frame])
    tile.paste(_jaw(False), 0, TRAVEL[frame])
    tile.fill(mirrored(tile.rect(0, 0, 2, 32)), INK)
    tile.shade(mirrored(tile.rect(0, 0, 1, 32)), STEEL, 3 - choose(tile.y % 4 < 2, 1))
    guides = fourfold(tile.rect(0, 0, 5, 2) | tile.rect(0, 0, 2, 5))
    tile.solid(guides, GOLD, 2.5, INK)
    return tile


def emblems() -> list[Canvas]:
    cell = Canvas(14, 14)
    square = cell.rect(2, 2, 10, 10)
    shapes = (
        (cell.disc(7, 7, 5.2), RED, 2.2),
        (cell.polygon(path("7,0.8 12.7,12 1.3,12")) & square, MOSS, 3.2),
        (square, WATER, 2),
        (cell.diamond(7, 7, 6), GOLD, 3.3),
        (cell.rect(5, 2, 4, 10) | cell.rect(2, 5, 10, 4), GREY, 2.3),
        (cell.disc(7, 7, 5.3) & ~cell.disc(10, 6, 3.7), VIOLET, 2.2),
        (cell.polygon(path("1,2 13,2 8,7 13,12 1,12 6,7")) & square, BRICK, 4.2),
        (cell.polygon(path("6,2 12,2 9,6 12,6 4,13 6,8 2,8")) & square, WATER, 4.2),
    )
    pictures = []
    for shape, ramp, tone in shapes:
        emblem = Canvas(14, 14)
        emblem.solid(shape, ramp, tone, INK)
        pictures.append(emblem)
    return pictures


def sheet() -> Canvas:
    return grid_sheet([
        [plate(PLATE_UP), plate(PLATE_DOWN), signpost()],
        [shutter(frame) for frame in range(4)],
        emblems(),
    ])

"""The shootable brick, its regrowth and its overlays."""

import numpy as np

from .canvas import TILE, Canvas
from .light import Relief, bevel, choose
from .palette import BRICK, INK, WHITE
from .shapes import Grid, Mask, rounded, shrink, union

QUARTER = 8
# For each quarter, the rows at which its upright bricks end.
BEDS = ((16, 32), (9, 23, 32), (16, 32), (9, 23, 32))
# Light to dark across the tile, so that neighbouring tiles can be told apart.
TONES = (3.5, 3, 3, 3, 2.5, 3, 2.5, 2.5, 2, 2)


def _pieces(grid: Grid, inset: int = 0) -> list[Mask]:
    return [
        shrink(grid.rect(i * QUARTER, top, QUARTER - 1, end - top - 1), inset)
        for i, ends in enumerate(BEDS)
        for top, end in zip((0, *ends), ends)
    ]


def whole() -> Canvas:
    tile = Canvas()
    clay = Relief(tile.field(0))
    for piece, tone in zip(_pieces(tile), TONES, strict=True):
        depth = tile.y - tile.y[piece].min()
        clay.put(piece, 1)
        clay.put(rounded(piece), tone + bevel(piece) + choose(depth < 4, 0.5))
    for x, y in ((3, 9), (11, 17), (19, 6), (18, 25), (27, 14), (2, 23), (26, 27)):
        clay.add(tile.rect(x, y, 2, 1), -1)
        clay.add(tile.rect(x, y + 1, 2, 1), 0.5)
    clay.add((tile.y < 1) & (clay.tones > 1), 1)
    tile.shade(tile.everywhere, BRICK, clay.tones)
    tile.fill((tile.x > TILE - 1) | (tile.y > TILE - 1), INK)
    return tile


def socket() -> Canvas:
    tile = Canvas()
    dots = ((tile.x + 1) % 4 < 2) & ((tile.y + 1) % 4 < 2)
    tile.fill((tile.inset() == 0) & dots, BRICK[4], 80)
    return tile


def regrowing(stage: int) -> Canvas:
    """Seeds, then thin shoots, then hollow bricks."""
    tile = socket()
    for piece, shoot in zip(_pieces(tile), _pieces(tile, 2)):
        if stage == 1:
            x, y = tile.x[piece].mean(), np.floor(tile.y[piece].mean()) + 0.5
            tile.fill(tile.diamond(x, y, 1), BRICK[4], 130)
        elif stage == 2:
            tile.shade(shoot, BRICK, 3 + bevel(shoot))
            tile.set_alpha(shoot, 130)
        else:
            tile.shade(rounded(piece), BRICK, 3.5 + bevel(piece))
            tile.set_alpha(rounded(piece), 165)
            tile.fill(shrink(piece), BRICK[2], 50)
    return tile


def broken_edge() -> Canvas:
    tile = Canvas()
    bite = np.array([int(digit) for digit in "32110012332100011234321001122101"])[:, None]
    depth = tile.x - 0.5 - bite
    tile.fill(depth < 0, INK)
    tile.shade(depth == 0, BRICK, 4.5 - choose(np.roll(bite, 1) < bite, 2) + tile.field())
    tile.fill(depth == 1, BRICK[4], 110)
    splits = union(tile.line([(3.5, y), (6.5, y + 2)]) for y in (8.5, 19.5))
    tile.fill(splits, BRICK[0])
    return tile


def row() -> list[Canvas]:
    flash = Canvas()
    flash.fill(flash.rect(0, 0, TILE, TILE), WHITE)
    flash.set_alpha(~union(map(rounded, _pieces(flash))), 150)
    return [whole(), *map(regrowing, (1, 2, 3)), socket(), broken_edge(), flash]

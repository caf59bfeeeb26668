"""Planks and braced crates."""

from random import Random

import numpy as np

from ..canvas import Canvas, textured
from ..light import Relief, bevel, choose
from ..palette import GOLD, STEEL, WOOD
from ..patterns import TEXTURE, courses, faces, noise, per_stone
from ..shapes import Field, Grid, shift
from .border import band, bevel_border, fourfold


def _grain(grid: Grid, rng: Random) -> Field:
    streaks = noise(grid, rng, 24, 2)
    return choose(streaks > 0.55, 0.5) - choose(streaks < -0.5, 0.5)


def _planks(grid: Grid, rng: Random, width: int, length: int) -> Field:
    labels = courses(grid, rng, width, (length,))
    boards = faces(labels)
    tones = per_stone(labels, rng, (-0.5, 0, 0, 0.5)) + _grain(grid, rng) + bevel(boards) * 0.5
    return choose(boards, tones, -2)


def fill(rng: Random) -> Canvas:
    return textured(WOOD, 3 + _planks(Grid(TEXTURE, TEXTURE), rng, 16, 128))


def _compass(crate: Canvas, radius: float) -> None:
    """The shipper's brass badge."""
    middle = crate.width / 2
    crate.solid(crate.disc(middle, middle, radius), GOLD, 2, WOOD[0])
    crate.shade(crate.disc(middle, middle, radius * 0.82), WOOD, 1)
    for turn, reach in ((1 / 8, 0.62), (0, 0.95)):
        rose = crate.star((middle, middle), 4, radius * 0.2, radius * reach, turn)
        crate.shade(rose, GOLD, 1 + reach + choose(crate.angle(middle, middle) * 8 % 2 < 1, 1.5))


def face(rng: Random, side: int) -> Canvas:
    grid = Grid(side, side)
    beam, depth = {256: (22, 2), 128: (14, 2), 64: (9, 1), 32: (6, 1)}[side]
    r = Relief(2.2 + _planks(grid, rng, 16 if side > 64 else 8, side).T)
    level = 3.5 + _grain(grid, rng)
    rows, columns = np.indices(level.shape)
    rising = level[(rows + columns) % side, columns]
    brace = np.abs(r.x + r.y - side) < beam * 0.65
    if side > 32:
        r.lift(np.fliplr(brace), np.fliplr(rising) - 0.5, depth)
    if side == 256:
        r.lift(np.abs(np.abs(r.x - 128) + np.abs(r.y - 128) - 106) < 11, rising - 0.5, depth)
    r.lift(brace, rising, depth)
    r.lift(band(r, 0, beam), choose(np.abs(r.y - side / 2) > side / 2 - beam, level, level.T))
    bevel_border(r, 4.6, 1.6)
    crate = textured(WOOD, r.tones)
    if side > 32:
        iron = fourfold(band(r, 1, beam) & r.rect(0, 0, beam * 2, beam * 2))
        crate.solid(iron, STEEL, 3, WOOD[0])
    head = r.disc(beam // 2 + 0.5, beam // 2 + 0.5, 0.5 + beam / 10)
    nails = fourfold(head | shift(head, beam, 0) | shift(head, 0, beam) if side > 32 else head)
    crate.fill(shift(nails, 1, 1), STEEL[1])
    crate.fill(nails, STEEL[5])
    if side > 64:
        _compass(crate, side * 0.19)
    return crate

"""Translucent panes; the large faces are stained rose windows."""

from random import Random

import numpy as np

from ..canvas import Canvas, textured
from ..light import Relief, bevel, choose
from ..palette import GOLD, MOSS, RED, STEEL, WATER, Ramp
from ..patterns import TEXTURE, noise
from ..shapes import Field, Grid, Mask, grow, polar, union
from .border import bevel_border, fourfold

CLEAR, STAINED, LEADED = 140, 175, 210  # alpha


def _glints(grid: Grid, period: int) -> Field:
    along = (grid.x + grid.y) % period / period
    return choose((np.abs(along - 0.4) < 0.06) | (np.abs(along - 0.53) < 0.02), 1)


def fill(rng: Random) -> Canvas:
    grid = Grid(TEXTURE, TEXTURE)
    glints = _glints(grid, 64)
    pane = textured(WATER, 3.9 + glints + noise(grid, rng, 64, 64) * 0.2)
    pane.set_alpha(pane.everywhere, CLEAR + glints * 30)
    return pane


def _light(pane: Canvas, piece: Mask, ramp: Ramp, tone: float) -> None:
    """A piece of coloured glass in its lead."""
    pane.fill(grow(piece, 1 + pane.width // 256), STEEL[1], LEADED)
    pane.shade(piece, ramp, tone + bevel(piece, 2) * 0.5 + _glints(pane, pane.width) * 0.7)
    pane.set_alpha(piece, STAINED)


def _rose(pane: Canvas, petals: int) -> None:
    unit = pane.width / 32
    centre = (16 * unit, 16 * unit)
    _light(pane, fourfold(pane.diamond(4 * unit, 4 * unit, 2 * unit)), RED, 2.3)
    _light(pane, pane.disc(*centre, 14 * unit), GOLD, 3)
    beads = pane.angle(*centre) * petals * 2 % 2 < 1
    _light(pane, pane.ring(*centre, 12.5 * unit, 14 * unit) & beads, MOSS, 3)
    _light(pane, pane.disc(*centre, 12.5 * unit), WATER, 2)
    for ramp, tone, reach, offset in ((WATER, 4, 9.8, 0), (RED, 2.3, 6.6, 0.5)):
        size = reach * unit * 2.6 / petals
        for turn in ((i + offset) / petals for i in range(petals)):
            tip = polar(centre, reach * unit - size / 4, turn)
            sides = [polar(tip, side, turn + 0.25) for side in (-size, size)]
            _light(pane, union([pane.disc(*tip, size), pane.polygon([centre, *sides])]), ramp, tone)
    _light(pane, pane.star(centre, 8, 2.6 * unit, 4.4 * unit), GOLD, 3)
    _light(pane, pane.disc(*centre, 1.8 * unit), GOLD, 4.3)


def face(rng: Random, side: int) -> Canvas:
    grid = Grid(side, side)
    glints = _glints(grid, min(side * 2 - 16, 64))
    r = Relief(3.9 + glints + noise(grid, rng, 32, 32) * 0.15)
    lattice = (side > 32) & (((r.x + r.y) % 32 < 1) | ((r.x - r.y) % 32 < 1))
    r.put(lattice, 4.8)
    bevel_border(r, 5, 2.5)
    r.put(r.inset() == 0, 4)
    pane = textured(WATER, r.tones)
    border = r.inset() <= 1 + side // 64
    pane.set_alpha(pane.everywhere, choose(border, LEADED, CLEAR + glints * 40))
    if side > 64:
        _rose(pane, 12 if side == 256 else 8)
    elif side == 64:
        _light(pane, pane.diamond(32, 32, 15), GOLD, 3.3)
        _light(pane, pane.diamond(32, 32, 6), RED, 2.3)
    return pane

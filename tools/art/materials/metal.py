"""Steel bound with copper, which shows under water. The large faces are vault doors."""

from random import Random

import numpy as np

from ..canvas import Canvas, textured
from ..light import Relief, ball, bevel, choose, dome, shadow
from ..palette import COPPER, GOLD, PLATE
from ..patterns import TEXTURE, noise
from ..shapes import Field, Grid, Mask, polar, union
from .border import band, bevel_border, fourfold


def _brushed(grid: Grid, rng: Random) -> Field:
    sheen = np.sin((grid.x + grid.y) / min(grid.width, 128) * 2 * np.pi)
    tones: Field = 3.2 + sheen * 0.55 + noise(grid, rng, 32, 2) * 0.2
    return tones


def _rivets(r: Relief, spacing: int, within: Mask) -> None:
    heads = np.hypot(r.x % spacing - spacing / 2, r.y % spacing - spacing / 2) < 2
    r.lift(heads & within, 4.5)


def fill(rng: Random) -> Canvas:
    r = Relief(_brushed(Grid(TEXTURE, TEXTURE), rng))
    plates = (r.y % 64 < 63) & ((r.x + r.y // 64 * 64) % 128 < 127)
    r.tones += choose(plates, bevel(plates), -2.5)
    _rivets(r, 16, np.abs(r.y % 64 - 32) > 16)
    plate = textured(PLATE, r.tones)
    straps = np.abs(r.y % 64 - 8) < 4
    plate.shade(shadow(straps, 1), PLATE, 1.5)
    plate.shade(straps, COPPER, r.tones + bevel(straps))
    return plate


def _vault_door(r: Relief, steel: Field) -> None:
    middle, unit = r.width / 2, r.width / 32
    centre = (middle, middle)
    r.lift(r.disc(*centre, 11 * unit), steel + 0.7, 2)
    r.lift(union(r.disc(*polar(centre, 9.7 * unit, i / 16), unit / 2) for i in range(16)), 4.5)
    r.cut(r.disc(*centre, 8.4 * unit), steel - 0.8, 3)
    spokes = union(r.line([centre, polar(centre, 7 * unit, i / 6)], unit) for i in range(6))
    for part in (spokes, r.ring(*centre, 4.6 * unit, 5.8 * unit)):
        r.lift(part, 4 + dome(part, 2), 2)
    r.lift(r.disc(*centre, 2.2 * unit), 4.2 + ball(r, *centre, 2.2 * unit) * 1.5)


def face(rng: Random, side: int) -> Canvas:
    steel = _brushed(Grid(side, side), rng)
    r = Relief(steel + 0.3)
    rim = 16 if side > 64 else 12 if side == 64 else 9
    r.cut(r.inset() >= rim, steel - 0.4, 1 + side // 128)
    if side > 64:
        _rivets(r, 16, r.inset() < rim)
        _vault_door(r, steel)
    else:
        r.lift(fourfold(r.disc(rim // 2 + 1, rim // 2 + 1, 2)), 4.6)
        slats = (r.y - rim - 2) % (side // 16 + 2) < side // 16
        r.lift(slats & (r.inset() >= rim + 2), steel + 0.5)
    bevel_border(r, 5, 1.5)
    plate = textured(PLATE, r.tones)
    corners = fourfold(r.rect(0, 0, side * 0.3, side * 0.3)) & (r.inset() < rim)
    plate.shade(corners, COPPER, r.tones)
    if side == 256:
        plate.shade(band(r, 20, 30), PLATE, 1)
        plate.shade(band(r, 20, 30) & ((r.x + r.y) % 24 < 12), GOLD, steel - 0.8)
    return plate

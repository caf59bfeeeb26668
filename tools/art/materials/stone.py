"""Pale limestone, carved with an idol, a sun disc, a spiral and a lozenge."""

from random import Random

import numpy as np

from ..canvas import Canvas, textured
from ..light import Relief, ball, dome
from ..palette import PALE
from ..patterns import TEXTURE, boulders, cracks, masonry, mottle
from ..shapes import Grid, Mask, mirrored, path, polar, rounded, shrink, union
from .border import band, bevel_border, fourfold


def fill(rng: Random) -> Canvas:
    grid = Grid(TEXTURE, TEXTURE)
    facets = masonry(boulders(grid, rng, 43, 32), rng) * 0.45
    return textured(PALE, 3.1 + facets + cracks(grid, rng, 30))


def _swell(r: Relief, mask: Mask, tone: float, radius: int, depth: int = 2) -> None:
    r.lift(mask, tone + dome(mask, radius) * 0.9, depth)


def _fret(r: Relief) -> None:
    """A key pattern round the border."""
    hook = path("0,14 17,14 17,2 5,2 5,8 11,8")
    top = union(r.line([(x + left, y + 9) for x, y in hook], 3) for left in range(28, 226, 20))
    r.cut(band(r, 8, 27), 2)
    edge = top | np.flipud(top)
    r.lift(edge | edge.T, 3.5)
    r.lift(fourfold(r.rect(7, 7, 21, 21)), 3.5, 2)
    r.cut(fourfold(r.diamond(17.5, 17.5, 6)), 2)


def _idol(r: Relief) -> None:
    _fret(r)
    r.cut(r.inset() >= 32, 1.5, 4)
    for i in (0, 10, 1, 9, 2, 8, 3, 7, 4, 6, 5):
        turn = 0.5 + i / 20
        quill = [polar((128, 124), reach, turn) for reach in (50, 78 + i % 2 * 3)]
        _swell(r, r.line(quill, 21), 2.5 + i % 2 * 0.5, 4)
        r.cut(r.line(quill, 2), 2)
    _swell(r, r.ellipse(128, 188, 82, 40) & (r.y > 180) & (r.inset() >= 32), 2.5, 4)
    _swell(r, union(r.disc(*polar((128, 150), 72, 0.09 + i * 0.04), 7) for i in range(9))
           & (r.inset() >= 32), 3.5, 3, 1)
    _swell(r, mirrored(r.disc(60, 150, 17) | r.line(path("62,164 62,184"), 11)), 3.5, 4)
    r.cut(mirrored(r.ring(60, 150, 5, 10)), 2, 2)
    skull = rounded(r.polygon(path("72,84 184,84 184,172 160,210 96,210 72,172")), 8)
    _swell(r, skull, 3.3, 10, 3)
    _swell(r, rounded(r.rect(66, 78, 124, 22), 3), 3.5, 3)
    r.cut(union(r.diamond(x, 89, 6) for x in (80, 98, 158, 176)), 2, 2)
    _swell(r, r.disc(128, 84, 17), 3.8, 4)
    r.cut(r.star((128, 84), 8, 6, 12), 2, 2)
    r.cut(mirrored(r.ellipse(100, 131, 19, 13)), 1.5, 3)
    _swell(r, mirrored(r.ellipse(100, 132, 14, 8)), 4.2, 3, 1)
    r.cut(mirrored(r.disc(102, 132, 5.5)), 0.5)
    _swell(r, mirrored(r.line(path("82,115 98,111 122,119"), 9)), 3.8, 3)
    nose = mirrored(r.polygon(path("128,116 135,116 140,148 148,154 146,164 128,164")))
    _swell(r, rounded(nose, 3), 3.8, 6)
    r.cut(mirrored(r.ellipse(119, 160, 4, 2.5)), 1)
    r.cut(mirrored(r.line(path("80,152 96,156"), 3) | r.line(path("81,161 94,164"), 3)), 2.3)
    _swell(r, r.line(path("110,185 146,185"), 29), 3.7, 3)
    mouth = r.line(path("110,185 146,185"), 17)
    r.cut(mouth, 0.5)
    r.lift(shrink(mouth) & (r.x % 8 > 1) & (np.abs(r.y - 185) > 2), 4)


def _sun(r: Relief) -> None:
    r.cut(r.inset() >= 9, 1.8, 3)
    r.lift(fourfold(r.rect(12, 12, 15, 5) | r.rect(12, 12, 5, 15)), 3)
    for turn, reach, tone in ((1 / 24, 46, 2.8), (0, 54, 3.5)):
        _swell(r, r.star((64, 64), 12, 30, reach, turn), tone, 2, 1)
    r.lift(r.disc(64, 64, 33), 3.5, 2)
    r.cut(r.disc(64, 64, 28), 2)
    r.lift(r.disc(64, 64, 25), 3.6 + ball(r, 64, 64, 27))
    r.cut(mirrored(r.ellipse(54, 60, 5, 2.6)), 1.3)
    r.cut(mirrored(r.line(path("47,55 54,52 61,55 60,69 64,70"), 1.6)), 2.5)
    r.cut(r.line(path("54,75 60,78 68,78 74,75"), 2.6), 1.6)


def _spiral(r: Relief) -> None:
    r.cut(r.inset() >= 6, 2, 2)
    r.lift(r.line([polar((31, 33), 1 + step * 0.28, step / 30) for step in range(68)], 5), 3.6)
    r.lift(fourfold(r.disc(12, 12, 3)), 3.5)


def _lozenge(r: Relief) -> None:
    r.cut(r.inset() >= 5, 2.5)
    r.lift(r.diamond(16, 16, 9), 3.6)
    r.cut(r.diamond(16, 16, 3), 2.3)


def face(rng: Random, side: int) -> Canvas:
    relief = Relief(Grid(side, side).field(3.4))
    {256: _idol, 128: _sun, 64: _spiral, 32: _lozenge}[side](relief)
    relief.tones += mottle(relief, rng) * 0.6 + cracks(relief, rng, side * side // 3500 + 1) * 0.8
    bevel_border(relief, 4.8, 1.6)
    return textured(PALE, relief.tones)

"""An obelisk of rose granite in two drums, with a gilded point."""

from random import Random

from ..canvas import Canvas
from ..light import choose
from ..palette import BRICK, GOLD, HEMP, SKIN, WATER, WOOD
from ..patterns import noise
from ..shapes import Mask, mirrored, path, union
from .carving import Carving
from .hewn import cut_out

ROSE = (*BRICK[:2], *SKIN)
SHAFT = "4,0 92,0 96,256 0,256"
POINT = "44,0 78,46 88,160 0,160 10,46"


def _glyph(c: Carving, kind: int, x: float, y: float) -> Mask:
    def stroke(points: str) -> Mask:
        return c.line(path(points, origin=(x, y)), 3)

    return (
        stroke("-13,0 -5,-6 5,-6 13,0 5,5 -5,5 -13,0") | c.disc(x, y, 3.4) | stroke("-3,5 -6,11"),
        c.ring(x, y - 6, 3, 6) | stroke("0,0 0,12") | stroke("-8,2 8,2"),
        union(stroke(f"-12,{h} -8,{h - 4} -4,{h} 0,{h - 4} 4,{h} 8,{h - 4} 12,{h}")
              for h in (-2, 7)),
        c.ellipse(x, y, 8, 5) | c.disc(x + 6, y - 7, 4) | stroke("-13,5 -5,1")
        | stroke("0,4 0,11 5,11") | stroke("8,-7 13,-6"),
        c.ring(x, y, 7, 10) | c.disc(x, y, 3),
    )[kind % 5]


def _drum(outline: str, width: int, height: int, first: int, seed: str) -> Canvas:
    c, rng, axis = Carving(width, height, ROSE, 3.3), Random(seed), width / 2
    drum = c.polygon(path(outline))
    c.mould(drum, 3.5 - c.x / width * 0.7, 4, 0)
    c.add(drum, choose(noise(c, rng, 2, 2) > 0.6, -0.5) + noise(c, rng, 16, 32) * 0.2)
    panel = c.rect(axis - 21, first - 17, 42, height - first - 3)
    c.cut(panel, 1.1, 2)
    c.dye(panel, WATER)
    for kind, y in enumerate(range(first, height - 30, 29)):
        c.mould(_glyph(c, kind + first, axis, y), 3.4, 0, 0, GOLD)
    for top in (first - 32, height - 13):
        c.mould(drum & c.rect(0, top, width, 8), 3, 1, 2, GOLD)
    if outline == POINT:
        c.mould(drum & (c.y < 46), choose(c.x < axis, 4, 2.6), 0, 2, GOLD)
    return cut_out(c, drum)


def _chocks(width: int) -> Canvas:
    """A baulk of timber at each side."""
    c, rng = Carving(width, 48, WOOD, 2), Random("chocks")
    baulks = mirrored(c.rect(0, 0, 24, 48))
    c.mould(baulks, 3 + noise(c, rng, 2, 16) * 0.9, 3, 0)
    c.paint(baulks & (abs(abs(c.y - 24) - 14) < 3), 4 - choose((c.x + c.y) % 4 < 1, 2), HEMP)
    return cut_out(c, baulks)


PICTURES = {
    "rose_obelisk_shaft_chocks": lambda: _chocks(96),
    "rose_obelisk_point_chocks": lambda: _chocks(88),
    "rose_obelisk_shaft": lambda: _drum(SHAFT, 96, 256, 40, "shaft"),
    "rose_obelisk_point": lambda: _drum(POINT, 88, 160, 78, "point"),
}

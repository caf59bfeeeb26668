"""A watchtower: battlements, a belfry, a clock, a banner, arrow slits and a door."""

from random import Random

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, GOLD, GRANITE, PALE, STEEL, WOOD
from ..patterns import courses, masonry
from ..shapes import mirrored, polar, rounded, union
from .carving import Carving

AXIS = 48


def _walls(c: Carving, rng: Random) -> None:
    c.add(c.everywhere, masonry(courses(c, rng, 10, (14, 18, 22)), rng, 1) * 0.6)
    for row, top in enumerate(range(100, 320, 13)):
        c.mould(mirrored(c.rect(1, top, 8 + row % 2 * 6, 12)), rng.uniform(3, 3.6), 0, 0)


def _archway(c: Carving, top: int, radius: int, bottom: int) -> None:
    surround = c.arch(AXIS, top - 6, radius + 6, bottom)
    c.mould(surround, 3.7)
    spring = top + radius
    wedges = union(
        c.line([(AXIS, spring), polar((AXIS, spring), 40, 0.5 + i / 14)]) for i in range(8)
    )
    c.groove(surround & (wedges | (c.y > spring) & ((c.y - spring) % 9 < 1)), 1.5)
    c.paint(c.arch(AXIS, top, radius, bottom), 0.5, STEEL)


def _battlements(c: Carving) -> None:
    for x in (15, 42, 69):
        c.paint(c.rect(x, 0, 12, 12), 0.4 + c.y / 20, STEEL)
    for x in (1, 28, 55, 82):
        c.mould(c.rect(x, 1, 13, 12), 3.6, 0, 0)
    for x in range(3, 96, 12):
        c.mould(c.arch(x + 3, 14, 3, 22) | c.line([(x + 3, 18), (x + 3, 22)], 6), 3.2)
    c.ledge(13, 6, 3.7)


def _belfry(c: Carving) -> None:
    _archway(c, 33, 22, 84)
    c.mould(c.rect(30, 42, 36, 4), 2.4, 0, 0, WOOD)
    c.mould(c.disc(AXIS, 78, 3.4), 2, 1, 0, GOLD)
    bell = c.figure("48,47 43,48 39,53 37,66 32,73 32,76 48,76")
    c.mould(bell | c.rect(45, 41, 6, 8), 4.1 - abs(c.x - 43) / 7, 1, 0, GOLD)
    c.groove(bell & ((c.y // 1 == 56) | (c.y // 1 == 70)), 1.2)
    c.ledge(84, 6, 3.7)


def _clock(c: Carving) -> None:
    centre = (AXIS, 117)
    c.mould(c.disc(*centre, 23), 3.5, 1, 2)
    c.mould(c.disc(*centre, 19.5), 3, 1, 0, GOLD)
    c.dye(c.disc(*centre, 16), PALE)
    c.cut(c.disc(*centre, 16), 4.5, 2)
    for hour in range(12):
        ends = [polar(centre, reach, hour / 12) for reach in (12.6 if hour % 3 else 11.5, 13.6)]
        c.paint(c.line(ends, 1.3 if hour % 3 else 2), 1.5, STEEL)
    hands = c.line([polar(centre, 7, 0.585), centre, polar(centre, 10.5, 0.9)], 2)
    c.paint(hands, 0.5, STEEL)
    c.mould(c.disc(*centre, 1.8), 3, 0, 0, GOLD)


def _banner(c: Carving) -> None:
    cloth = c.figure("48,154 32,154 32,216 48,205")
    folds = abs((c.x + c.y / 25) % 11 - 5.5) / 4.5
    c.mould(cloth, 1.5 + folds, 0, 2, CRIMSON)
    c.paint(c.pair("35.5,156 35.5,209.5 48,201", 1.2), 2.2 + folds, GOLD)
    keep = c.rect(43, 173, 10, 16) | c.rect(41, 168, 14, 7) | c.rect(41, 187, 14, 3)
    c.mould(keep & ~mirrored(c.rect(44, 168, 2, 3)) & ~c.arch(AXIS, 182, 2, 190), 3.2, 0, 0, GOLD)
    c.mould(c.rect(27, 152, 42, 3) | mirrored(c.disc(27, 153.5, 2.6)), 3, 0, 1, GOLD)


def _slit(c: Carving, x: int, top: int) -> None:
    c.mould(rounded(c.rect(x - 5, top - 3, 10, 27)), 3.5)
    slit = c.rect(x - 1, top, 2, 21) | c.rect(x - 3, top + 7, 6, 2) | c.disc(x, top + 19, 2)
    c.groove(slit, 2)
    c.paint(slit, 0, STEEL)


def _door(c: Carving) -> None:
    _archway(c, 268, 17, 314)
    door = c.arch(AXIS, 269, 16, 314)
    c.dye(door, WOOD)
    c.cut(door, 2.5 + choose(c.x % 6 < 1, -1.5, choose(c.x % 6 < 2, 0.6)), 3)
    for y in (283, 304):
        c.mould(door & c.rect(0, y, 96, 3), 2, 0, 0, STEEL)
        c.put(door & c.rect(0, y + 1, 96, 1) & (c.x % 6 // 1 == 3), 4.5)
    c.mould(c.ring(57, 295, 1.6, 3.4), 3.4, 0, 0, GOLD)
    c.ledge(313, 7, 3.3)


def picture() -> Canvas:
    c, rng = Carving(96, 320, GRANITE, 2.6), Random("tower")
    _walls(c, rng)
    for build in (_belfry, _battlements, _clock):
        build(c)
    c.ledge(144, 4, 3.5)
    _banner(c)
    c.ledge(222, 5, 3.5)
    for x, top in ((21, 174), (75, 174), (30, 235), (66, 235)):
        _slit(c, x, top)
    _door(c)
    c.add(c.materials[GRANITE], 0.3 - (c.x / 96) ** 2 * 0.8)
    c.weather(rng, 12, (c.y - 150) / 380)
    return c.finished()


PICTURES = {"tower": picture}

"""A green locomotive that faces left, and the lattice girder from which it hangs."""

from ..canvas import Canvas
from ..light import ball, choose
from ..palette import CRIMSON, FIRE, GOLD, JADE, PALE, STEEL, WOOD
from ..shapes import polar, union
from .carving import Carving


def _wheel(c: Carving, x: int, radius: int, spokes: int) -> None:
    hub = (x, 160)
    c.mould(c.disc(*hub, radius), 4, 2, 2, PALE)
    c.mould(c.disc(*hub, radius - 5), 2.8, 0, 0, CRIMSON)
    bars = union(c.line([hub, polar(hub, radius, i / spokes)], 4) for i in range(spokes))
    c.cut(c.ring(*hub, radius / 4, radius - 11) & ~bars, 0.2, 1)
    c.mould(c.disc(*hub, radius / 6), 3.4, 1, 1, GOLD)


def _boiler(c: Carving) -> None:
    roundness = 4 - abs(c.y - 86) / 24
    c.mould(c.rect(32, 64, 320, 80), roundness, 0, 0)
    c.mould(c.rect(32, 64, 80, 80), roundness - 0.7, 0, 0, PALE)
    for x in (108, 168, 228, 288, 344):
        c.mould(c.rect(x, 64, 7, 80), roundness, 0, 1, GOLD)
    for x in (40, 100):
        c.put(c.rect(x, 66, 2, 76) & (c.y % 8 < 2), 5)
    c.mould(c.line([(56, 100), (348, 100)], 2), 4.2, 0, 1, GOLD)
    c.mould(c.rect(40, 0, 64, 64), 3.6 - abs(c.x - 64) / 16, 0, 0, CRIMSON)
    for y in (0, 20, 56):
        c.mould(c.rect(40, y, 64, 8), 4.2 - abs(c.x - 64) / 18, 0, 1, GOLD)
    c.mould(c.rect(192, 0, 64, 64), 4.4 - abs(c.x - 216) / 14, 0, 0, GOLD)
    c.groove(c.rect(192, 14, 64, 1) | c.rect(192, 52, 64, 1))
    c.mould(c.rect(0, 64, 32, 40), 3, 1, 0, GOLD)
    c.paint(c.disc(15, 84, 11), 4.4 + ball(c, 15, 84, 11), FIRE)


def _cab(c: Carving) -> None:
    c.mould(c.rect(352, 0, 160, 144), 2.8, 2, 0)
    c.mould(c.rect(352, 16, 160, 14), 2.9, 1, 2, CRIMSON)
    for x in (392, 472):
        c.mould(c.arch(x, 36, 27, 84), 3.4, 0, 1, GOLD)
        c.paint(c.arch(x, 40, 23, 80), 4.6 - c.distance(x, 82) / 15, FIRE)
        c.paint(c.rect(x - 1, 40, 2, 40) | c.rect(x - 23, 62, 46, 2), 1, WOOD)
    c.paint(c.rect(362, 90, 140, 44) & ~c.rect(364, 92, 136, 40), 3.6, GOLD)
    c.mould(c.ellipse(474, 112, 22, 14), 3.2, 2, 1, GOLD)
    c.paint(c.line([(468, 105), (480, 105), (472, 119)], 3), 0.6, CRIMSON)


def locomotive() -> Canvas:
    c = Carving(512, 216, JADE, 2.5)
    _boiler(c)
    _cab(c)
    c.mould(c.rect(0, 140, 512, 20), 2.6, 1, 0, CRIMSON)
    c.put(c.rect(0, 149, 512, 2) & (c.x % 12 < 2), 5)
    slats = choose((c.x + c.y * 0.5) % 9 < 3, 0.8, 3.2)
    c.paint(c.rect(0, 160, 56, 56), slats, CRIMSON)
    for x, radius, spokes in ((96, 32, 8), (168, 32, 8), (280, 56, 14), (400, 56, 14)):
        _wheel(c, x, radius, spokes)
    c.mould(c.line([(200, 134), (296, 180), (416, 180)], 7), 4.3, 1, 2, PALE)
    c.mould(c.disc(296, 180, 6) | c.disc(416, 180, 6), 3.4, 1, 1, GOLD)
    c.mould(c.rect(140, 120, 64, 26), 3.4, 4, 2, GOLD)
    return c.finished()


def girder() -> Canvas:
    c = Carving(628, 16, STEEL, 1)
    c.paint(abs(abs(c.x % 20 - 10) - (c.y - 3)) < 1.6, 3.2)
    c.mould(c.rect(0, 0, 628, 4) | c.rect(0, 12, 628, 4), 3.8, 0, 0)
    c.paint((abs(c.x - 314) > 282) & (c.y > 1), choose((c.x + c.y) % 12 < 6, 3.2, 0), GOLD)
    return c.finished()


PICTURES = {"locomotive": locomotive, "locomotive_girder": girder}

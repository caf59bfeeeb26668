"""A breaker's yard: an iron stack, a bottle kiln, a crucible, a lantern and the ball."""

from random import Random

from ..canvas import Canvas
from ..light import ball, choose
from ..palette import CRIMSON, FIRE, GOLD, JADE, SANDSTONE, STEEL, WATER
from ..patterns import courses, masonry, mottle
from .carving import Carving


def _furnace_door(c: Carving, top: int, radius: int) -> None:
    x, bottom = c.width / 2, c.height - 8
    c.mould(c.arch(x, top - 7, radius + 7, bottom), 4, 1, 2)
    mouth = c.arch(x, top, radius, bottom)
    c.paint(mouth, 5 - c.distance(x, bottom) / (bottom - top) * 4.4, FIRE)
    c.paint(mouth & ((c.x - x + 1) % 10 < 2), 0.6, STEEL)


def stack() -> Canvas:
    c = Carving(160, 608, STEEL, 0)
    roundness = 3.9 - abs(c.x - 62) / 34
    c.put(c.everywhere, roundness + mottle(c, Random("stack")) * 0.5)
    for top in (64, 192, 320):
        c.paint(c.rect(0, top, 160, 64), roundness - 0.5, CRIMSON)
    for top in range(32, 608, 32):
        c.groove(c.rect(0, top - 1, 160, 1), 1.6)
        rivets = c.rect(0, top + 3, 160, 2) & (c.x % 8 < 2)
        c.groove(rivets, -1.4)
        c.groove(c.rect(56 + top % 64 * 1.5, top, 1, 32), 1.2)
    for top in (0, 22, 472):
        c.mould(c.rect(0, top, 160, 9), roundness, 0, 2, GOLD)
    _furnace_door(c, 536, 26)
    return c.finished()


def kiln() -> Canvas:
    c, rng = Carving(160, 256, SANDSTONE, 0), Random("kiln")
    roundness = 3.9 - abs(c.x - 64) / 55
    c.put(c.everywhere, roundness + masonry(courses(c, rng, 8, (14, 18)), rng, 1) * 0.45)
    for top in (0, 58, 122, 156):
        c.mould(c.rect(0, top, 160, 6), roundness - 0.8, 0, 1, JADE)
    _furnace_door(c, 196, 20)
    return c.finished()


def crucible() -> Canvas:
    c = Carving(80, 72, STEEL, 0)
    c.put(c.everywhere, 2.8 + ball(c, 40, 36, 44) * 1.3)
    c.paint(c.rect(0, 0, 80, 12), 5 - abs(c.x - 40) / 16, FIRE)
    for top in (10, 50):
        c.mould(c.rect(0, top, 80, 7), 4 - abs(c.x - 28) / 26)
        c.groove(c.rect(0, top + 3, 80, 2) & (c.x % 8 < 2), -1.4)
    c.paint(c.line([(18, 10), (18, 24)], 4) | c.line([(60, 10), (60, 18)], 3), 3.4, FIRE)
    return c.finished()


def lantern() -> Canvas:
    c = Carving(48, 72, WATER, 0)
    c.put(c.everywhere, 5.2 - c.distance(24, 36) / 11)
    c.paint(c.ellipse(24, 38, 7, 13), 5.4 - c.distance(24, 42) / 6, FIRE)
    frame = c.pair("16,12 11,26 16,60", 1.6) | c.pair("9,12 1,26 11,60", 3)
    c.paint(frame, choose(c.x < 24, 3.8, 2.4), GOLD)
    c.mould(c.rect(0, 0, 48, 13) | c.rect(0, 59, 48, 13), 3.9 - abs(c.x - 20) / 10, 0, 1, GOLD)
    return c.finished()


def wrecking_ball() -> Canvas:
    c = Carving(80, 80, STEEL, 0)
    light = ball(c, 40, 40, 40)
    c.put(c.everywhere, 2.3 + light * 1.7)
    c.paint(abs(c.y - 40) < 9, choose((c.x + c.y) % 18 < 9, 2.8 + light, 0), GOLD)
    c.put(c.ellipse(26, 18, 6, 4), 5)
    return c.finished()


PICTURES = {
    "yard_stack": stack,
    "yard_kiln": kiln,
    "yard_crucible": crucible,
    "yard_lantern": lantern,
    "yard_ball": wrecking_ball,
}

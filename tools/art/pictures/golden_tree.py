"""A tree with a trunk of riveted gold, wooden boughs, leaves of gold and glass, and fruit."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, GOLD, JADE, STEEL, WATER, WOOD, Ramp
from ..patterns import noise
from ..shapes import Point, mirrored, path, polar, shift, union
from .silhouette import PX, Silhouette, regular, symmetric

AXIS = 22
TRUNK = symmetric(
    "21.5,5.5 21.25,7.5 21.25,9.25 21,11.5 21,13.25 20.5,15.5 20.5,17.25 20.375,18.75 20,19.5 "
    "20,20", AXIS)
BUD = symmetric("22,3.125 21.25,3.75 21,4.5 21.5,5.5", AXIS)
FRUIT = regular((0.6875, 0.6875), 0.7, 12)

# Each tier's bough and its leaves, with x measured outward from the axis.
TIERS = {
    "low": (
        "1.5,15.5 3.5,15.25 5.5,15 7,14.5 9,14.5 7.5,15.5 5.75,16.25 3.5,16.5 1.5,17.25",
        "7,14.5 9,14.5 10,15.25 11.25,14.75 12.5,15.25 13.75,14.5 15.25,14.75 16.75,13.75 17,12.5 "
        "16.25,11.5 15.25,11.25 14.5,10.5 13,10.5 12,10.75 10.75,10.5 9.25,10.75 8,10.5 6.75,11 "
        "5.75,11.75 5.25,12.75 5.75,14"),
    "middle": (
        "1,11.5 2.75,10.75 4.5,9.75 6.5,9.75 4.75,11 3.25,12 1,13.25",
        "4.5,9.75 6.5,9.75 7.75,10 9,9.75 10.5,10 12,9.75 13.25,10 14,9.25 13.5,8 12.5,7.5 "
        "11.75,6.625 10.5,6.5 9.5,5.875 8.25,6 7,5.75 5.5,6.25 4.25,6.75 3.5,7.75 3.5,9"),
    "top": (
        "0.75,7.5 1.75,6.5 2.5,5.5 4,5.5 3,6.75 2,8 0.75,9.25",
        "2.5,5.5 4,5.5 5.25,5.5 6.75,5.25 8.25,5.5 9.5,5.25 9,4.375 8,4 7.25,3.125 6,2.875 5,2 "
        "3.75,1.875 2.75,1.25 1.75,1.75 1.5,3 1.75,4.5"),
}
SIDES = {"left": -1, "right": 1}
GLASS_DEPTH = 1.3  # cells of each tier's underside that hang with glass


def outward(points: str, side: int) -> list[Point]:
    return [(AXIS + side * x, y) for x, y in path(points)]


def trunk() -> Canvas:
    c = Silhouette(TRUNK + BUD, GOLD, 3)
    stem, bud = c.polygon(TRUNK), c.polygon(BUD)
    c.body = stem | bud
    across = (c.x - AXIS) / (stem.sum(axis=1, keepdims=True) * PX / 2 + PX)
    c.mould(stem, 4.1 - abs(across + 0.35) * 2.1, 3, 0)
    c.groove(stem & ((across * 2.2 + c.y * 0.55) % 1 < 0.13))
    for y in (5.7, 7.1, 9.9, 14, 17.6, 19.55):
        band = stem & c.rect(0, y, 40, 0.42)
        c.mould(band, 3.8 - abs(across + 0.35) * 1.6, 0, 2, STEEL)
        studs = union(c.disc(AXIS + i * 0.4, y + 0.21, 2 * PX) for i in range(-7, 8))
        c.mould(studs & band, 4.6, 0, 1, STEEL)
    c.mould(bud, 3.2, 6, 0, STEEL)
    c.groove(mirrored(c.stroke("22,3.2 21.45,4.4 21.8,5.4", 0.06)))
    c.mould(c.disc(AXIS, 4.45, 0.5), 3.4, 2, 1, GOLD)
    c.paint(c.disc(AXIS, 4.45, 0.38), 0.6, STEEL)
    return c.finished()


def _leaf(c: Silhouette, stalk: Point, turns: float, tone: float, ramp: Ramp) -> None:
    east, south = math.cos(turns * math.tau), math.sin(turns * math.tau)
    along = ((c.x - stalk[0]) * east + (c.y - stalk[1]) * south) / 0.95
    aside = (c.y - stalk[1]) * east - (c.x - stalk[0]) * south
    half = along * (1 - along) if ramp is GOLD else 0.27 - abs(along - 0.6) * 0.55
    leaf = abs(aside) < half
    c.add(shift(leaf, 1, 2) & ~leaf, -1.1)
    c.paint(leaf, tone + choose(aside * east < 0, 0.55, -0.35) + along * 0.7, ramp)


def limb(tier: str, side: int) -> Canvas:
    bough, crown = (outward(points, side) for points in TIERS[tier])
    c, rng = Silhouette(bough + crown, GOLD, 0.5), Random(f"{tier} {side}")
    wood, leaves = c.polygon(bough), c.polygon(crown)
    c.body = wood | leaves
    xs, ys = zip(*crown)
    fork = ((bough[len(bough) // 2 - 1][0] + bough[len(bough) // 2][0]) / 2, crown[0][1])
    middle, bottom = (min(xs) + max(xs)) / 2, max(ys)
    for row in range(13):
        y = bottom - row * 0.38
        for column in range(26):
            x = min(xs) + column * 0.5 + rng.uniform(-0.2, 0.2)
            tone = 2 + row * 0.11 + math.sin(x * 2.1 + row // 4 * 2.5) * 0.45 + row % 4 * 0.2
            glass = bottom - y + math.sin(x * 1.7) * 0.5 < GLASS_DEPTH + 0.5 or rng.random() < 0.05
            ramp = rng.choice((WATER, WATER, JADE)) if glass else GOLD
            turns = 0.25 - (x - middle) * 0.022 + rng.uniform(-0.07, 0.07)
            _leaf(c, (x, y - 0.3 + rng.uniform(-0.12, 0.12)), turns,
                  tone + (0.7 if glass else -0.3), ramp)
    twigs = union(
        c.line([fork, (fork[0] + side * reach * 0.5, fork[1] - rise * 0.75),
                (fork[0] + side * reach, fork[1] - rise)], width)
        for reach, rise, width in ((4.2, 1, 0.22), (1.9, 2.1, 0.26), (-0.6, 1.7, 0.2)))
    grain = choose(noise(c, rng, 40, 3) > 0.35, -0.8)
    c.mould(wood | twigs, 3.1 + grain, 4, 1, WOOD)
    return c.finished()


def fruit(ramp: Ramp) -> Canvas:
    c = Silhouette(FRUIT, ramp, 3)
    c.put(c.body, 4.6 - c.distance(0.48, 0.48) * 3.4)
    c.groove(c.stroke("0.5,0.24 0.69,0.31 0.88,0.24", 0.06))
    c.put(c.disc(*polar((0.69, 0.69), 0.36, 0.58), 0.08), 5)
    c.mould(c.ellipse(0.9, 0.17, 0.2, 0.1), 3, 0, 1, JADE)
    return c.finished()


PICTURES: dict[str, Callable[[], Canvas]] = {
    "golden_tree_trunk": trunk,
    "golden_tree_apple": partial(fruit, GOLD),
    "golden_tree_ruby": partial(fruit, CRIMSON),
    **{f"golden_tree_{tier}_{name}": partial(limb, tier, side)
       for tier in TIERS for name, side in SIDES.items()},
}

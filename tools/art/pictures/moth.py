"""A moth of steel and stone that carries a lantern, and the glass flowers under it."""

from collections.abc import Callable
from functools import partial
from random import Random

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, FIRE, GOLD, JADE, LIMESTONE, PORCELAIN, STEEL, WATER, Ramp
from ..patterns import mottle
from ..shapes import Mask, Point, mirrored, path
from .silhouette import Silhouette, symmetric

AXIS = 20
BODY = symmetric(
    "20,3.25 19.5,3 18.75,1.75 17.25,1.25 17.75,2.5 19,3.75 19,4.5 18.75,5 18.75,9.5 19.5,11", AXIS)
THREAD = symmetric("19.5,11 19.375,11.75 19.5,12.5", AXIS)
LANTERN = symmetric("19.625,12.5 19.125,13.125 19.125,14.375 19.5,14.75", AXIS)

# With x measured outward from the axis: each wing's outline, and the centre of its eye.
WINGS = {
    "fore": ("1.25,5 3,4.75 5.5,3.5 9,2.75 12,3 12.5,4.25 11.5,6.5 10,8 7,8.25 4.5,7.5 3,6.5 "
             "1.25,6.5", (8.5, 5.5)),
    "hind": ("1.25,8 3,8 5,8.75 8,9 9,10.5 8.25,12.25 6.5,13.25 6,14.5 5,14.5 4.75,13.25 3.5,11.75 "
             "3,9.5 1.25,9.5", (6.25, 10.75)),
}
SIDES = {"left": -1, "right": 1}
LILY = symmetric("1.25,0 0.75,0.625 0,0.25 0.25,1.5 0.875,2.125 0.25,3", 1.25)
LOTUS = symmetric("0.875,0 0.5,0.5 0,0.25 0,1.25", 0.875)


def outward(points: str, side: int) -> list[Point]:
    return [(AXIS + side * x, y) for x, y in path(points)]


def body() -> Canvas:
    c = Silhouette(BODY + THREAD, STEEL, 2.5)
    shell, thread = c.polygon(BODY), c.polygon(THREAD)
    c.body = shell | thread
    c.mould(thread, 4 + choose((c.y + c.x / 3) % 0.25 < 0.06, -1), 4, 0, LIMESTONE)
    for bottom in (11, 10.2, 9.4, 8.6, 7.8):
        ring = shell & (c.y < bottom - (c.x - AXIS) ** 2 * 0.2)
        c.mould(ring, 3.6 - abs(c.x - AXIS + 0.4), 4, 2, STEEL)
    feelers = shell & (c.y < 3.9)
    c.mould(feelers, 3.4 + choose((abs(c.x - AXIS) + c.y) % 0.25 < 0.08, -1.4), 2, 0, GOLD)
    c.mould(shell & c.ellipse(AXIS, 5.7, 1.4, 1.6), 3, 3, 2, GOLD)
    c.mould(shell & c.ellipse(AXIS, 5.7, 1.15, 1.42), 3, 8, 0, STEEL)
    c.mould(c.ellipse(AXIS, 3.95, 0.95, 0.7), 3.2, 6, 2, STEEL)
    c.mould(mirrored(c.disc(19.45, 3.9, 0.3)), 3, 3, 1, CRIMSON)
    return c.finished()


def lantern() -> Canvas:
    c = Silhouette(LANTERN, STEEL, 2.5)
    c.mould(c.body, 2.8, 3, 0)
    panes = c.rect(19.3, 13.3, 1.4, 1) & (abs(abs(c.x - AXIS) - 0.36) > 0.07)
    c.paint(panes, 5 - c.distance(AXIS, 13.85) * 4, FIRE)
    c.mould(c.body & (c.y < 13.2), 3.3, 4, 2)
    return c.finished()


def wing(name: str, side: int) -> Canvas:
    points, (reach, y) = WINGS[name]
    outline = outward(points, side)
    c, eye = Silhouette(outline, LIMESTONE, 3), (AXIS + side * reach, y)
    root = (outline[0][0], outline[0][1] + 0.75)
    far = c.distance(*root)
    c.mould(c.body, 3.1 + far * 0.09 + mottle(c, Random(name), 6) * 0.5, 8, 0)
    spoke = (c.angle(*root) * 34) % 1
    inner = c.core(c.body, 15)
    hem = c.body & ~inner & (far > 4.5)
    c.mould(hem, 2.8 + choose(abs(spoke - 0.5) < 0.25, 0.7), 3, 0, JADE)
    c.dye(inner & (abs(far - 3.9 - abs(spoke - 0.5) * 0.7) < 0.2), GOLD)
    c.groove(c.body & (spoke * far < 0.32) & (far > 1.2), 1.2)
    size = 1.45 if name == "fore" else 1.1
    for share, tone, ramp in ((1, 3.2, GOLD), (0.8, 2.6, JADE), (0.48, 0.9, STEEL)):
        c.mould(c.disc(*eye, size * share), tone, 3, 1, ramp)
    return c.finished()


def _petal(c: Silhouette, mask: Mask, tone: float, ramp: Ramp) -> None:
    mask = mask & c.body
    c.mould(mask, tone + choose((c.x + c.y * 0.6) % 0.7 < 0.13, 1.3), 4, 0, ramp)
    c.paint(mask & ~c.core(mask, 1), 4.6, PORCELAIN)


def lily() -> Canvas:
    c = Silhouette(LILY, WATER, 2)
    _petal(c, c.y > 2, 3, JADE)
    _petal(c, c.ellipse(1.25, 1, 0.6, 1.15), 3.9, WATER)
    for side in SIDES.values():
        petal = [(1.25 + side * x, y) for x, y in path("1.3,0.2 0.45,0.75 0,2.2 0.4,2.2 1.1,1.5")]
        _petal(c, c.polygon(petal), 3.1, WATER)
    c.mould(c.stroke("0.9,2.2 1.6,2.2", 0.2) | c.rect(0, 2.8, 3, 0.2), 3.4, 1, 1, GOLD)
    return c.finished()


def lotus() -> Canvas:
    c = Silhouette(LOTUS, WATER, 2)
    _petal(c, c.ellipse(0.875, 0.65, 0.42, 0.7), 3.9, WATER)
    _petal(c, mirrored(c.shape("0,0.2 0.55,0.5 0.875,1.1 0.2,1.1 0,0.8")), 3.1, WATER)
    c.mould(c.rect(0, 1.04, 2, 0.3), 3.4, 1, 0, GOLD)
    return c.finished()


PICTURES: dict[str, Callable[[], Canvas]] = {
    "moth_body": body,
    "moth_lantern": lantern,
    "moth_lily": lily,
    "moth_lotus": lotus,
    **{f"moth_{name}_{hand}": partial(wing, name, side)
       for name in WINGS for hand, side in SIDES.items()},
}

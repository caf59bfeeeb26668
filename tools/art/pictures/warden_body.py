"""The Warden's body: a steel trunk, an arm with a claw, an arm of stone with an axe, and a bell."""

from random import Random

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, FIRE, GOLD, LIMESTONE, STEEL, Ramp
from ..patterns import cracks, mottle
from ..shapes import Mask, Point, mirrored, path, polar, union
from .silhouette import PX, Silhouette, regular, symmetric

AXIS = 22.5
TRUNK = symmetric(
    "22.5,6.25 20.5,6.25 19.5,6.5 18.75,6.25 18,5.25 18,6.5 19,7.5 20.5,7.75 20.5,9.5 19.5,10 "
    "15,10 15,12 17,12 17.75,13 19.5,14.25 19.5,15 18,16 17.5,17.5 18,18.75 16.75,19.25 "
    "16.5,20 21,20 21,17.5 21.5,17 22.5,17.75", AXIS)
KEG_CELLS = ((22, 10), (19, 11), (25, 11), (22, 12), (22, 15), (19, 17), (25, 17))
HIP_GUARD = path("19.5,14.25 19.5,15 18,16 17.5,17.5 16,17 16.25,15.25 17.5,14.25")
CLAW = (9.5, 12.5)
CLAW_ARM = path(
    "8.5,10.25 10.5,10.25 11.5,11 12,10.125 13.75,10.125 13.75,9.5 13,7.75 14.5,8.75 15.25,8.5 "
    "15.5,7 16.5,8.5 17.5,9 18,10.25 17.5,12 14.75,12.5 13.5,13 11.75,13.25 10.5,14.75 "
    "8.5,14.75 7.25,13.5 7.25,11.5")
PAULDRON = path(
    "31.25,10.5 31.25,9.5 32,7.75 30.5,8.75 29.75,8.5 29.5,7 28.5,8.5 27.5,9 27,10.25 27.5,12 "
    "29.25,12.5")
UPPER_ARM = path("29.25,12.5 31.25,10.5 32.25,11.5 33,13.5 33,14.75 32,15.5 31,15.25 29.75,14")
FOREARM = path("31.25,13.75 32.5,13 35,12.25 35,15 32.75,15.5 31.5,15.25")
AXE = path(
    "35,12.25 35.5,12 35.5,10.25 34.75,10.25 34,11.5 33.25,10.5 33,9.5 33.25,8.5 34,7.5 "
    "34.75,8.75 35.5,8.75 36,7.5 36.5,8.75 37.25,8.75 38,7.5 38.75,8.5 39,9.5 38.75,10.5 38,11.5 "
    "37.25,10.25 36.5,10.25 36.5,12 37.25,12.5 37.25,14.5 36.5,15 36.5,16.5 36,17.25 35.5,16.5 "
    "35.5,15 35,15")
BELL = symmetric("37.5,2.625 37,2.625 36.625,3 36.375,4.25 36.125,4.875 37.5,4.875", 37.5)


def _rivets(c: Silhouette, points: list[Point]) -> None:
    c.mould(union(c.disc(x, y, 2.2 * PX) for x, y in points), 4.2, 0, 1, STEEL)


def _plate(c: Silhouette, mask: Mask, tone: float, trim: int = 3, ramp: Ramp = STEEL) -> None:
    """A rounded plate with a gilt rim `trim` px wide."""
    mask = mask & c.body
    if trim:
        c.mould(mask, 2.9, 2, 2, GOLD)
        mask = c.core(mask, trim + 1)
    top = np.where(mask, c.y, np.inf).min(axis=0, initial=c.y.max())
    depth = (c.y - top) / np.maximum(mask.sum(axis=0) * PX, PX)
    sheen = choose(abs(depth - 0.22) < 0.05, 0.6)
    c.mould(mask, tone + 0.7 - depth * 1.7 + sheen, 7, 0 if trim else 2, ramp)


def _gem(c: Silhouette, x: float, y: float, radius: float) -> None:
    c.mould(c.diamond(x, y, radius + 4 * PX), 3.2, 1, 1, GOLD)
    c.paint(c.diamond(x, y, radius), 2 + choose(c.x < x, 1) + choose(c.y < y, 0.8), CRIMSON)


def _stone(c: Silhouette, masks: list[Mask], seed: str) -> None:
    rng = Random(seed)
    for mask in masks:
        c.mould(mask, 3.7, 8, 2, LIMESTONE)
    c.add(c.materials[LIMESTONE], mottle(c, rng, 6) * 0.5)
    plain = Canvas(c.width, c.height)
    c.add(c.materials[LIMESTONE], cracks(plain, rng, c.width * c.height // 900) * 1.2)


def _furnace(c: Silhouette) -> None:
    """Glowing pipes join the kegs, to show that one will fire the rest."""
    pipes = mirrored(c.stroke("22.5,10 22.5,15.5 20.6,16.2 19.5,17.5", 0.2)
                     | c.stroke("19.5,11.5 20.7,12.5 22.5,12.5", 0.2))
    c.mould(pipes, 2.4 + choose(c.core(pipes, 2), 1.6), 0, 1, FIRE)
    for x, y in KEG_CELLS:
        port = c.polygon(regular((x + 0.5, y + 0.5), 0.92, 8))
        c.mould(port, 3.1, 2, 2, GOLD)
        c.paint(c.rect(x - 3 * PX, y - 3 * PX, 1 + 6 * PX, 1 + 6 * PX), 2, FIRE)


def trunk() -> Canvas:
    c = Silhouette(TRUNK, STEEL, 1.3)
    c.add(c.everywhere, choose(c.y % 0.25 < 0.07, -0.7))
    for points, tone, trim in (
        ("17.3,15 21.4,15 21.4,19 17.3,19", 2.6, 0),
        ("17.6,18.2 21,18.2 21,19.2 17.6,19.2", 3, 3),
        ("18,18.75 20.9,19.1 21,20 16.5,20 16.75,19.25", 3, 0),
        ("17.5,16.5 21,15.3 21.4,16 18.2,16.9", 3.2, 0),
        ("18.5,13.9 22.5,14.3 22.5,15 19.5,14.8", 2.4, 0),
        ("17.5,13 22.5,13.4 22.5,14.4 19.2,14.1", 2.7, 0),
        ("17.5,10 22.5,10 22.5,13.3 20.3,13.7 18,13 17,12", 3, 4),
        ("19.5,10 20.5,9.4 22.5,9.4 22.5,11.2 20.8,10.8", 2, 3),
        ("20.4,6.25 22.5,6.25 22.5,10.2 20.4,9.5", 2.2, 2),
    ):
        _plate(c, mirrored(c.shape(points)), tone, trim)
    _plate(c, mirrored(c.shape("21.2,15.5 22.5,15.5 22.5,17.75 21.2,16.9")), 2.2, 3, CRIMSON)
    belt = c.rect(19, 14.85, 7, 0.65)
    c.mould(belt, 2.9 + choose(c.x % 0.4 < 0.08, -1.3), 2, 2, GOLD)
    horns = c.body & (c.y < 7.8) & (abs(c.x - AXIS) > 2.1)
    c.mould(horns, 3.2, 4, 0, GOLD)
    c.groove(horns & ((abs(c.x - AXIS) - c.y * 0.5) % 0.4 < 0.05))
    c.groove(mirrored(union(c.stroke(f"{x},19.5 {x - 0.1},20", 0.06) for x in (17.4, 18.2, 19))))
    studs = path("18.1,10.6 17.8,11.8 18.4,12.6 19.4,12.95 20.4,13.2 19.9,13.95 20.3,19.6")
    _rivets(c, studs + [(2 * AXIS - x, y) for x, y in studs])
    _furnace(c)
    _gem(c, AXIS, 16.85, 0.25)
    return c.finished()


def _hip_guard(outline: list[Point]) -> Canvas:
    c = Silhouette(outline, LIMESTONE, 3)
    _stone(c, [c.body & (c.y < bottom) for bottom in (18, 16.2, 15.2)], "hip guard")
    return c.finished()


def _pauldron(c: Silhouette, side: int) -> None:
    def placed(points: str) -> Mask:
        return c.polygon([(AXIS + side * (AXIS - x), y) for x, y in path(points)])

    c.mould(placed("12.8,7.5 15.4,6.8 16.8,8.7 13.7,9.9") & c.body, 3.3, 3, 0, GOLD)
    _plate(c, placed("13.75,10.5 18,10 17.5,12 15.6,12.4"), 2.5)
    _plate(c, placed("13.75,9.5 14.5,8.75 15.25,8.5 16.5,8.5 17.5,9 18,10.25 17.4,11.1 "
                     "15,11.3 13.75,10.6"), 3.1, 4)
    _gem(c, AXIS + side * 6.5, 9.7, 0.36)


def claw_arm() -> Canvas:
    c = Silhouette(CLAW_ARM, STEEL, 1.6)
    for x in (14, 13, 12):
        _plate(c, c.shape(f"{x},10.4 {x + 1.3},10.4 {x + 1.5},13.3 {x + 0.1},13.3"), 2.8, 0)
        _rivets(c, [(x + 0.7, 11.1), (x + 0.8, 12.3)])
    c.paint(c.rect(11.9, 10.1, 1.8, 0.45), choose((c.x + c.y) % 0.4 < 0.2, 3.4, 0.3), GOLD)
    _plate(c, c.rect(10.6, 10.3, 1.6, 4), 2.6, 4)
    turns = c.angle(*CLAW)
    for start in (0.08, 0.2, 0.32):
        finger = (abs(turns - 0.5) < 0.5 - start) & (c.distance(*CLAW) < 2.6)
        for half in (c.y < CLAW[1], c.y >= CLAW[1]):
            _plate(c, finger & half, 3, 0)
    for half in (turns > 0.5, turns < 0.5):
        c.mould(c.body & half & (abs(turns - 0.5) < 0.07), 3.3, 4, 1, GOLD)
    c.mould(c.ring(*CLAW, 0.9, 1.35), 2.9, 2, 0, GOLD)
    _rivets(c, [polar(CLAW, 1.8, turn) for turn in (0.14, 0.26, 0.38, 0.62, 0.74, 0.86)])
    _pauldron(c, -1)
    return c.finished()


def upper_arm() -> Canvas:
    c = Silhouette(PAULDRON + UPPER_ARM, LIMESTONE, 3)
    c.body = c.polygon(PAULDRON) | c.polygon(UPPER_ARM)
    _stone(c, [c.polygon(UPPER_ARM), c.stroke("30.6,11.9 31.3,13", 2.1)], "upper arm")
    _pauldron(c, 1)
    return c.finished()


def axe_arm() -> Canvas:
    c = Silhouette(FOREARM + AXE, STEEL, 2)
    c.body = c.polygon(FOREARM) | c.polygon(AXE)
    _stone(c, [c.polygon(FOREARM), c.disc(32.1, 14.4, 0.95)], "forearm")
    blades = c.body & (c.y < 11.6)
    c.mould(blades, 2.7, 5, 0, STEEL)
    c.paint(blades & ~c.ellipse(36, 9.5, 2.45, 2.3), 4.6, STEEL)
    haft = c.body & (abs(c.x - 36) <= 0.5)
    c.mould(haft, 2.2 + choose((c.y + c.x / 2) % 0.35 < 0.07, -1.2), 4, 1, STEEL)
    c.mould(haft & ((c.y < 10.4) | (c.y > 16.1)), 3.1, 3, 1, GOLD)
    _plate(c, c.rect(35, 12, 0.9, 3), 2.6)
    for row in range(4):
        y = 12.55 + row * 0.62
        _plate(c, c.line([(35.9, y), (37, y)], 0.62), 3.2, 0)
    _gem(c, 36, 9.5, 0.35)
    return c.finished()


def bell() -> Canvas:
    c = Silhouette(BELL, STEEL, 3)
    c.mould(c.body, 4.2 - abs(c.x - 37.15) * 1.7, 3, 0)
    for top, height in ((3.05, 0.14), (4.35, 0.3)):
        c.mould(c.body & c.rect(36, top, 3, height), 4 - abs(c.x - 37.15) * 1.4, 0, 1, GOLD)
    c.mould(c.star((37.5, 3.75), 4, 0.14, 0.42), 3.8, 0, 1, GOLD)
    return c.finished()


PICTURES = {
    "warden_trunk": trunk,
    "warden_left_hip": lambda: _hip_guard(HIP_GUARD),
    "warden_right_hip": lambda: _hip_guard([(2 * AXIS - x, y) for x, y in HIP_GUARD]),
    "warden_claw_arm": claw_arm,
    "warden_upper_arm": upper_arm,
    "warden_axe_arm": axe_arm,
    "warden_bell": bell,
}

"""A great owl of sandstone, whose raised wings hold up the vault."""

from random import Random

from ..light import ball
from ..palette import CRIMSON, GOLD, JADE, PALE, SANDSTONE, SOOT, STEEL, WATER, Ramp
from ..shapes import Point, mirrored, path, rounded, shrink
from .figurine import Figurine, curve

# The wing's leading edge, from which its feathers hang, and the tips of the longest ones.
ARM = curve("-60,300 -150,270 -210,170 -290,96 -350,78")
TIPS = curve("-104,470 -220,450 -340,340 -410,190 -412,92")


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _along(line: list[Point], share: float) -> Point:
    index = min(int(share * (len(line) - 1)), len(line) - 2)
    return _between(line[index], line[index + 1], share * (len(line) - 1) - index)


def _feather(c: Figurine, root: Point, tip: Point, width: float, tone: float, ramp: Ramp) -> None:
    vane = mirrored(c.line([root, tip], width))
    c.mould(vane, tone, 2, 2, ramp)
    c.groove(mirrored(c.line([root, _between(root, tip, 0.96)], 1.3)), 0.9)
    if ramp is SANDSTONE:
        for radius, change in ((23, -1), (19, 1), (14, -1), (10, 1)):
            c.add(vane & mirrored(c.disc(*tip, radius)), change)


def _wings(c: Figurine) -> None:
    c.paint(mirrored(c.polygon([*ARM, *TIPS[::-1]])), 1.5)
    for count, reach, width, tone, ramp in (
        (19, 1, 36, 3.3, SANDSTONE), (21, 0.6, 27, 2, WATER), (23, 0.33, 22, 3.9, SANDSTONE),
    ):
        for i in range(count):
            root, tip = (_along(line, i / (count - 1)) for line in (ARM, TIPS))
            _feather(c, root, _between(root, tip, reach), width, tone + i % 2 * 0.3, ramp)
    c.mould(mirrored(c.taper(ARM, 34, 22)), 3, 3, 3, GOLD)
    for i in range(2, 12):
        c.mould(mirrored(c.disc(*_along(ARM, i / 12), 5)), 2.6, 1, 0, JADE)


def _body(c: Figurine) -> None:
    c.mould(c.figure("0,520 -96,520 -126,638 0,638"), 2.2, 4, 0)
    for x in (-110, -78, -46, -15):
        _feather(c, (x * 0.7, 520), (x, 621), 32, 2.6, SANDSTONE)
    body = c.ellipse(0, 420, 122, 170)
    roundness = ball(c, 0, 420, 190) * 0.9
    c.mould(body, 3.2 + roundness, 6, 5)
    inner = shrink(body, 3)
    for row, y in enumerate(range(566, 290, -20)):
        across = (c.x + row % 2 * 13) % 26 - 13
        scales = inner & ((across / 12.4) ** 2 + ((c.y - y) / 20) ** 2 < 1) & (c.y > y - 6)
        c.mould(scales, 3.3 + roundness + (c.y - y) / 26, 0, 1)
    c.mould(mirrored(c.ellipse(-54, 580, 30, 34)), 3.9, 4, 3)
    for x in (-80, -28, -54):
        toe = c.taper(curve(f"-54,598 {x},604 {x},630"), 19, 13)
        c.mould(mirrored(toe), 3, 2, 2, GOLD)
    c.mould(c.pair("-92,330 -62,420 0,480", 9), 3.2, 1, 2, GOLD)
    c.mould(c.star((0, 496), 12, 36, 48), 3.2, 2, 3, GOLD)
    c.mould(c.disc(0, 496, 29), 1.6, 3, 0, CRIMSON)


def _head(c: Figurine) -> None:
    c.mould(c.figure("0,190 -50,176 -116,128 -112,210 -60,250 0,250", 2), 3, 4, 2)
    c.mould(c.ellipse(0, 256, 118, 88), 3.2, 6, 6)
    c.mould(mirrored(c.disc(-50, 256, 58)), 2.6, 2, 2, GOLD)
    disc = mirrored(c.disc(-50, 256, 53))
    c.mould(disc, 4.2, 3, 0, PALE)
    rays = mirrored((c.angle(-50, 256) * 36 % 1 < 0.22) & (c.x < 0))
    c.add(disc & rays, -0.9)
    c.paint(mirrored(c.disc(-48, 254, 32)), 0.3, STEEL)
    for x in (-48, 48):
        c.paint(c.disc(x, 254, 28), 2.6 + (c.y - 254) / 22, GOLD)
        c.paint(c.disc(x, 254, 16), 0, STEEL)
        c.paint(c.disc(x - 7, 247, 4.5), 5, STEEL)
    brow = mirrored(c.taper(curve("-4,240 -40,204 -84,196 -114,134"), 22, 9))
    c.mould(brow, 3.9, 2, 3)
    c.mould(rounded(c.polygon(path("0,246 17,276 0,322 -17,276")), 1), 3, 3, 3, GOLD)


def owl() -> Figurine:
    c = Figurine((-440, 56, 880, 592), SANDSTONE)
    for carve in (_wings, _body, _head):
        carve(c)
    c.dye(c.y < 66, SOOT)  # the wingtips lie flat against the vault
    c.age(Random("owl"), 20)
    return c


PICTURES = {"owl": lambda: owl().cut_out()}

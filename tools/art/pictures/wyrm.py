"""A dragon's skeleton in three parts, drawn at their places in the level."""

from random import Random

from ..light import choose
from ..palette import CRIMSON, GOLD, JADE, LIMESTONE, STEEL
from ..patterns import noise
from ..shapes import Point, grow, path, rounded, union
from .figurine import Figurine, curve


def _bone(c: Figurine, points: str, width: float, tone: float = 3.9) -> None:
    """A long bone, with a knuckle at each end."""
    line = path(points)
    knuckles = union(c.disc(*end, width * 0.68) for end in (line[0], line[-1]))
    c.mould(c.line(line, width) | knuckles, tone, 3, 3)


def _claw(c: Figurine, points: str, width: float) -> None:
    c.mould(c.taper(curve(points), width, 4), 4.2, 2, 1)


def _spaced(line: list[Point], gap: float) -> list[Point]:
    """Points along a line, `gap` px apart."""
    points, left = [], 0.0
    for (ax, ay), (bx, by) in zip(line, line[1:]):
        length = ((bx - ax) ** 2 + (by - ay) ** 2) ** 0.5
        while left <= length:
            points.append((ax + (bx - ax) * left / length, ay + (by - ay) * left / length))
            left += gap
        left -= length
    return points


def _vertebrae(c: Figurine, points: str, first: float, last: float, spur: float) -> None:
    """Their backs are smooth, as the runner walks there. The spurs point down."""
    line = curve(points)
    joints = _spaced(line, 21)
    widths = [first + (last - first) * i / len(joints) for i in range(len(joints))]
    for (x, y), width in zip(joints[1:-1], widths):
        if spur:
            _claw(c, f"{x},{y} {x - 2},{y + width * spur * 0.7} {x - 12},{y + width * spur}", 18)
    c.mould(c.taper(line, first, last), 1.8, 2, 0)
    for (x, y), (u, v), width in zip(joints, joints[1:], widths):
        along = ((c.x - x) * (u - x) + (c.y - y) * (v - y)) / 21
        drum = c.line([(x, y), (u, v)], width) & (along > 1.5) & (along < 19.5)
        c.mould(rounded(drum, 2), 4.1 - choose(abs(along - 10.5) < 4, 0.5), 2, 1)
        c.put(c.disc((x + u) / 2, (y + v) / 2 + 2, width / 12), 1.2)


def _wing(c: Figurine, rng: Random, wrist: Point, skin: str, fingers: list[str]) -> None:
    membrane = rounded(c.polygon(path(skin)), 2)
    bones = union(c.line(curve(finger), 12) for finger in fingers)
    veins = (c.angle(*wrist) * 70 + noise(c, rng, 30, 30) * 0.5) % 1 < 0.16
    tones = 2 + noise(c, rng, 40, 14) * 0.4 - choose(veins, 0.5) - choose(grow(bones, 8), 0.6)
    c.mould(membrane, tones, 3, 0, CRIMSON)
    for finger in fingers:
        line = curve(finger)
        c.mould(c.taper(line, 17, 8), 4, 2, 3)
        c.mould(c.disc(*line[len(line) // 2], 9), 4.1, 2, 1)


def body() -> Figurine:
    c, rng = Figurine((250, 60, 790, 500), LIMESTONE), Random("wyrm")
    _wing(c, rng, (800, 112),
          "800,104 900,88 1020,104 975,128 962,156 976,190 925,190 892,212 880,256 830,240 "
          "780,250 735,236",
          ["800,112 900,80 1020,104", "800,112 900,130 976,190", "800,112 860,170 880,256"])
    _wing(c, rng, (660, 104),
          "660,96 470,76 272,124 330,140 350,166 332,208 400,204 436,224 444,262 506,232 552,226 "
          "586,248 640,230 712,244 700,190",
          ["660,104 470,66 272,124", "660,104 470,124 332,208", "660,104 520,170 444,262",
           "660,104 604,176 586,248"])
    for arm in ("760,322 742,232", "742,232 800,112", "750,322 712,226", "712,226 660,104"):
        _bone(c, arm, 24)
    _claw(c, "660,104 676,76 704,78", 20)

    for leg, foot, tone in (
        (["470,360 520,430", "520,430 478,484"], (478, 484), 2.7),
        (["810,350 850,420", "850,420 904,440"], (904, 440), 2.7),
    ):
        for bone in leg:
            _bone(c, bone, 22, tone)
        for dx, dy in ((44, 16), (26, 38)):
            x, y = foot
            _claw(c, f"{x},{y} {x + dx},{y + dy - 18} {x + dx + 4},{y + dy + 8}", 20)
    for x, depth in ((548, 96), (586, 140), (624, 170), (662, 186), (700, 190), (738, 178),
                     (776, 150)):
        bends = ((0, 0), (-30, 0.4), (-20, 0.85), (14, 1))
        rib = " ".join(f"{x + dx},{330 + depth * share}" for dx, share in bends)
        c.mould(c.taper(curve(rib), 27, 17), 3.9, 3, 2)
    _vertebrae(c, "394,352 520,326 660,316 800,336 900,334 972,290", 40, 38, 0)
    hip = rounded(c.polygon(path("392,346 470,330 500,360 470,400 420,412 386,388")), 6)
    c.mould(hip, 3.9, 5, 3)
    c.cut(c.ellipse(470, 362, 11, 8), 1, 2)
    c.mould(rounded(c.polygon(path("770,326 836,330 822,392 798,396")), 5), 3.9, 4, 3)
    for bone in ("424,384 448,452", "448,452 384,492", "808,384 800,452", "800,452 852,490"):
        _bone(c, bone, 25)
    for x, y in ((384, 492), (852, 490)):
        for dx, dy in ((52, 26), (28, 44), (-4, 46)):
            _claw(c, f"{x},{y} {x + dx},{y + dy - 24} {x + dx + 6},{y + dy + 6}", 22)
    splint = c.polygon(path("716,300 786,310 782,352 712,342")) & c.drawn
    c.mould(splint, 2.8, 2, 1, STEEL)
    for rivet in path("724,314 722,332 774,321 772,339"):
        c.mould(c.disc(*rivet, 3), 4.2, 0, 1, STEEL)
    for x, y in ((450, 339), (880, 329)):
        c.mould(c.rect(x - 8, y - 18, 16, 36) & c.drawn, 3, 1, 1, GOLD)
    c.age(rng, 20)
    return c


def tail() -> Figurine:
    c = Figurine((110, 210, 290, 190), LIMESTONE)
    _vertebrae(c, "372,352 300,338 226,298 156,252", 36, 24, 1.05)
    c.mould(rounded(c.polygon(path("122,226 184,252 166,262 152,288")), 1), 3.2, 3, 2, GOLD)
    c.age(Random("tail"), 20)
    return c


def skull() -> Figurine:
    c = Figurine((930, 190, 310, 250), LIMESTONE)
    c.paint(c.polygon(path("1010,300 1100,310 1070,350 1020,340")), 0.6, CRIMSON)
    for x in range(1088, 1190, 20):
        y = 352 + (x - 1088) * 0.34
        _claw(c, f"{x},{y + 10} {x + 6},{y - 4} {x + 4},{y - 18}", 15)
    c.mould(c.taper(curve("1020,320 1040,356 1110,374 1190,404"), 40, 20), 3.6, 4, 2)
    for x in range(1096, 1216, 19):
        _claw(c, f"{x},306 {x + 2},322 {x - 2},{346 if x > 1190 else 332}", 15)
    head = ("996,268 1030,240 1084,236 1122,262 1184,272 1204,264 1226,286 1222,314 1100,314 "
            "1060,330 1002,322")
    c.mould(rounded(c.polygon(path(head)), 4), 4, 6, 3)
    c.mould(c.taper(curve("1044,256 1010,222 980,226 950,202"), 30, 7), 3.2, 3, 3, GOLD)
    for hollow in ("1058,262 1104,274 1096,294 1068,292", "1118,282 1160,288 1122,300",
                   "1190,282 1210,284 1206,296", "1016,280 1040,276 1044,308 1020,304"):
        socket = rounded(c.polygon(path(hollow)), 2)
        c.groove(grow(socket, 2), 1.2)
        c.paint(socket, 0, STEEL)
    c.paint(c.disc(1082, 280, 8), 4.6 - c.distance(1081, 279) / 3.5, JADE)
    c.mould(c.line(path("1054,256 1082,260 1110,272"), 8), 4.4, 1, 1)
    c.age(Random("skull"), 20)
    return c


def sentinel() -> Figurine:
    """A knight of iron behind his shield."""
    c = Figurine((-24, -4, 48, 108), STEEL)
    c.mould(c.figure("0,2 -8,4 -16,30 -16,98 0,98"), 1.4, 2, 0)
    c.mould(c.pair("-7,70 -7,92 -11,94", 9), 3, 1, 1)
    c.mould(c.pair("0,34 -9,34", 14), 3.4, 2, 1)
    c.mould(c.arch(0, 3, 9, 28), 3.8, 2, 1)
    c.put(c.rect(-7, 14, 14, 3) | c.rect(-1, 14, 2, 10), 0)
    c.mould(c.figure("0,38 -14,38 -13,62 0,80"), 3.6, 1, 2)
    c.paint(c.rect(-2, 41, 4, 32) | c.rect(-11, 49, 22, 4), 2.4, CRIMSON)
    return c


PICTURES = {
    "wyrm": lambda: body().cut_out(),
    "wyrm_tail": lambda: tail().cut_out(),
    "wyrm_skull": lambda: skull().cut_out(),
    "wyrm_sentinel": lambda: sentinel().cut_out(),
}

"""The five monuments and their pieces, each drawn about the origin of a view."""

import numpy as np

from ..light import choose
from ..palette import (
    BRICK, CRIMSON, FIRE, GOLD, INK, JADE, LIMESTONE, MOON_ROSE, NIGHT_SKY, PORCELAIN, STEEL,
    WATER, WOOD,
)
from ..shapes import Field, union
from .nature import crags
from .scene import Scene, border


def stains(s: Scene) -> Field:
    """Wear, which only a close view shows."""
    if s.scale < 0.6:
        return s.field()
    veins = (abs(s.rough(30, 24)) < 0.025) & (s.rough(26, 26) > 0.15)
    return choose(s.rough(9, 6) > 0.55, -0.4) + choose(veins, -1.2)


def skull(s: Scene) -> None:
    """Reach 100. It faces right."""
    wear = stains(s)
    s.part(s.taper("-14,-28 -26,-52 -48,-54 -60,-72", 13, 2), GOLD, 1.8, 2)
    s.shade(s.poly("-30,0 20,0 0,26 -28,20"), LIMESTONE, 0.3)
    for x in range(4, 60, 11):
        s.part(s.taper(f"{x},{26 + x / 8} {x + 2},20 {x + 1},{14 + x / 8}", 7, 1), LIMESTONE, 4.3)
    s.part(s.taper("-36,4 -28,26 10,30 62,36", 20, 9), LIMESTONE, 3.3 + wear, 3)
    for x in range(9, 70, 11):
        s.part(s.taper(f"{x},2 {x + 1},10 {x - 1},{23 if x > 60 else 16}", 7, 1), LIMESTONE, 4.4)
    head = ("-50,-12 -44,-28 -26,-38 -4,-38 6,-32 18,-22 48,-19 58,-25 72,-18 75,-4 70,5 4,5 "
            "-14,13 -46,10")
    s.part(s.poly(head), LIMESTONE, 3.8 + wear, 4)
    for hollow in ("-19,-25 8,-19 7,-3 -16,-4 -19,-18", "16,-13 50,-9 18,-1 15,-8",
                   "56,-15 70,-15 66,-5 58,-11", "-41,-15 -26,-20 -23,4 -40,1 -41,-8"):
        s.shade(border(s.blob(hollow)), LIMESTONE, 2.2)
        s.shade(s.blob(hollow), LIMESTONE, choose(s.y > -8, 0.5))
    s.shade(s.disc(-5, -13, 4.6), JADE, 5 - s.distance(-6, -14) / 2.2)
    s.part(s.taper("-22,-27 -6,-26 11,-18", 6, 3), LIMESTONE, 4.3)
    s.part(s.taper("-30,-27 -48,-46 -70,-42 -88,-58", 16, 2), GOLD, 2.8, 2)


def skeleton(s: Scene) -> None:
    """Reach 56."""
    s.part(s.poly("-2,-32 -44,-29 -35,-22 -34,-14 -26,-17 -21,-8 -14,-14 4,-10"), CRIMSON, 1.6)
    s.part(s.poly("12,-30 38,-30 32,-24 31,-18 24,-20 8,-12"), CRIMSON, 1.2)
    for finger in ("-2,-32 -22,-35 -44,-29", "-2,-32 -22,-26 -34,-14", "-2,-32 -15,-22 -21,-8",
                   "12,-30 26,-34 38,-30", "12,-30 24,-27 31,-18"):
        s.shade(s.taper(finger, 1.8, 1), LIMESTONE, 4)
    s.part(s.stroke("-2,-32 5,-12 7,-2", 2.4) | s.stroke("12,-30 6,-12", 2), LIMESTONE, 3.8)
    for i, x in enumerate(range(-15, 9, 5)):
        s.part(s.taper(f"{x},-2 {x - 5},8 {x + 1},{13 + min(i, 2) * 2}", 2.6, 1.4), LIMESTONE, 3.8)
    for leg in ("-22,0 -19,10 -27,16 -23,21 -21,20", "12,0 11,10 18,16 22,15 23,19"):
        s.part(s.stroke(leg, 2.6), LIMESTONE, 3.8)
    spine = s.taper("26,-8 16,1 -8,-5 -30,2 -42,6 -47,-6", 5, 2)
    s.part(spine, LIMESTONE, 4 - choose(s.x % 3 < 1, 1.6))
    skull(s.at(31, -6, 100, 0.24, 12))


def giant_head(s: Scene) -> None:
    """Reach 105."""
    wear, half = stains(s), s.layer()
    half.x = abs(s.x)
    s.part(half.poly("0,30 25,30 28,66 16,61 8,72 0,65"), LIMESTONE, 2.6 + wear, 5)
    for y in range(36, -25, -12):
        s.part(half.disc(37 - max(y, 0) / 9, y, 9), LIMESTONE, 2.5, 3)
    face = half.poly("0,-40 34,-36 36,2 32,24 23,42 11,52 0,53")
    cheeks = half.halo(20, 10, 10, 8) * 0.6 - half.halo(26, 25, 7, 12) * 0.7 - half.halo(15, -9, 15,
                                                                                         8) * 1.3
    s.part(face, LIMESTONE, 3.8 + wear + cheeks + s.halo(0, 44, 8, 4) * 0.7, 6)
    if s.scale > 0.4:
        s.part(half.blob("7,-5 15,-14 29,-6 17,0 7,-5"), LIMESTONE, 4.5)
        s.shade(half.disc(17, -6.5, 4.2), JADE, 3.6 - half.distance(16, -5) / 2.2)
        s.shade(half.taper("7,-6 16,-13 28,-7", 2.6, 2), LIMESTONE, 1)
        s.part(half.taper("6,-16 18,-22 31,-15", 4.5, 2.5), LIMESTONE, 3.8)
        s.shade(s.poly("3,-14 13,17 7,23 -7,22"), LIMESTONE, 2.5)
        s.shade(half.poly("0,-16 3,-16 5,8 9,15 6,18 0,20"), LIMESTONE, choose(s.x < 1, 4.7, 3.2))
        s.shade(half.stroke("0,20 4,18 8,17", 1.6), LIMESTONE, 1.2)
        s.shade(half.poly("0,28 4,26.5 14,32 0,32"), LIMESTONE, 2.4)
        s.shade(s.ellipse(0, 37.5, 8, 2), LIMESTONE, 2.5)
        s.shade(s.ellipse(0, 34, 9, 2.4), LIMESTONE, 4.5)
        s.shade(half.stroke("0,31.5 6,31 14,32.5", 1.5), LIMESTONE, 0.8)
    else:
        s.shade(half.rect(9, -9, 14, 7) | half.rect(0, 27, 10, 6), LIMESTONE, 1.2)
    for degrees in (-72, 72, -48, 48, -24, 24, 0):
        ray = s.at(0, -18, 90, 1, degrees)
        ray.part(ray.poly("-10,-30 0,-82 10,-30"), GOLD, choose(ray.x < 0, 3.6, 2.2))
    s.part(half.poly("0,-52 22,-48 42,-34 43,-19 22,-29 0,-32"), GOLD, 2.9, 3)
    s.part(s.diamond(0, -42, 9), CRIMSON, 2.7 + choose(s.x + s.y < -42, 0.8))


def giant(s: Scene) -> None:
    """Reach 100. It stands on the origin, in scaffolding."""
    half = s.layer()
    half.x = abs(s.x)
    s.part(half.poly("0,-66 12,-66 21,-18 0,-20"), CRIMSON,
           2 - choose(half.angle(0, -90) * 70 % 1 < 0.4, 0.8))
    s.part(half.taper("6,-30 8,-16 8,-3", 9, 6) | half.rect(5, -3, 10, 3), LIMESTONE, 3.7, 1)
    s.part(s.taper("-10,-62 -24,-61 -39,-62", 8, 3.5), LIMESTONE, 3.8, 1)
    s.part(s.stroke("10,-62 23,-64 27,-76", 6), LIMESTONE, 3.8, 1)
    s.part(s.disc(28, -83, 5.5), GOLD, 3.6, 2)
    muscles = choose((half.x < 0.6) | half.stroke("0,-55 4,-53 9,-55") | half.stroke("0,-49 3,-49"),
                     -1)
    s.part(half.poly("0,-67 13,-66 12,-56 8,-44 0,-44"), LIMESTONE, 3.9 + muscles, 2)
    s.part(half.poly("0,-44 9,-44 13,-27 0,-27"), WATER, 2.4 - choose(s.x % 3 < 1, 0.9))
    s.solid(half.rect(0, -45, 9, 3) | half.rect(0, -29, 13, 2) | half.rect(0, -43, 2, 11), GOLD, 3)
    s.shade(s.ring(0, -69, 5, 9) & (s.y > -67) | s.rect(-28, -64, 2, 6), GOLD, 3)
    giant_head(s.at(0, -74, 105, 0.17))
    s.shade(s.stroke("19,0 37,-17 19,-34 37,-51") | s.stroke("-37,0 -22,-17 -37,-34"), WOOD, 2)
    poles = union(s.rect(x, -height, 2, height) for x,
                  height in ((18, 56), (36, 57), (-38, 40), (-23, 40)))
    decks = union(s.rect(x, y, 25, 2) for x,
                  y in ((15, -18), (15, -35), (15, -52), (-42, -18), (-42, -35)))
    s.solid(poles | decks, WOOD, 2.3)


def sail(s: Scene, striped: bool) -> None:
    """Reach 50. It hangs from its yard at the origin."""
    cloth = s.poly("-27,0 27,0 25,14 27,28 33,42 14,38 -10,38 -32,42 -35,26 -33,12")
    folds = choose((s.x + (s.y - 24) ** 2 * -0.008) % 12 < 1.2, -0.4) * (s.scale > 0.6)
    s.part(cloth, LIMESTONE, 4.3 + folds - choose(s.y < 5, 0.7), 6)
    dx, dy = abs(s.x + 3), abs(s.y - 20)
    cross = (np.maximum(dx, dy) < 13) & (np.minimum(dx, dy) < 1.5 + np.maximum(dx, dy) ** 2 / 42)
    stripes = (s.x - (s.y - 24) ** 2 * 0.008) % 18 < 9
    s.shade(cloth & (stripes if striped else cross), CRIMSON, 2.5 - s.x / 50)
    s.part(s.stroke("-33,0 33,0", 3), WOOD, 3)


def galleon(s: Scene) -> None:
    """Reach 56. The origin is on the waterline."""
    s.shade(s.stroke("-50,-22 -20,-55 2,-65 23,-52 40,-24"), WOOD, 2.5)
    for x, top, size in ((-20, -55, 0.33), (23, -52, 0.28), (2, -65, 0.38)):
        s.shade(s.rect(x - 1, top, 2, -top), WOOD, 3)
        s.shade(s.poly(f"{x},{top - 2} {x + 10},{top} {x},{top + 2}"), JADE, 3.5)
        sail(s.at(x, top + 5, 50, size * 0.75), True)
        sail(s.at(x, top + 7 + size * 36, 50, size), False)
    s.part(s.stroke("-34,-13 -50,-21", 1.6), WOOD, 3)
    hull = s.poly("-40,-17 -28,-16 -26,-12 18,-12 22,-22 41,-24 38,-10 34,2 -26,2 -35,-6")
    s.part(hull, WOOD, 2.6 - choose(s.y % 3 < 1, 0.7), 2)
    s.shade(hull & (abs(s.y + 9) < 2), CRIMSON, 1.8)
    s.shade(hull & ((abs(s.y + 11.5) < 0.6) | (abs(s.y + 6.5) < 0.6)), GOLD, 2.8)
    s.fill(s.rect(-28, -10, 60, 2) & (s.x % 7 < 2), INK)
    s.shade(s.rect(24, -20, 14, 4) & (s.x % 4 < 2), GOLD, 4)


def dial(s: Scene) -> None:
    """Reach 60."""
    turn, reach = s.angle(0, 0), s.distance(0, 0)
    s.part(reach < 58, LIMESTONE, 3 + stains(s) - choose(turn * 20 % 1 < 0.07, 1.4), 3)
    s.part(reach < 49, GOLD, 3, 3)
    s.shade(reach < 42, PORCELAIN, 3 - choose(~s.disc(3, 4, 42), 1.3))
    hours = abs((turn * 12 + 0.5) % 1 - 0.5) * reach
    s.shade((hours < 3.4) & (abs(reach - 32) < 5), STEEL, 1)
    if s.scale > 0.6:
        s.shade((turn * 60 % 1 < 0.3) & (abs(reach - 39.5) < 0.8), STEEL, 2)
    s.shade(reach < 22, WATER, 2.6 - (s.x + s.y) / 30 + choose(abs(s.x + s.y + 9) < 3, 1))
    s.shade(s.taper("0,0 12,-10 27,-21", 6, 1) | s.taper("0,0 -6,-9 -13,-19", 7, 2), STEEL, 0)
    s.shade(reach < 4.5, GOLD, 3.5)


def gear(s: Scene, tone: float) -> None:
    """Reach 22."""
    reach, turn = s.distance(0, 0), s.angle(0, 0)
    holes = (abs(reach - 9) < 3.6) & (turn * 5 % 1 < 0.66) | (reach < 2)
    s.part((reach < choose(turn * 12 % 1 < 0.5, 21, 17)) & ~holes, GOLD, tone, 1)


def clock_tower(s: Scene) -> None:
    """Reach 100. It stands on the origin."""
    half = s.layer()
    half.x = abs(s.x)
    stone = 3 - choose((s.y % 4 < 1) | ((s.x + s.y // 4 * 3) % 7 < 1), 0.6)
    s.part(half.rect(0, -20, 30, 20) | half.rect(25, -30, 8, 30), LIMESTONE, stone - 0.6)
    s.part(half.poly("24,-30 29,-44 34,-30") | half.poly("0,-28 12,-28 24,-22 24,-20 0,-20"), JADE,
           2.4)
    s.part(half.rect(0, -62, 12, 62) | half.rect(0, -75, 9, 14), LIMESTONE,
           stone - choose(s.x > 7, 0.7))
    s.fill(s.arch(0, -73, 5, -63), INK)
    s.shade(s.arch(0, -71, 2.5, -65) | s.rect(-4, -66, 8, 1), GOLD, 3)
    s.part(half.poly("0,-92 4,-83 12,-76 0,-76"), JADE, choose(s.x < 0, 3, 2))
    s.part(half.rect(0, -76, 12, 2) | half.rect(0, -62, 14, 2), CRIMSON, 2)
    s.shade(half.arch(16, -16, 2, -6) | half.arch(22, -16, 2, -6) | s.arch(0, -15, 5, 0)
            | half.arch(4, -29, 2, -21), FIRE, 3.4 + (s.y + 10) / 14)
    dial(s.at(0, -46, 60, 0.25))


def chimney(s: Scene, x: float, top: float, bottom: float, half: float, tone: float) -> None:
    width = half + (s.y - top) * 0.035 + choose(s.y < top + 3, 1)
    stack = (abs(s.x - x) < width) & (s.y > top) & (s.y < bottom)
    s.shade(stack, BRICK, tone - (s.x - x) / width * 0.7 - choose((s.y - top) % 11 < 1, 0.8))


def sanctum(s: Scene) -> None:
    """Reach 80. The golden tree on its island, whose lawn is at the origin."""
    rock = (s.y > 0) & (s.y < 24 - abs(s.x) ** 1.3 * 0.13 + abs(s.x % 9 - 4.5) * -1.3
                        + 4) & (abs(s.x) < 50)
    s.part(rock, MOON_ROSE, 5.2 + crags(s, 7, 12) - s.x / 40 - s.y / 14)
    for x, storeys in ((-37, 3), (38, 2)):
        for storey in range(storeys):
            v = s.at(x, -storey * 9, 18, 1 - storey * 0.14)
            v.part(v.rect(-6, -9, 12, 9), NIGHT_SKY, 7.5)
            v.shade(v.rect(-4, -5, 8, 4) & (abs(v.x) % 3 < 1.6), GOLD, 4)
            v.part(v.poly("-11,-9 -6,-9 0,-14 6,-9 11,-9 8,-6 -8,-6"), MOON_ROSE, 6)
    s.part(s.rect(-51, -1, 102, 3), GOLD, 2.6)
    boughs = ("0,-16 -10,-26 -22,-36", "0,-18 10,-26 22,-38", "-12,-2 -3,-3 0,-12",
              "12,-2 3,-3 0,-12")
    s.part(s.taper("0,-4 -3,-16 3,-28 0,-44", 9, 4) | union(s.taper(b, 4, 2.5) for b in boughs),
           GOLD, 1.7, 1)
    for x, y, size in ((-10, -56, 11), (9, -58, 11), (-22, -47, 11), (23, -48, 11), (0, -48, 12),
                       (-29, -38, 8), (30, -38, 8), (-13, -39, 8), (14, -40, 8)):
        v = s.at(x, y, size + 4)
        leaves = v.rough(3, 2)
        v.part(np.hypot(v.x, v.y * 1.3) < size + leaves * 1.8, GOLD,
               3 + leaves * 0.6 - (v.x * 0.4 + v.y) / size * 1.2)


def balloon(s: Scene, drop: int = 30) -> None:
    """Reach 110. The origin is at the envelope's mouth, `drop` above the basket's rim."""
    s.shade(s.stroke(f"-26,-18 -20,{drop}") | s.stroke(f"26,-18 20,{drop}"), WOOD, 4)
    envelope = s.disc(0, -52, 42) | s.poly("-33,-26 33,-26 11,0 -11,0")
    girth = np.maximum(np.sqrt((42**2 - (s.y + 52) ** 2).clip(1)),
                       choose(s.y > -26, 11 - s.y * 0.85))
    gores = np.arcsin((s.x / girth).clip(-1, 1)) * 1.15 % 1 < 0.5
    light = -np.hypot(s.x + 14, s.y + 58) / 30 + s.halo(0, 0, 24) * 2
    s.part(envelope, LIMESTONE, 5.2 + light)
    s.shade(envelope & gores, CRIMSON, 3.7 + light)
    s.part(s.rect(-13, -2, 26, 4), GOLD, 2.8)
    v = s.at(0, drop, 26)
    v.part(v.poly("-21,0 21,0 17,18 -17,18"), WOOD, 3 - choose((v.x // 4 + v.y // 2) % 2 < 1, 0.8),
           2)
    v.part(v.stroke("-21,0 21,0", 4), WOOD, 3.6)

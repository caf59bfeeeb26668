"""The opening: the hunter falls into the cellars, finds GBot, and sees what it can do."""

import numpy as np

from ..canvas import Canvas, sprite
from ..horizons.painting import ease, edge
from ..light import choose
from ..palette import (
    CELLAR, FIRE, GOLD, GRANITE, INK, LIMESTONE, MOONBEAM, MOSS, OSSUARY, PALE, WATER, WOOD, Ramp,
)
from ..shapes import polar, union
from . import heroes, nature
from .monuments import stains
from .scene import PANEL, Scene, border

SKULL = """
    ..jkkkj..
    .jlllkkj.
    jllkkkkji
    jkoojooji
    jkoojooji
    .jkjojji.
    ..kjkji..
    ..jhjhi..
"""
SHADE = (46, 42, 104)


def crypt(s: Scene) -> None:
    """Three ranks of arches, each nearer one darker."""
    s.wash(s.everywhere, OSSUARY, 2.5 + s.halo(240, 150, 260, 60) * 4)
    for tone, period, top, offset in ((4, 48, 84, 10), (3.4, 120, 34, 60)):
        nature.vault(s, OSSUARY, tone, period, top, offset)
        s.tint(ease(s.y, 110, 185) * 0.4, MOONBEAM[5])


def _niches(s: Scene, places: tuple[int, ...], top: int) -> None:
    """Recesses stacked with skulls."""
    for x in places:
        v = s.at(x, top, 70)
        v.part(v.arch(0, -5, 25, 58), CELLAR, 6 - choose(v.angle(0, 20) * 22 % 1 < 0.12, 2))
        v.shade(v.arch(0, 0, 20, 54), CELLAR, 0.5 + choose(v.x > 15, 2))
        for row, count in enumerate((4, 3, 4, 2)):
            for i in range(count):
                skull = sprite(SKULL) if s.rng.random() < 0.6 else sprite(SKULL).flipped()
                s.paste(skull, x - count * 5 + i * 10, top + 46 - row * 9 + s.rng.randrange(2))
        v.tint(choose(v.arch(0, 0, 20, 54), 0.75 - v.y / 110), CELLAR[1])


def _floor(s: Scene, level: int, ramp: Ramp = OSSUARY) -> None:
    rows = np.sqrt((s.y - level).clip(0)) * 0.75
    columns = (s.x - 240) / (22 + (s.y - level).clip(0) * 1.1) + np.floor(rows) / 2
    joints = (np.floor(rows) != np.roll(np.floor(rows), 1, 0)) | (columns % 1 < 0.04)
    s.shade(s.y > level, ramp, 5.4 + choose(s.rough(16, 3) > 0.4, 0.5) - choose(joints, 1.8))


def _cobweb(s: Scene) -> None:
    """Reach 60. It fans out over the quarter below and to the right of the origin."""
    turn, reach = s.angle(0, 0), s.distance(0, 0)
    spokes = union(s.line([(0, 0), polar((0, 0), 54, i / 16)], 1 / s.scale) for i in range(5))
    threads = ((reach * (1 + np.sin(turn * 16 % 1 * np.pi) * 0.1) % 11 < 1 / s.scale)
               & (turn < 0.25) & (reach < 48))
    s.tint(choose(spokes | threads, 0.36), PALE[3])


def fall() -> Canvas:
    s = Scene(*PANEL, "fall")
    crypt(s)
    _floor(s, 168)
    for x, bottom in ((84, 78), (372, 96), (398, 62)):
        nature.chain(s, x, bottom, OSSUARY, 5)
    hole = abs(s.x - 188 + s.y * 0.3) < 36 + np.rint(s.rough(12, 8) * 1.5) * 5
    s.wash(hole & (s.y < 24 + s.rough(9) * 3), MOONBEAM, 7.5 + s.halo(176, 6, 24) * 2)
    roof = (s.y < 24 + ((s.x - 200) / 42) ** 2 + np.rint(s.rough(14) * 1.4) * 4) & ~hole
    s.shade(roof, OSSUARY, 2.4 + nature.bricks(s, 10) * 0.7 + s.halo(185, 10, 70) * 3.5
            + choose(edge(roof, 0, 1), 2))
    for x, length in ((146, 52), (153, 34), (212, 44), (220, 62)):
        stem = abs(s.x - x - np.sin(s.y / 6 + x) * 1.5) < choose(s.y % 5 < 2, 2.2, 0.7)
        s.shade(stem & (s.y < length), MOSS, choose(s.x < x, 1.8, 0.6))
    nature.rubble(s, "0,230 120,196 170,166 205,152 262,154 300,174 360,200 480,240",
                  (OSSUARY, GRANITE), 8, 0.56)
    for x, y, degrees in ((168, 160, 38), (298, 164, -24)):
        v = s.at(x, y, 34, 1, degrees)
        v.part(v.poly("-28,-3 26,-3 20,-1 30,1 22,3 -25,3 -22,0"), WOOD, 2.4 + v.rough(14, 1) * 0.6)
    for x, y, size in ((186, 48, 5), (222, 52, 3), (176, 84, 2.5), (258, 108, 2), (190, 112, 3.5)):
        s.tint(choose(s.rect(x - 1, y - 20, 1, 14) | s.rect(x + 2, y - 14, 1, 8), 0.3), PALE[4])
        nature.chunk(s, x, y, size, LIMESTONE, 3)
    across = (s.x - 182 - s.y * 0.3) / (33 + s.y * 0.17)
    beam = ease(abs(across), 1.1, 0.85)
    s.gloom((1 - beam) * (1 - s.halo(232, 150, 200, 120)) * 0.9, SHADE)
    s.glow(beam * (0.6 - s.y / 520 + np.sin(across * 8) * 0.06), MOONBEAM[8])
    for x, y, degrees in ((150, 14, 32), (214, 16, 140), (160, 2, 12)):
        v = s.at(x, y, 26, 1, degrees)
        v.part(v.poly("-14,-3 20,-3 15,-1 23,1 17,3 -14,3"), WOOD, 1.2)
    heroes.hunter(s, 226, 156, heroes.FALLEN)
    heroes.hat(s.at(216, 80, 22, 1, -20))
    nature.stars(s, (beam > 0.5) & (s.y < 104), 40, MOONBEAM[9])
    for x, y in ((212, 108), (226, 100), (243, 105)):
        nature.twinkle(s, x, y, 4.4, GOLD[4])
    for x, y in ((414, 142), (52, 148), (438, 150)):
        s.shade(s.rect(x, y, 2, 1) | s.rect(x + 5, y, 2, 1), FIRE, 2)
    nature.rubble(s, "0,176 50,184 110,222 380,222 430,186 480,172", (OSSUARY,), 11, 0.2)
    return s


def _wall(s: Scene, level: int) -> None:
    s.shade(s.everywhere, CELLAR,
            4.4 + nature.bricks(s, 16) * 0.8 - ease(s.y, level - 14, level) * 1.4)
    _floor(s, level, CELLAR)


def _mural(s: Scene) -> None:
    """Reach 80. The builders' carving of GBot at work beneath the golden tree."""
    s.part(s.rect(-66, -32, 132, 64), CELLAR, 6 + stains(s))
    s.shade(s.rect(-62, -28, 124, 56), CELLAR,
            4.4 - choose((s.x < -60) | (s.y < -26), 1.2) + stains(s))
    steps = (s.y > abs(s.x - 24) // 8 * 6 - 1) & (s.y < 26) & (abs(s.x - 24) < 35)
    s.part(steps, CELLAR, 6.2 - choose((s.y % 6 < 1) | ((s.x + s.y // 6 * 4) % 8 < 1), 1.2))
    crown = union(s.disc(x, y, 5.5) for x, y in ((16, -15), (24, -20), (32, -15), (24, -14)))
    s.part(crown | s.rect(23, -12, 3, 11), GOLD, 1.3, 1)
    for x, y in ((-44, -8), (-16, -12)):
        s.part(s.ring(x, y, 3, 7) | s.rect(x - 7, y - 11, 14, 2) | s.rect(x - 1, y - 10, 2, 4),
               CELLAR, 6.6)
        s.part(s.rect(x - 7, y + 12, 14, 10), CELLAR, 6.2)


def discovery() -> Canvas:
    s = Scene(*PANEL, "discovery")
    _wall(s, 160)
    _niches(s, (42, 112, 438), 62)
    _mural(s.at(296, 60, 80))
    nature.rubble(s, "0,260 200,215 250,168 300,142 350,126 400,138 480,128", (CELLAR,), 11, 0.72)
    heroes.dormant_gbot(s.at(282, 147, 30, -1.35, 20))
    _cobweb(s.at(302, 124, 60, 0.6, 20))
    for x, y, size in ((263, 167, 8), (301, 163, 10), (282, 171, 9), (244, 177, 5), (150, 184, 4),
                       (96, 174, 5)):
        nature.chunk(s, x, y, size, CELLAR, 6.4)
    s.tint(choose(s.ellipse(196, 174, 32, 4), 0.45), INK)
    heroes.hunter(s, 208, 174, heroes.KNEELING)
    _cobweb(s.at(0, 0, 60, 1.3))
    s.gloom(1.08 - s.halo(252, 122, 175, 115) * 1.25, SHADE)
    s.glow(s.halo(236, 120, 85, 70) * 0.26 + s.halo(235, 120, 17) * 0.4, (255, 150, 50))
    heroes.torch(s.at(230, 138, 34, 1, 14))
    nature.stars(s, s.ellipse(240, 98, 10, 18), 9, GOLD[3])
    nature.twinkle(s, 274, 140, 3.6)
    return s


def _quartered_stone(s: Scene) -> None:
    """Reach 90. The cuts still glow."""
    for dx, dy, degrees in ((-1, 1, -3), (1, 1, 4), (-1, -1, -9), (1, -1, 11)):
        v = s.at(dx * (32 - dy * 3), dy * 31, 46, 1, degrees)
        x, y = v.x * -dx, v.y * -dy
        stone = (np.maximum(abs(x), abs(y)) < 26) & (x + y > -47 + v.rough(5, 5) * 2)
        carving = (abs(np.hypot(x - 26, y - 26) - 29) < 1.2) | (abs(np.minimum(x, y) + 19) < 0.8)
        sun = np.hypot(x - 26, y - 26) < 14 + abs(np.arctan2(26 - y, 26 - x) * 2.55 % 1 - 0.5) * 20
        v.part(stone, LIMESTONE, 2.6 + (x + y) / 70 + stains(v) + nature.crags(v, 18, 14) * 0.25
               - choose(carving, 1.2), 2)
        v.part(stone & sun, GOLD, 2.4)
        heat = np.maximum(x, y) - 21 + v.rough(4, 4) * 1.2
        v.shade(stone & (heat > 1), FIRE, heat)


def awakening() -> Canvas:
    s = Scene(*PANEL, "awakening")
    crypt(s)
    _floor(s, 160)
    s.gloom(1 - s.halo(260, 110, 230, 130) * 1.1, SHADE)
    burst = choose(s.angle(304, 112) * 14 % 1 < 0.45, 0.42, 0.24)
    s.glow(s.halo(304, 112, 130, 105) * burst + s.halo(304, 112, 34), (255, 170, 70))
    s.tint(choose(s.ellipse(304, 173, 72, 6) | s.ellipse(128, 176, 17, 3), 0.5), INK)
    _quartered_stone(s.at(304, 114, 90))
    swoop = s.taper("304,84 302,24 250,14 212,52", 1, 13)
    s.glow(choose(swoop, 0.75) + choose(border(swoop), 0.3), WATER[3])
    s.shade(s.taper("304,84 302,24 250,14 212,52", 1, 4), WATER, 5)
    for _ in range(70):
        turn, reach = s.rng.random(), s.rng.uniform(10, 112)
        v = s.at(*polar((304, 112), reach, turn), 9, 1, turn * 360)
        if min(turn % 0.25, -turn % 0.25) < 0.04 or reach > 88:
            v.shade(v.stroke(f"{-s.rng.uniform(1, 7)},0 2,0"), FIRE, 4.4 + v.x / 2.4)
    nature.twinkle(s, 304, 112, 15)
    s.glow(s.halo(204, 66, 42) * 0.5, WATER[3])
    heroes.grinding_gbot(s.at(204, 66, 30, 1.2))
    heroes.hunter(s, 128, 168, heroes.CHEERING)
    for x, y, size in ((226, 176, 4), (384, 178, 5), (398, 172, 3), (392, 70, 3), (222, 128, 2.5),
                       (352, 30, 2.5)):
        nature.chunk(s, x, y, size, LIMESTONE, 3)
    for x, y in ((96, 104), (160, 100), (128, 90)):
        nature.twinkle(s, x, y, 4.4, GOLD[4])
    nature.rubble(s, "0,170 40,182 100,222 400,222 440,186 480,170", (OSSUARY,), 11, 0.2)
    return s

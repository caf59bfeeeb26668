"""Each chapter's end: the two on the wreck of its monument, with the next place ahead."""

import numpy as np

from .. import treasure
from ..canvas import Canvas
from ..horizons.painting import ease, edge
from ..light import choose
from ..palette import (
    BRICK, CELLAR, CRIMSON, DAWN, DAY_SKY, FIRE, FURNACE_GLOW, GOLD, GROTTO, INK, JADE, LIMESTONE,
    MOON_ROSE, MOSS, NIGHT_SKY, OSSUARY, SANDSTONE, SMOG, STEEL, SUNLIT_ROCK, WOOD,
)
from . import heroes, monuments, nature
from .opening import SHADE, crypt
from .scene import PANEL, Scene


def _terraces(s: Scene, top: str, step: int, tone: float) -> None:
    """Benches of cut stone, in steps under the line `top`."""
    rock = s.y > s.skyline(top) // step * step
    beds = choose(s.y % step < 2, 1.3, choose(s.y % step < 4, -0.9)) + nature.bricks(s, step) * 0.35
    s.shade(rock, SUNLIT_ROCK, tone + beds + choose(edge(rock, -2, 0), 1))


def _daylight(s: Scene) -> None:
    s.wash(s.everywhere, DAY_SKY, 3.4 + s.y / 26)
    for top, floor in (("10,44 50,22 110,46", 52), ("250,60 290,36 340,62", 68),
                       ("392,44 430,26 476,42", 50)):
        nature.clouds(s, top, 12, (*DAY_SKY, LIMESTONE[5]), 9, floor)


def _beam(s: Scene, x: float, y: float, half: float, degrees: float, tone: float = 2.6) -> None:
    """A timber with splintered ends."""
    v = s.at(x, y, half + 6, 1, degrees)
    v.part((abs(v.y) < 2.6) & (abs(v.x) < half + v.rough(999, 1) * 4), WOOD,
           tone + v.rough(14, 1) * 0.5)


def cellar() -> Canvas:
    s = Scene(*PANEL, "cellar")
    crypt(s)
    wall = s.x > 262 + np.rint(s.rough(999, 12) * 2) * 4
    s.shade(wall, OSSUARY, 3.6 + nature.bricks(s, 12) * 0.8)
    outside = s.layer()
    _daylight(outside)
    _terraces(outside, "300,84 370,140 400,140 480,76", 11, 6.6)
    monuments.giant(outside.at(388, 146, 100, 0.8))
    outside.shade(s.y > 146, SUNLIT_ROCK, 8 + s.rough(20, 2) * 0.6)
    outside.tint(s.field(0.2), DAY_SKY[9])
    course = s.y // 12
    brick = (s.x + course * 11) // 20 * 20 - course * 11
    breach = np.hypot((brick - 376) / 74, (course * 12 - 102) / 86) < 1
    s.shade(edge(~breach, 5, 3) | edge(~breach, -4, 3), SANDSTONE, 2.6 + nature.bricks(s, 12) * 0.6)
    for x, bottom in ((58, 56), (150, 34), (196, 26)):
        nature.chain(s, x, bottom, STEEL, 3)
    s.gloom(1 - s.halo(330, 120, 300, 170) * 1.2, SHADE)
    fan = s.angle(640, -30)
    rays = ease(abs(fan - 0.44), 0.04, 0.028) * (0.55 + np.sin(fan * 330) * 0.1) * ease(s.x, 400,
                                                                                        370)
    s.glow(rays * s.halo(360, 100, 190) + s.halo(382, 104, 100) * 0.3, DAWN[7])
    s.paste_within(outside, breach)
    bones = s.layer()
    bones.part(s.poly("52,72 -6,96 8,112 0,142 26,132 40,160 78,150"), CRIMSON,
               1.3 + s.rough(5, 20) * 0.4)
    for finger in ("52,72 20,78 -6,96", "52,72 22,100 0,142", "52,72 40,110 40,160",
                   "52,72 66,110 80,160"):
        bones.part(s.taper(finger, 6, 3), LIMESTONE, 2.8, 1)
    for x, top in ((56, 126), (78, 106), (102, 96), (126, 100), (150, 116)):
        rib = s.taper(f"{x},186 {x - 20},{top + 44} {x - 8},{top + 8} {x + 14},{top}", 11, 3)
        bones.part(rib, LIMESTONE, 3.3 + monuments.stains(s), 2)
    bones.gloom(ease(s.x, 220, 0) * 0.6, SHADE)
    bones.rim(2, -1, DAWN[7], 0.55)
    s.paste(bones)
    nature.rubble(s, "0,172 120,176 250,178 320,164 400,162 480,150", (OSSUARY,), 9, 0.62)
    s.glow(s.halo(360, 168, 110, 22) * choose(s.y > 160, 0.5), DAWN[6])
    front = s.layer()
    for x in range(40, 180, 13):
        v = front.at(x, 186 - np.sin(x / 40) * -4 - x / 16, 16, 1, s.rng.uniform(-16, 10))
        v.part(v.arch(0, -8, 6, 3) | v.ellipse(0, 3, 6, 5), LIMESTONE, 2.4 + x / 160, 2)
        v.shade(v.ellipse(0, 0, 1.5, 2.2), LIMESTONE, 1)
    monuments.skull(front.at(232, 153, 100, 1, 4))
    heroes.hunter(front, 218, 116, heroes.POINTING)
    front.rim(1, -1, DAWN[8], 0.55)
    s.paste(front)
    heroes.gbot(s.at(282, 70, 30, 1, 10))
    nature.stars(s, s.poly("250,90 320,50 320,150 290,120"), 16, DAWN[8])
    nature.rubble(s, "0,192 150,204 300,198 400,190 480,178", (OSSUARY,), 10, 0.28)
    return s


def _ankles(s: Scene) -> Scene:
    """All that still stands of the colossus."""
    s.part(s.rect(4, 150, 98, 20), SANDSTONE, 3 + nature.bricks(s, 10) * 0.4)
    for x, top in ((62, -46), (24, -68)):
        v = s.at(x, 147, 74)
        shin = v.blob("-17,-80 -17,-52 -7,-22 -14,0 -12,3 34,3 32,-6 10,-14 9,-30 16,-56 13,-80")
        shin &= v.y > top + abs(v.x % 13 - 5) + v.x * 0.2
        v.part(shin, LIMESTONE, 3.5 + monuments.stains(v), 3)
        straps = v.stroke("-14,-38 12,-27 -12,-18 14,-11 8,0",
                          2.4) | v.stroke("14,-38 -12,-27 12,-18", 2.4)
        v.solid(shin & (straps | (v.y > -1)), GOLD, 2.2)
    return s


def quarry() -> Canvas:
    s = Scene(*PANEL, "quarry")
    _daylight(s)
    peaks = s.y > s.skyline("0,90 60,70 130,98 220,74 300,104 480,80") + s.rough(22) * 6
    s.shade(peaks, DAY_SKY, 5.6 + choose(edge(peaks, -7, -2), 1) + (s.y - 80) / 30)
    _terraces(s, "0,76 120,130 250,134 360,70 480,60", 13, 6.4)
    s.tint(ease(s.y, 60, 150) * 0.3, DAY_SKY[8])
    s.shade(s.y > 156, SANDSTONE, 3.4 + s.rough(20, 2) * 0.5)
    s.paste(_ankles(s.layer()))
    face = (s.x > 316 + (200 - s.y) // 18 * 7 + s.rough(999, 9) * 2) & (s.y > 14)
    nature.cliff(s, face, SANDSTONE, 3 - (s.x - 330) / 170, 30)
    s.shade(face & (s.y < 18 + s.rough(4) * 3), MOSS, 3.6 - (s.y - 14) / 3)
    gate, cave = s.arch(410, 62, 54, 200), s.layer()
    s.part(s.arch(410, 51, 65, 200), SANDSTONE,
           3.6 - choose(np.where(s.y < 116, s.angle(410, 116) * 26, s.y / 14) % 1 < 0.08, 2))
    cave.wash(s.everywhere, GROTTO, 1.4 + s.halo(428, 160, 56, 56) * 6.4)
    nature.stalactites(cave, "0,76 480,76", 34, GROTTO, 1)
    ship = s.layer()
    monuments.galleon(ship.at(430, 163, 70, 0.6))
    ship.tint(s.field(0.5), GROTTO[6])
    cave.paste(ship)
    nature.water(cave, 164, gate, GROTTO, 7)
    s.paste_within(cave, gate)
    s.tint(choose(edge(gate, -5, -5), 0.6), INK)
    stair = (s.y > 150 + ((s.x - 330) // 12).clip(0) * 6) & (abs(s.x - 350) < 80)
    s.part(stair, LIMESTONE, 2.4 + nature.bricks(s, 12) * 0.4 + choose(edge(stair, 0, -3), 1.8))
    s.tint(choose(stair, ease(s.x, 356, 420) * 0.55), GROTTO[6])
    s.tint(choose(gate & (s.y > 186), 0.55 + choose(s.rough(12, 1) > 0.5, 0.4)), GROTTO[7])
    for x, y, half, degrees in ((110, 166, 30, -20), (272, 158, 28, -40), (24, 168, 24, 14)):
        _beam(s, x, y, half, degrees, 3)
    s.tint(choose(s.ellipse(200, 176, 84, 12), 0.35), INK)
    head = s.layer()
    monuments.giant_head(head.at(190, 140, 105, 1, -72))
    s.paste(head)
    nature.rubble(s, "0,172 80,172 150,180 230,178 280,166 330,186 390,230", (LIMESTONE, SANDSTONE),
                  8, 0.68)
    heroes.hunter(s, 198, 100, heroes.POINTING)
    heroes.gbot(s.at(288, 96, 30, 1, 18))
    for x, y in ((150, 30), (166, 22), (178, 32)):
        nature.bird(s.at(x, y, 6), DAY_SKY[1])
    return s


def cistern() -> Canvas:
    s, level = Scene(*PANEL, "cistern"), 138
    s.wash(s.everywhere, GROTTO, 2.6 + s.halo(170, 120, 200, 70) * 5.4)
    for tone, period, top in ((5.4, 34, 92), (4, 86, 44)):
        nature.vault(s, GROTTO, tone, period, top)
        s.tint(ease(s.y, 70, 150) * 0.4, GROTTO[7])
    s.shade(abs(s.x - 43) < 9 + s.y / 40, GROTTO, 7.8 + s.rough(2, 30) * 1.2)
    nature.cliff(s, s.x > 350 - s.y * 0.25 + s.rough(999, 18) * 9, GROTTO, 2.4)
    mouth, beyond = np.hypot((s.x - 408) / 56,
                             (s.y - level) / 92) + s.rough(12, 12) * 0.07 < 1, s.layer()
    beyond.wash(s.everywhere, (*CRIMSON[:3], *BRICK[3:], DAWN[7]),
                0.8 + s.halo(404, 134, 70, 62) * 5.4)
    for x, top in ((372, 106), (388, 88), (440, 94)):
        nature.smoke(beyond, x, top, 36, FURNACE_GLOW, 2)
        monuments.chimney(beyond, x, top, level, 2, 0.6)
    tower = s.layer()
    monuments.clock_tower(tower.at(414, level, 100, 0.7))
    tower.tint(s.field(0.62), FURNACE_GLOW[4])
    beyond.paste(tower)
    nature.stalactites(s, "0,22 140,6 300,10 480,26", 40, GROTTO, 1.4)
    s.glow(s.halo(408, 110, 100, 84) * 0.75, (255, 40, 30))
    s.shade(edge(~mouth, 2, 2) | edge(~mouth, -2, 1), FURNACE_GLOW, 7)
    s.paste_within(beyond, mouth)
    stern = s.layer()
    hulk = stern.at(62, 152, 70, 1.7, -32)
    monuments.galleon(hulk)
    hulk.erase(hulk.y < hulk.skyline("17,-13 21,-22.6 42,-25"))
    stern.part(s.stroke("62,128 40,82", 3) | s.stroke("28,104 60,84", 2), WOOD, 2.4)
    stern.tint(s.field(0.4), GROTTO[4])
    s.paste(stern)
    nature.water(s, level, s.everywhere, GROTTO, 4)
    s.glow(s.halo(404, 150, 52, 60) * choose((s.y > level) & (s.rough(18, 1) > 0.1), 0.75),
           (255, 110, 40))
    raft = s.layer()
    raft.shade(s.stroke("178,44 136,158"), WOOD, 3.5)
    raft.part(s.stroke("186,160 178,40", 5), WOOD, 2.8 - choose(s.y % 22 < 2, 1.4), 1)
    raft.part(s.poly("180,38 196,38 210,45 194,45 181,48"), JADE, 3)
    cloth = s.layer()
    monuments.sail(cloth.at(180, 58, 50, -1.2, -4), False)
    cloth.erase(s.poly("150,116 158,96 163,104 168,98 172,116") | s.poly("204,70 211,74 206,81"))
    raft.paste(cloth.outlined())
    hull = s.poly("128,156 288,156 304,146 296,166 284,178 146,178 134,172 144,168 124,164 138,161")
    raft.part(hull, WOOD, 2.5 - choose(s.y % 5 < 1, 0.9) + s.rough(18, 1) * 0.4, 2)
    raft.shade(hull & (abs(s.y - 165) < 4), CRIMSON, 1.6)
    raft.shade(hull & (abs(abs(s.y - 165) - 4.5) < 0.6), GOLD, 2.6)
    for x in (166, 200, 234, 268):
        raft.part(s.rect(x - 5, 160, 10, 10), GOLD, 2.4)
        raft.shade(s.rect(x - 3, 162, 6, 6), STEEL, choose(s.ring(x, 165, 1, 2.6), 3))
    raft.part(s.star((302, 144), 9, 6, 10), GOLD, 2.6)
    raft.part(s.disc(302, 144, 5), GOLD, 3.2, 2)
    raft.paste(treasure.chest(0), 146, 124)
    heroes.hunter(raft, 246, 156, heroes.POLING)
    raft.part(s.stroke("274,104 230,178", 2.4) & ~s.disc(263, 119, 3) & ~s.disc(254, 132, 3), WOOD,
              3.6)
    raft.rim(1, 0, FIRE[2])
    s.tint(choose(s.ellipse(214, 181, 84, 8) & (s.rough(20, 1) > -0.4), 0.5), GROTTO[0])
    s.paste_within(raft, s.y < 176 + np.sin(s.x / 5))
    s.shade(s.ellipse(200, 177, 104, 2.5) & (s.y > 175) & (s.rough(9, 1) > 0), GROTTO, 8.6)
    heroes.gbot(s.at(316, 88, 30, 1, 12))
    for x, y, half, degrees in ((70, 180, 18, 5), (356, 188, 14, -7), (102, 160, 9, -4)):
        _beam(s, x, y, half, degrees, 1.8)
    return s


def foundry() -> Canvas:
    s = Scene(*PANEL, "foundry")
    ramp = (*NIGHT_SKY[1:4], MOON_ROSE[3], *SMOG[5:7], *FURNACE_GLOW[6:])
    s.wash(s.everywhere, ramp, (s.y - s.x * 0.2 + 30 + s.rough(90, 6) * 5) / 21)
    nature.stars(s, s.y < s.x * 0.22 + 14, 150)
    s.glow(s.halo(414, 44, 52, 44) * 0.4, GOLD[2])
    nature.clouds(s, "420,74 452,56 490,66", 9, MOON_ROSE, 4, 78)
    monuments.sanctum(s.at(414, 62, 80, 0.75))
    nature.clouds(s, "352,84 380,70 416,85", 8, MOON_ROSE, 5.5, 88)
    for base, tone, step in ((150, 5.4, 11), (166, 3, 17)):
        for x in range(step, 480, step * 4 + 9):
            top = base - s.rng.uniform(16, 52) + x / 22
            nature.smoke(s, x, top, 36 if x < 200 else 20, SMOG, tone - 1)
            stack = s.layer()
            monuments.chimney(stack, x, top, 200, step / 5, 1)
            stack.tint(s.field(0.7), SMOG[round(tone)])
            s.paste(stack)
        roofs = s.y > base + s.x % step * 0.5 + np.rint(s.rough(34) * 2) * 4
        s.shade(roofs, SMOG, tone + choose(edge(roofs, 0, -1), 1.5))
        s.shade(roofs & (s.x % 7 < 2) & (abs(s.y - base - 15) < 2) & (s.rough(14) > 0), FIRE, 2.6)
    stump = s.poly("8,200 8,84 22,84 22,98 38,96 40,116 58,118 58,140 74,146 74,200")
    s.part(stump, LIMESTONE, 2 + nature.bricks(s, 9) * 0.6)
    s.shade(s.arch(28, 126, 7, 156) & (s.x // 1 != 28), FIRE, 2 + (s.y - 126) / 14)
    monuments.gear(s.at(186, 160, 22, 1.2, 8), 2.4)
    for side, (x, y, degrees) in enumerate(((112, 142, -24), (126, 147, -8))):
        half = s.layer()
        v = half.at(x, y, 60, 0.95, degrees)
        monuments.dial(v)
        v.erase((v.x > abs(v.y % 26 - 13) * 0.8 - 4) != bool(side))
        half.gloom(ease(s.x - s.y, 30, -90) * 0.55 + 0.15, DAWN[6])
        s.paste(half.outlined())
    nature.rubble(s, "0,172 100,182 200,176 270,186 340,200 480,192", (LIMESTONE, CELLAR), 8, 0.44)
    monuments.gear(s.at(56, 186, 22, 0.8), 2.2)
    monuments.gear(s.at(236, 190, 22, 0.6), 2.4)
    s.glow(s.halo(150, 205, 190, 50) * 0.3, (255, 90, 30))
    s.shade(s.taper("270,150 262,176 236,168 214,178", 1.6, 1.6), WOOD, 3.6)
    rider = s.layer()
    heroes.hunter(rider, 280, 150, heroes.POINTING)
    rider.erase(s.y > 132)
    monuments.balloon(rider.at(282, 72, 110), 58)
    s.paste(rider)
    s.glow(s.halo(282, 76, 16) * 0.6, FIRE[2])
    heroes.gbot(s.at(342, 112, 30, 1, -14))
    nature.stars(s, (s.y > 90) & (s.x < 240), 34, FIRE[3])
    return s

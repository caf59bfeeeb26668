"""The map: a cross-section of the climb through the five places.

The game writes a heading in the top 36 px, a line in the bottom 24 px, and each place's name 45 to
75 px below its centre, so those parts are dark and plain.
"""

import numpy as np

from ..canvas import Canvas
from ..horizons.painting import ease, edge
from ..light import choose
from ..palette import (
    CELLAR, CRIMSON, DAWN, DAY_SKY, FIRE, GOLD, GROTTO, INK, LIMESTONE, MOON_ROSE, MOONBEAM, MOSS,
    NIGHT_SKY, OSSUARY, SANDSTONE, SMOG, STEEL, SUNLIT_ROCK, VIOLET, WATER, FURNACE_GLOW,
)
from ..shapes import Mask, union
from . import monuments, nature
from .scene import Scene, border, curve

CELLARS, QUARRY, CISTERN = (80, 262), (195, 150), (325, 250)
FOUNDRY, SANCTUM = (450, 165), (560, 92)
GROUND = (
    "0,150 40,146 70,150 104,138 122,136 123,152 133,152 134,170 144,170 145,190 246,190 247,172 "
    "257,172 258,154 268,154 269,138 290,132 318,122 340,134 362,162 384,186 398,204 512,204 "
    "524,222 548,238 566,272 604,290 640,296"
)
TRAILS = (
    "130,284 152,276 150,244 126,214 136,186 156,183",
    "236,184 262,190 268,208 246,232 252,260 276,262",
    "374,262 402,262 404,238 382,220 394,198 412,198",
    "490,198 512,190 518,166 494,146 494,120 512,110",
)


def _sky(s: Scene) -> None:
    """Day over the quarry turns to dusk over the foundry, and to night round the sanctum."""
    s.wash(s.everywhere, DAY_SKY, 0.2 + s.y / 21)
    dusk, night = s.layer(), s.layer()
    dusk.wash(s.everywhere, (*SMOG[2:5], *FURNACE_GLOW[5:], DAWN[7]),
              s.y / 40 + s.halo(440, 190, 70, 60) * 3.4)
    night.wash(s.everywhere, NIGHT_SKY, 1.2 + s.y / 130 + s.halo(560, 80, 60) * 2.6)
    streaks = s.rough(70, 7) * 12
    for sky, share in ((dusk, ease(s.x + streaks + s.y * 0.2, 270, 420)),
                       (night, ease(s.x + streaks - s.y * 0.62, 320, 450))):
        share = (np.rint(share * 8 + s.dither * 0.6) / 8)[..., None]
        s.pixels[:] = np.rint(s.pixels * (1 - share) + sky.pixels * share)
    nature.stars(s, (s.x - s.y * 0.62 > 400) & (s.y > 30) & ~s.rect(505, 135, 110, 34), 130)
    s.shade(s.disc(612, 62, 11) & ~s.disc(607, 59, 10), NIGHT_SKY, 9)
    s.glow(s.halo(92, 76, 36) * 0.5, GOLD[4])
    s.shade(s.disc(92, 76, 11), DAWN, 8.5)
    for top, floor in (("10,104 36,90 72,104", 110), ("104,88 124,78 150,90", 94),
                       ("246,92 272,76 304,92", 98)):
        nature.clouds(s, top, 8, DAY_SKY, 8, floor)
    peaks = (s.skyline("0,130 30,116 70,136 130,108 170,134 226,112 270,128 330,170")
             + s.rough(16) * 4)
    hills = (s.y > peaks) & (s.x < 340)
    s.shade(hills, DAY_SKY, 5 + choose(edge(hills, -5, -2), 1.2) + (s.y - 120) / 40)
    for top, radius, tone in (("510,212 640,196", 11, 4.5), ("510,232 640,222", 14, 5.2),
                              ("510,258 640,254", 17, 4.2)):
        nature.clouds(s, top, radius, MOON_ROSE, tone)


def _quarry(s: Scene) -> None:
    steps = np.floor(abs(s.x - 195 + s.rough(30) * 6) / 17) * 11
    wall = (s.y > 172 - steps) & (abs(s.x - 195) < 82) & (s.y > 134)
    beds = choose((s.y - 172) % 11 < 2, 1.2) + nature.bricks(s, 11) * 0.3
    s.shade(wall, SUNLIT_ROCK, 5.6 + beds - (s.x - 195) / 70)
    monuments.giant(s.at(195, 190, 100))


def _foundry(s: Scene) -> None:
    roofs = (s.y > 180 + s.x % 13 * 0.5
             + np.rint(s.rough(22) * 2) * 4) & (abs(s.x - 440) < 72) & (s.y < 210)
    s.shade(roofs, SMOG, 4)
    s.shade(roofs & (s.x % 6 < 2) & (abs(s.y - 195) < 1.5), FIRE, 3)
    for x, top, half in ((386, 152, 2), (402, 128, 3), (414, 150, 2), (476, 136, 3), (492, 160, 2)):
        nature.smoke(s, x, top - 2, 40 if x < 450 else 22, SMOG, 3)
        monuments.chimney(s, x, top, 206, half, 1)
    monuments.clock_tower(s.at(450, 204, 100))


def _earth(s: Scene) -> Mask:
    surface = s.skyline(GROUND) + s.rough(12) * choose((abs(s.x - 195) > 76)
                                                       & (abs(s.x - 455) > 58), 2)
    land, depth = s.y > surface, s.y - surface
    rock = nature.crags(s, 20, 11)
    calm = 1 - np.max([s.halo(x, y + 60, 62, 22) for x, y in (CELLARS, QUARRY, CISTERN, FOUNDRY)],
                      axis=0)
    calm *= ease(s.y, 345, 300)
    strata = np.sin((s.y + s.rough(110) * 12 + s.x * 0.08) / 7) * 0.45
    s.shade(land, CELLAR, 1.4 + (1.3 + rock * 0.85 + strata) * calm
            + ease(depth, 34, 0) * 1.6 * calm)
    crust = land & (depth < 13 * calm + s.rough(9, 7) * 4 + 3)
    s.shade(crust & (s.x < 372), SANDSTONE, 2.6 + rock * 0.7 - depth / 9)
    s.shade(edge(land, 0, -2) | edge(land, -1, 0) | edge(land, 1, 0), SANDSTONE,
            choose(s.x < 372, 4, 2))
    turf = (abs(depth - 0.5) < 2 + s.rough(3) * 1.3) & (abs(s.x - 195) > 74) & (s.x < 356)
    s.shade(turf, MOSS, 3 - depth * 0.5)
    for x in (10, 20, 98, 110, 286, 298, 309, 329):
        v = s.at(x, surface[0, x], 20, s.rng.uniform(0.8, 1.2))
        v.shade((v.y < 0) & (abs(v.x) < (v.y + 17) * 0.22 + v.y % 4 * 0.5 - 0.4), MOSS,
                choose(v.x < 0, 2, 0.7))
    for x, y in ((22, 194), (196, 284), (312, 174), (446, 292), (520, 276)):
        ramp = VIOLET if x < 250 else CRIMSON if x > 400 else WATER
        s.glow(s.halo(x, y - 3, 13) * 0.22, ramp[2])
        for degrees, length in ((-40, 8), (38, 7), (-4, 11)):
            v = s.at(x + degrees / 20, y, 12, 1, degrees)
            v.part(v.poly(f"-1.5,0 -2,{3 - length} 0,{-length} 2,{3 - length} 1.5,0"), ramp,
                   choose(v.x < 0, 1.8, 0.8))
    return land


def _ruin(s: Scene) -> None:
    """Where the hunter fell in."""
    v = s.at(56, 149, 70)
    v.part(v.ring(0, -16, 9, 14) & (v.y < -16) & (v.x < 4 - v.y * 0.1) | v.rect(-14, -16, 5, 16)
           | v.rect(9, -13, 5, 14) | v.rect(21, -7, 5, 7), LIMESTONE, 3.4 - choose(v.y % 5 < 1, 1))
    shaft = (abs(v.x + v.rough(9, 6) * 2) < 5) & (v.y > -3)
    v.shade(border(shaft) & (v.y > 2), CELLAR, 6)
    v.shade(shaft & (v.y < 68), MOONBEAM, 4.5 - v.y / 50)


def _cellars(s: Scene) -> None:
    v = s.at(*CELLARS, 66)
    room, inside = v.arch(0, -54, 58, 42), v.layer()
    v.part(v.arch(0, -59, 63, 45), OSSUARY, 5 - choose(v.angle(0, 4) * 44 % 1 < 0.14, 2.5))
    inside.wash(room, OSSUARY, 1.2 + v.halo(0, 34, 60, 26) * 3.5)
    nature.vault(inside, OSSUARY, 3, 29, 2)
    inside.glow(choose(abs(v.x + 8 - v.y * 0.35) < 13 + v.y * 0.15, 0.24), MOONBEAM[8])
    inside.shade(v.stroke("-22,-56 -22,0") | v.stroke("18,-56 18,0"), STEEL, 3 + v.y % 2)
    monuments.skeleton(inside.at(0, 2, 56))
    inside.shade(v.y > 37, OSSUARY, 6 - (v.y - 37) * 0.5)
    for x in (-50, -44, -36, -9, 30, 41, 47):
        nature.chunk(inside, x, 36, v.rng.uniform(2, 4), LIMESTONE, 2.8)
    v.paste_within(inside, room)


def _cistern(s: Scene) -> None:
    v = s.at(*CISTERN, 72)
    reach = (abs(v.x / 63) ** 2.6 + abs((v.y + 7) / 47) ** 2.6) + v.rough(11, 9) * 0.12
    inside = v.layer()
    v.shade(reach < 1.2, GROTTO, 4.4 + nature.crags(v, 8, 6))
    inside.wash(v.everywhere, GROTTO, 3 + v.halo(0, 10, 56, 40) * 5)
    arcade = v.layer()
    nature.vault(arcade, GROTTO, 5, 22, -6)
    inside.paste_within(arcade, v.y > -11)
    inside.shade(v.rect(-52, -50, 7, 80), GROTTO, 8 + v.rough(2, 12))
    inside.shade(v.y < -40 + abs(v.x % 11 - 5) * -2.4 + v.rough(9) * 7 + 3, GROTTO, 1.5)
    monuments.galleon(inside.at(3, 23, 70))
    sea = v.y > 23 + np.sin(v.x / 2.5) * 0.6
    inside.shade(sea, GROTTO, 7.2 - (v.y - 23) / 6
                 + choose((v.rough(9, 1) > 0.55) | edge(sea, 0, -1), 1.6))
    inside.glow(v.halo(-48, 23, 9, 5) * 0.7, WATER[5])
    v.paste_within(inside, reach < 1)


def _trail(s: Scene, points: str) -> None:
    line = np.array(curve(points))
    along = np.concatenate(([0], np.hypot(*np.diff(line, axis=0).T).cumsum()))
    for distance in np.linspace(0, along[-1], round(along[-1] / 8) + 1):
        x, y = (round(float(np.interp(distance, along, line[:, axis]))) for axis in (0, 1))
        v = s.at(x, y, 4)
        v.fill(v.disc(0, 0, 3), INK)
        v.shade(v.disc(0, 0, 2), GOLD, choose(v.y < 0, 4.6, 3))


def picture() -> Canvas:
    s = Scene(640, 360, "journey")
    for paint in (_sky, _quarry, _foundry):
        paint(s)
    land = _earth(s)
    tunnels = union(s.line(curve(trail), 11) for trail in TRAILS[:3]) & land
    s.shade(border(tunnels) & land, CELLAR, 5)
    s.shade(tunnels, CELLAR, 0.5)
    for paint in (_ruin, _cellars, _cistern):
        paint(s)
    s.glow(s.halo(SANCTUM[0], SANCTUM[1] - 22, 40, 32) * 0.3, GOLD[2])
    aloft = s.layer()
    monuments.sanctum(aloft.at(SANCTUM[0], SANCTUM[1] + 16, 80))
    s.paste(aloft)
    nature.stars(s, s.disc(560, 80, 44), 14, GOLD[4])
    monuments.balloon(s.at(478, 92, 110, 0.22))
    for trail in TRAILS:
        _trail(s, trail)
    s.tint(ease(s.y, 56, 14) * 0.55, NIGHT_SKY[0])
    s.shade(s.inset() == 2, GOLD, 1)
    s.fill(s.inset() < 2, INK)
    return s

"""A standing marble giant who holds up the sun, and the scaffolding round him."""

from random import Random

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, GOLD, HEMP, JADE, LIMESTONE, WATER, WOOD
from ..patterns import boulders, masonry, meander, noise
from ..shapes import Mask, mirrored, path, polar, rounded, shrink, union
from .carving import Carving
from .hewn import cut_out, silhouette

AXIS = 288
CLOAK = "214,160 362,160 392,270 416,432 372,444 330,430 246,430 204,444 160,432 184,270"
LEVEL_ARM = "232,144 84,144 62,150 28,174 100,174 132,175 160,186 196,194 232,200"
RAISED_ARM = "344,144 392,138 418,124 436,88 434,70 442,62 484,62 490,72 472,96 464,140 " \
    "446,170 400,186 344,202"
TORSO = "216,144 360,144 358,206 336,280 240,280 218,206"
KILT = "238,272 338,272 366,384 210,384"
LEGS = ("220,376 280,376 268,436 264,478 250,524 254,560 194,560 196,548 216,526 210,472 218,436",
        "356,376 296,376 308,436 312,478 326,524 322,560 382,560 380,548 360,526 366,472 358,436")
HEAD = "262,146 246,128 242,84 212,66 246,60 228,24 264,40 260,4 280,32 288,0 296,32 316,4 " \
    "312,40 348,24 330,60 364,66 334,84 330,128 314,146"
OUTLINES = (CLOAK, LEVEL_ARM, RAISED_ARM, TORSO, KILT, *LEGS, HEAD)
LEFT, RIGHT = 28, 490  # px, the ends of the outlines

STOREY, TIMBER = 104, 14  # px
POLES = (0, 91, 183, 274)
BRACES = ((0, 2), (1, 1), (2, 0), (3, 1))  # storey from the top, and bay


def _shape(c: Carving, outline: str) -> Mask:
    return c.polygon(path(outline))


def _cloak(c: Carving) -> None:
    cloak = _shape(c, CLOAK)
    folds = np.sin((c.x - AXIS) / (c.y + 40) * 88) * 0.65
    c.paint(cloak, 1.8 + folds - choose(abs(c.x - AXIS) < 50, 0.8), CRIMSON)
    hem = cloak & ~np.roll(cloak, -12, 0) & (c.y > 410)
    c.paint(hem, 2.7 + folds, GOLD)


def _legs(c: Carving, rng: Random) -> None:
    c.mould(silhouette(c, LEGS), 3.9, 8, 4)
    c.mould(mirrored(c.ellipse(243, 428, 15, 17)), 4.1, 5, 0)
    c.groove(c.pair("238,454 234,490 234,516", 2), 0.6)
    leg = _shape(c, LEGS[0])
    for y in (486, 502, 518):
        straps = c.line([(208, y - 6), (266, y + 8)], 4) | c.line([(208, y + 8), (266, y - 6)], 4)
        c.mould(straps & leg, 3, 0, 1, GOLD)
    for x in (200, 209, 218, 228, 241):
        c.mould(c.ellipse(x, 550, 5 + (x > 230) * 3, 7), 4.2, 2, 0)
    c.mould(leg & (c.y > 555), 2.6, 0, 0, GOLD)
    rough = _shape(c, LEGS[1]) & (c.y > 452 + noise(c, rng, 9, 9) * 12)
    c.mould(rough, 3.1 + masonry(boulders(c, rng, 32, 40), rng, 1) * 0.6, 2, 0)
    c.add(rough & ((c.x + c.y) % 6 < 1) & (noise(c, rng, 8, 8) > 0), -0.7)


def _body(c: Carving) -> None:
    c.mould(silhouette(c, (TORSO, LEVEL_ARM, RAISED_ARM)), 3.8, 8, 4)
    for y in (256, 238, 220):
        c.mould(rounded(mirrored(c.rect(263, y - 4, 24, 20)), 5), 3.9, 4, 0)
    c.groove(c.pair("244,224 254,250 254,270", 2), 0.7)
    c.mould(c.figure("287,160 236,160 230,194 246,214 280,212 287,204", 6), 4.2, 7, 2)
    c.mould(mirrored(c.ellipse(212, 168, 27, 23)), 4.1, 7, 1)
    for crease in ("140,152 136,168", "152,172 184,180", "422,132 432,148", "392,168 420,160"):
        c.groove(c.line(path(crease), 2), 0.7)
    for finger in ("72,153 42,171", "78,160 56,173", "84,166 72,174"):
        c.groove(c.line(path(finger), 1.6), 1.3)
    for x in (443, 454, 465, 476):
        c.mould(c.line([(x, 68), (x + 1, 78)], 10), 4.2, 2, 1)
    arms = silhouette(c, (LEVEL_ARM, RAISED_ARM))
    for band in ("104,140 104,180", "170,140 168,196", "424,100 474,114", "398,130 410,190"):
        c.mould(arms & c.line(path(band), 15), 3, 2, 1, GOLD)
        c.paint(shrink(arms, 3) & c.line(path(band), 4), 2.6, JADE)
    reach = np.hypot((c.x - AXIS) / 1.5, c.y - 140)
    collar = (reach < 42) & (c.y > 144)
    c.mould(collar, 3, 2, 2, GOLD)
    beads = choose(c.angle(AXIS, 130) * 56 % 1 < 0.3, -1.3)
    c.paint(collar & (abs(reach - 31) < 5), 2.4 + beads, WATER)


def _kilt(c: Carving) -> None:
    kilt = _shape(c, KILT)
    pleats = (c.x - AXIS) / (c.y - 110) * 19 % 1
    c.mould(kilt, 2.9 - pleats * 1.6, 5, 4, WATER)
    hem = kilt & (c.y > 364)
    c.mould(hem, 1.3, 0, 0, GOLD)
    c.paint(hem & np.roll(meander(c), -2, 0) & (c.y > 366) & (c.y < 382), 3.4, GOLD)
    apron = c.figure("288,284 274,284 268,350 288,366")
    c.mould(apron, 3.1 - choose((c.y + abs(c.x - AXIS) * -0.6) % 11 < 2, 1.3), 2, 3, GOLD)
    c.mould(rounded(c.rect(235, 270, 106, 17), 2), 2.9, 2, 2, GOLD)
    c.mould(c.disc(AXIS, 279, 14), 3.3, 3, 2, GOLD)
    c.mould(c.disc(AXIS, 279, 7), 2.7, 2, 0, JADE)


def _head(c: Carving) -> None:
    head = _shape(c, HEAD)
    c.mould(head & (c.y < 86), 3.3, 2, 0, GOLD)
    for tip in ("218,66", "232,29", "262,10", "288,6"):
        c.groove(c.pair(f"288,76 {tip}", 1.5) & (c.y < 86), 1)
    c.mould(head & (c.y > 76) & (abs(c.x - AXIS) < 47), 2.4, 3, 2)
    for y in range(126, 70, -11):
        c.mould(mirrored(c.disc(252 + (y > 120) * 3, y, 7)), 3.2, 2, 1)
    c.mould(c.rect(268, 120, 40, 26), 3.1, 4, 0)
    c.mould(c.figure("288,56 260,60 256,92 261,118 276,136 288,138", 4), 4.3, 6, 3)
    diadem = c.ellipse(AXIS, 76, 44, 28) & ~c.ellipse(AXIS, 86, 42, 22) & (c.y < 78)
    c.mould(diadem, 3.2, 2, 2, GOLD)
    c.mould(c.diamond(AXIS, 56, 7), 2.8, 1, 0, CRIMSON)
    c.add(mirrored(c.ellipse(273, 88, 11, 7)), -1.2)
    c.paint(c.pair("262,83 271,79 283,83", 3), 1.2)
    c.mould(mirrored(c.ellipse(273, 90, 7.5, 3.6)), 5, 0, 0)
    c.paint(mirrored(c.disc(274, 90, 3.2)), 1.6, JADE)
    c.add(c.polygon(path("290,86 293,86 298,108 290,110")), -1.2)
    c.add(c.rect(286, 84, 3, 22), 0.7)
    c.groove(c.pair("281,107 288,110", 2.2), 2)
    c.groove(c.pair("276,121 283,119 288,120", 2.2), 2.6)
    c.groove(c.pair("283,126 288,127", 2), 1)


def giant() -> Canvas:
    c, rng = Carving(2 * AXIS, 560, LIMESTONE, 3), Random("sun giant")
    _cloak(c)
    _legs(c, rng)
    for carve in (_body, _kilt, _head):
        carve(c)
    veins = abs(noise(c, rng, 40, 56) + noise(c, rng, 8, 8) * 0.15) < 0.02
    c.add(c.materials[LIMESTONE] & veins, -0.4)
    return cut_out(c, silhouette(c, OUTLINES)).cropped(LEFT, 0, RIGHT - LEFT, 560)


def sun() -> Canvas:
    c, centre = Carving(64, 64, GOLD, 2.2), (32, 32)
    c.mould(c.star(centre, 12, 19, 31), 3.9, 0, 1)
    c.mould(c.disc(*centre, 18), 3.2, 3, 1)
    c.cut(c.disc(*centre, 13), 1.2, 2)
    return cut_out(c, c.polygon([polar(centre, 33.1, (i + 0.5) / 12) for i in range(12)]))


def brace(storey: int, bay: int) -> list[tuple[float, float]]:
    """The corners of the diagonal timber in one bay of the scaffold."""
    high, low = POLES[bay] + TIMBER, POLES[bay + 1]
    if (storey + bay) % 4 >= 2:
        high, low = low, high
    top, bottom = storey * STOREY + TIMBER, (storey + 1) * STOREY
    return [(high, top), (low, bottom - 16), (low, bottom), (high, top + 16)]


def scaffold() -> Canvas:
    c, rng = Carving(288, 4 * STOREY, WOOD, 2), Random("scaffold")
    braces = union(c.polygon(brace(*bay)) for bay in BRACES)
    poles = union(c.rect(x, 0, TIMBER, c.height) for x in POLES)
    decks = c.y % STOREY < TIMBER
    c.mould(braces, 2.7 + noise(c, rng, 4, 4) * 0.4, 2, 0)
    c.mould(poles, 3.3 + noise(c, rng, 2, 26) * 0.6, 2, 0)
    c.mould(decks, 3.8 + noise(c, rng, 32, 2) * 0.6, 1, 2)
    lashings = poles & (c.y % STOREY < TIMBER + 9)
    c.paint(lashings, 4.3 - choose((c.y + c.x * 0.4) % 4 < 1.3, 2.2), HEMP)
    return cut_out(c, braces | poles | decks)


PICTURES = {"sun_giant": giant, "sun_giant_disc": sun, "sun_giant_scaffold": scaffold}

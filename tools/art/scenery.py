"""Ladders, bridges, water, torches and the guard's marker."""

import math

import numpy as np

from .canvas import TILE, Canvas, inked, sprite
from .light import choose
from .palette import DEEP_WATER, FIRE, GOLD, INK, RED, STEEL, WOOD
from .shapes import grow, mirrored, path, rounded, shrink

LADDER_SECTION = """
    oedbo..............oedbo
    oedbooooooooooooooooedbo
    of4baeffffefffffeedae4bo
    oe2babddcddddddcddcae2bo
    oedbaabbbbbbbbbbbbbaedbo
    oecbooooooooooooooooedbo
    oedbo..............oecbo
    oddbo..............oedbo
"""
PLANK = """
    fffffffc
    eeedeeeb
    ddedddcb
    bccccbba
    oooooooo
"""
BRIDGE_POST = """
    45543o
    34432o
    35231o
    32131o
    23321o
    o221o.
    o21o..
    o21o..
    o1o...
    .o....
"""
SCONCE = """
    45544332
    .343221.
    ..dcb...
    ..dcb...
    .34321..
    .2dcb1..
    .2dcb1..
    .23211..
    ..dcb...
    ...b....
"""


WALL_BRACKET = """
    4554444444444444444444443
    2332222222222222222222221
    ..3221.............3221..
    ..321...............321..
    ..321...............321..
    ..31.................31..
    ..41.................41..
    ..21.................21..
"""


def wall_bracket() -> Canvas:
    tile = Canvas()
    tile.paste(inked(WALL_BRACKET), 3, -1)
    return tile


def ladder(top: bool) -> Canvas:
    tile = Canvas()
    for y in range(0, TILE, 8):
        tile.paste(sprite(LADDER_SECTION), 4, y)
    if top:
        tile.solid(tile.rect(4, 1, 24, 4), WOOD, 4, INK)
        tile.solid(mirrored(tile.rect(4, 1, 5, 6)), STEEL, 4, INK)
        tile.fill(mirrored(tile.rect(6, 3, 1, 2)), STEEL[1])
    return tile


def bridge(left_end: bool, right_end: bool) -> Canvas:
    tile = Canvas()
    sag = 5.5 + 3 * np.abs(np.sin(tile.x * math.pi / 16))
    tile.fill(np.abs(tile.y - sag - 0.5) < 1.5, INK)
    tile.shade(np.abs(tile.y - sag) < 0.9, WOOD, 3 + choose((tile.x + tile.y) % 3 < 2, 1.5))
    for x in range(0, TILE, 8):
        tile.paste(sprite(PLANK), x, 0)
    for x in (-1, 15, 31):
        tile.paste(sprite("lk kj lk ji kj ih oo"), x, 0)
    if left_end:
        tile.paste(sprite(BRIDGE_POST))
    if right_end:
        tile.paste(sprite(BRIDGE_POST).flipped(), TILE - 6, 0)
    return tile


def walkways() -> list[Canvas]:
    ends = ((True, False), (False, False), (False, True), (True, True))
    return [ladder(top=False), ladder(top=True), *(bridge(*pair) for pair in ends)]


def water(frame: int, surface: bool) -> Canvas:
    """Foam on clear shallows, which darken to the one tone of the deep within the first tile."""
    tile = Canvas()
    phase, across = frame / 8 * math.tau, tile.x / TILE * math.tau
    crest = np.sin(across - phase)
    depth = tile.field(TILE)
    if surface:
        depth = tile.y - 5.5 - 1.2 * crest - 0.6 * np.sin(2 * across + phase)
    shallows = np.interp(depth, (0, 3, 7, 14, 24), (2.8, 2.1, 1.4, 0.7, 0))
    swell = np.sin(tile.y / 16 * math.tau + np.sin(across + phase) * 0.9)
    drift = np.sin(across + tile.y / TILE * math.tau - phase)
    tones = 1.5 + shallows + choose((swell > 0.9) & (drift > 0.1), 0.4)
    if surface:
        for i, (x, y) in enumerate(((7, 16), (25, 20), (20, 11))):
            length = 3.2 * math.sin(phase + i * 2.1)
            tones += choose(tile.rect(x - length, y, 2 * length, 1), 1.2)
    foam = depth < 1.6 - crest * 0.7
    tile.shade(depth > 0, DEEP_WATER, choose(foam, 5.5 - crest * 0.5, tones))
    tile.set_alpha(depth > 0, choose(foam, 255, 185))
    return tile


def torch(frame: int) -> Canvas:
    tile = Canvas()
    phase = frame / 4 * math.tau
    rise = (17 - tile.y) / (14 + 1.5 * math.cos(phase))
    sway = np.sin(rise * 6 - phase) * rise * 2
    girth = 5 * np.sin(rise.clip(0, 1) ** 0.55 * 2.75 + 0.39)
    heat = girth - np.abs(tile.x - 16 - sway)
    flame = (heat > 0) & (rise > 0) & (rise < 1)
    tile.shade(flame, FIRE, np.floor(1 + heat * 1.05 - rise * 0.8).clip(1, 5))
    tile.fill(tile.rect(*((20, 6), (21, 3), (11, 5), (12, 1))[frame], 1, 1), GOLD[3])
    tile.paste(inked(SCONCE), 11, 16)
    return tile


def warning_rune() -> Canvas:
    tile = Canvas()
    plate = tile.diamond(16, 16, 13)
    tile.fill(grow(plate, 3), RED[2], 60)
    tile.solid(plate, RED, 2, INK)
    tile.fill(shrink(plate, 3), RED[0])
    tile.fill(mirrored(tile.line(path("9.5,14.5 8.5,16 9.5,17.5"))), RED[2])
    mark = tile.polygon(path("13.6,9 18.4,9 17,19 15,19")) | rounded(tile.rect(14, 20, 4, 4))
    tile.shade(mark, GOLD, 5 - (tile.y - 9) / 8)
    return tile

"""The back walls, as tones 0 to 3 of a theme's ramp, and the dim trims that some have."""

from collections.abc import Sequence
from random import Random

import numpy as np

from .canvas import Canvas
from .light import Relief, choose, shadow
from .palette import BANKED_FIRE, OLD_GILT
from .patterns import TEXTURE, boulders, courses, masonry, mottle, noise
from .shapes import Field, Grid, Mask, grow, mirrored, path, rounded, shift, shrink


def _stonework(rng: Random, height: int, widths: Sequence[int]) -> Field:
    return masonry(courses(Grid(TEXTURE, TEXTURE), rng, height, widths), rng) * 0.4


def _recess(wall: Relief, opening: Mask, tones: Field | float) -> None:
    wall.put(opening, tones)
    wall.add(shadow(~opening, 5), -0.5)
    wall.add(shadow(~opening, 12), -0.3)


def _voussoirs(wall: Relief, x: float, y: float, radius: float, count: int, within: Mask) -> None:
    ring = wall.ring(x, y, radius, radius + 12) & within
    joints = (wall.angle(x, y) * count + 0.5) % 1 < count / (radius + 6) / 5.5
    wall.lift(ring & ~joints, 2.5)


def _pillar(wall: Relief, rng: Random, x: int, top: int, bottom: int) -> None:
    """A round column with a capital and a base; at x = 0 it wraps round the texture's side."""
    across = (wall.x - x + TEXTURE / 2) % TEXTURE - TEXTURE / 2
    shaft = (np.abs(across) < 11) & (wall.y > top) & (wall.y < bottom)
    wall.lift(shaft, 3 - np.abs(across + 4) / 9 + mottle(wall, rng) * 0.6, 1)
    wall.add(shaft & ((wall.y - top) % 32 < 1), -0.8)
    for y, half in ((top, 17), (top + 7, 14), (bottom - 13, 14), (bottom - 6, 17)):
        wall.lift((np.abs(across) < half) & (wall.y > y) & (wall.y < y + 6), 2.5 - across / 40)


def _cornice(wall: Relief, y: int) -> None:
    wall.lift(wall.rect(0, y + 6, TEXTURE, 5) & (wall.x % 16 < 8), 2)
    wall.lift(wall.rect(0, y, TEXTURE, 6) & (wall.x % 64 > 1), 2.5)


def arcade(rng: Random) -> Field:
    """Blind arches on columns, with a farther arch inside each."""
    wall = Relief(2 + _stonework(rng, 16, (32, 32, 48)), 0.5)
    far = _stonework(rng, 8, (16, 16, 24))
    for x in (64, 192):
        _recess(wall, wall.arch(x, 44, 50, 224), 1.5 + far)
        _recess(wall, wall.arch(x + 2, 104, 24, 224), 0.8 + far * 0.6)
        _voussoirs(wall, x, 94, 50, 24, wall.y < 96)
        wall.lift(wall.polygon(path("-8,27 8,27 5,48 -5,48", origin=(x, 0))), 2.7)
    for x in (0, 128):
        _pillar(wall, rng, x, 96, 224)
    _cornice(wall, 225)
    return wall.tones


def waterworks(rng: Random) -> Field:
    """A barred culvert under a broad vault, streaked with damp."""
    wall = Relief(2 + _stonework(rng, 16, (32, 48)), 0.5)
    _recess(wall, wall.arch(128, 24, 102, 232), 1.5 + _stonework(rng, 16, (16, 32)) * 0.8)
    _voussoirs(wall, 128, 126, 102, 40, wall.y < 128)
    for radius, tone in ((36, 1.3), (28, 0.9), (20, 0.4)):
        _recess(wall, wall.disc(128, 140, radius), tone)
    wall.lift(wall.disc(128, 140, 36) & ((wall.x + 2) % 16 < 3), 1.6)
    _voussoirs(wall, 128, 140, 36, 16, wall.everywhere)
    for x in (17, 239):
        _pillar(wall, rng, x, 128, 232)
    _cornice(wall, 233)
    wall.add(rounded(noise(wall, rng, 4, 64) + noise(wall, rng, 32, 64) > 0.8), -0.5)
    return wall.tones


def mine(rng: Random) -> Field:
    """Raw rock, a gallery running off into the dark, and the timbers that hold it up."""
    grid = Grid(TEXTURE, TEXTURE)
    wall = Relief(2 + masonry(boulders(grid, rng, 64, 26), rng, 2, 1.4) * 0.4, 0.5)
    far = masonry(boulders(grid, rng, 32, 16), rng) * 0.3
    ragged = noise(wall, rng, 16, 16) * 7
    for radius, tone in ((68, 1.5), (42, 0.9)):
        reach = np.hypot(wall.x - 128, np.minimum(wall.y - 168, 0) * 0.8)
        _recess(wall, (reach + ragged < radius) & (wall.y < 224), tone + far)
    upright, level = 2.5 + noise(wall, rng, 2, 32) * 0.45, 2.5 + noise(wall, rng, 32, 2) * 0.45
    wall.lift(mirrored(wall.rect(99, 142, 5, 82)) | wall.rect(94, 137, 68, 5), upright - 1.2)
    wall.lift(mirrored(wall.line(path("42,104 80,64"), 8)), 2.2)
    wall.lift(mirrored(wall.rect(32, 64, 14, 160)), upright, 2)
    wall.lift(wall.rect(18, 52, 220, 14), level, 2)
    wall.lift(wall.rect(0, 224, TEXTURE, 9) & (wall.x % 128 > 1), level - 0.3)
    bolts = mirrored(wall.disc(39, 59, 2.5) | wall.disc(39, 104, 2.5))
    return wall.tones + choose(bolts, 0.7, choose(shift(bolts, 1, 1), -1))


def _furnace_mouth(grid: Grid) -> Mask:
    return grid.arch(128, 150, 30, 204)


def boiler_house(rng: Random) -> Field:
    """Sooty brickwork between riveted girders, with pipes and a furnace under its flue."""
    wall = Relief(1.7 + _stonework(rng, 8, (16, 16, 24)) * 0.8, 0.5)
    wall.add(rounded(noise(wall, rng, 16, 64) + noise(wall, rng, 4, 16) * 0.4 > 0.5), -0.4)
    wall.lift(wall.rect(0, 44, TEXTURE, 10), 2.9 - np.abs(wall.y - 47) / 5)
    for x, half in ((44, 6), (60, 3), (208, 5)):
        curve = 3 - np.abs(wall.x - x + half / 2) / half
        wall.lift(np.abs(wall.x - x) < half, curve)
        wall.lift((np.abs(wall.x - x) < half + 2) & ((wall.y + x) % 64 < 4), curve + 0.3)
    hood = mirrored(wall.polygon(path("128,0 110,0 110,84 78,122 78,224 128,224")))
    wall.lift(hood, 2.3 - (wall.x - 128) / 90 + mottle(wall, rng) * 0.5, 2)
    for y in (24, 78, 122, 212):
        wall.lift(hood & wall.rect(0, y, TEXTURE, 7), 2.7)
        _rivets(wall, hood & wall.rect(0, y + 3, TEXTURE, 2) & ((wall.x + 5) % 8 < 2))
    wall.lift(wall.arch(128, 144, 36, 208), 2.9)
    _recess(wall, _furnace_mouth(wall), 0.8)
    wall.lift(mirrored(wall.rect(0, 0, 12, TEXTURE)), 2.4, 2)
    _rivets(wall, mirrored(wall.rect(5, 0, 2, TEXTURE)) & (wall.y % 16 < 2))
    wall.lift(wall.rect(0, 228, TEXTURE, 24), 1.6)
    lattice = np.abs(np.abs(wall.x % 32 - 16) - wall.y + 232) < 2.5
    wall.lift(wall.rect(0, 228, TEXTURE, 24) & (lattice | (np.abs(wall.y - 240) > 8)), 2.5)
    return wall.tones


def _rivets(wall: Relief, heads: Mask) -> None:
    wall.add(shadow(heads, 1), -1)
    wall.add(heads, 0.9)


def embers(wall: Canvas, rng: Random) -> None:
    """The banked fire behind the furnace's bars."""
    fire = shrink(_furnace_mouth(wall), 2) & ((wall.x + 2) % 8 > 3)
    wall.shade(fire, BANKED_FIRE, (wall.y - 160) / 14 + noise(wall, rng, 4, 8) * 0.7)


def temple(rng: Random) -> Field:
    """A stepped niche with a sun disc, between columns. A level band would look like a floor."""
    wall = Relief(2 + _stonework(rng, 32, (32, 64)) * 0.8, 0.5)
    aside = np.abs(wall.x - 128)
    for half, top, tone in ((84, 40, 1.6), (60, 64, 1.2)):
        stepped = (aside < np.minimum(half, 24 + (wall.y - top) // 12 * 12)) & (wall.y > top)
        wall.lift(grow(stepped, 5) & (wall.y < 224), tone + 1)
        _recess(wall, stepped & (wall.y < 224), tone + _stonework(rng, 16, (16, 32)) * 0.5)
    wall.lift(wall.star((128, 148), 12, 24, 40), 1.9)
    wall.lift(wall.disc(128, 148, 22), 2.3, 2)
    _pillar(wall, rng, 0, 0, TEXTURE)
    return wall.tones


def gilding(wall: Canvas, rng: Random) -> None:
    """What is left of the gold leaf on the sun disc."""
    eye = wall.disc(128, 162, 21) & wall.disc(128, 134, 21)
    sun = wall.ring(128, 148, 19, 21) | eye & ~shrink(eye, 2) | wall.disc(128, 148, 4)
    wall.shade(sun, OLD_GILT, 1 + noise(wall, rng, 16, 8))

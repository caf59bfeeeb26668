"""Solid walls: the seamless fills and the overlays that finish their open sides."""

from random import Random

import numpy as np

from .canvas import TILE, Canvas, textured
from .light import Relief, bevel, choose, shadow
from .palette import CELLAR, CISTERN, DIRT, FOUNDRY, INK, MOSS, QUARRY, SANCTUM, Ramp
from .patterns import (
    TEXTURE, boulders, courses, cracks, faces, masonry, meander, noise, per_stone, warped,
)
from .shapes import Field, Grid, rounded, shift, shrink

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


def ashlar(rng: Random) -> Canvas:
    grid = Grid(TEXTURE, TEXTURE)
    labels = courses(grid, rng, TILE, (32, 48, 48, 64), split=0.25)
    return textured(CELLAR, 5 + masonry(labels, rng) + cracks(grid, rng, 22))


def mossy_blocks(rng: Random) -> Canvas:
    grid = Grid(TEXTURE, TEXTURE)
    labels = courses(grid, rng, TILE, (32, 32, 48), split=0.3)
    tones = masonry(labels, rng, wear=3, cushion=1.1) + cracks(grid, rng, 12)
    wall = textured(CISTERN, 5 + tones)
    near_joint = np.mean([shift(~faces(labels), 0, step) for step in range(5)], axis=0) > 0
    growth = noise(grid, rng, 32, 32) + noise(grid, rng, 3, 8) * 0.5 + choose(near_joint, 0.4)
    moss = rounded(growth > 0.9)
    wall.shade(moss, MOSS, 1 + bevel(moss) * 0.6)
    return wall


def sandstone(rng: Random) -> Canvas:
    grid = Grid(TEXTURE, TEXTURE)
    labels = warped(courses(grid, rng, TILE, (32, 40, 48)), noise(grid, rng, 64, 32) * 9)
    facets = boulders(grid, rng, 26, 20) + labels * 7
    hewn = per_stone(facets, rng, (-0.5, 0, 0, 0.5)) + choose(~faces(facets), -0.3)
    tones = masonry(labels, rng, wear=3, cushion=1.2) + hewn + cracks(grid, rng, 16)
    return textured(QUARRY, 5 + tones)


def iron_plates(rng: Random) -> Canvas:
    grid = Grid(TEXTURE, TEXTURE)
    labels = courses(grid, rng, TILE, (32, 64, 64))
    face = faces(labels)
    wall = Relief(5 + masonry(labels, rng, wear=1, cushion=0.5))
    louvred = shrink(face, 8) & (per_stone(labels, rng, (0, 0, 0, 0, 1)) > 0)
    wall.cut(louvred & (grid.y % 4 < 2), 3.5)
    rivets = shrink(face, 2) & (np.abs(grid.y % TILE - 15) // 2 == 5) & ((grid.x + 5) % 8 < 2)
    wall.add(shadow(rivets, 1), -1.5)
    wall.add(rivets, 1.7)
    plates = textured(FOUNDRY, wall.tones)
    rust = rounded(noise(grid, rng, 32, 32) + noise(grid, rng, 3, 16) * 0.6 > 0.75) & face
    plates.shade(rust, DIRT, wall.tones * 0.8 - 1.8)
    return plates


def temple_blocks(rng: Random) -> Canvas:
    """Dressed stone. Some blocks are carved with the key pattern, a few with studs."""
    grid = Grid(TEXTURE, TEXTURE)
    labels = courses(grid, rng, TILE, (32, 64, 64))
    wall = Relief(5 + masonry(labels, rng, wear=1) + cracks(grid, rng, 8), 0.6)
    kind, panel = per_stone(labels, rng, (0, 0, 0, 1, 1, 2)), shrink(faces(labels), 5)
    wall.cut(panel & (kind > 0), 4.3)
    wall.put(shrink(panel, 2) & (kind == 1) & shift(meander(grid), 0, 6), 5.8)
    blocks = textured(SANCTUM, wall.tones)
    studs = np.abs(grid.x % 16 - 8) + np.abs(grid.y % TILE - 15)
    blocks.solid(rounded(shrink(panel, 2) & (studs < 5), 3) & (kind == 2), SANCTUM, 5.8)
    return blocks


def _side(tile: Canvas, depth: Field, ramp: Ramp, lit: bool, within: Field) -> None:
    """An outline and a bevel, translucent so that the joints of the fill show through."""
    bands = ((7, 200), (7, 110), (7, 45)) if lit else ((2, 190), (2, 130), (2, 60))
    for step, (tone, alpha) in enumerate(bands, 1):
        tile.fill((depth == step) & (within >= step), ramp[tone], alpha)


def _cap(ramp: Ramp, mossy: bool) -> Canvas:
    """The walkable top. It repeats every tile."""
    cap = Canvas()
    hem = "56678765567997655655678876556665" if mossy else "66666666666555666666666666666654"
    bottom = cap.field() + np.array([int(digit) for digit in hem])
    body = cap.y < bottom
    cap.fill(cap.y < bottom + 3, ramp[1], 70)
    cap.fill(cap.y < bottom + 1, ramp[1], 190)
    tones = choose(cap.y < 2, 1) - choose(cap.y > bottom - 3, 0.5) - choose(cap.y > bottom - 1, 1)
    if mossy:
        cap.shade(body, MOSS, 3 + tones + choose((cap.x % 8 < 3) & (cap.y // 1 == 2), 1))
    else:
        nicks = cap.rect(31, 2, 1, 4) | cap.rect(12, 3, 1, 2) | cap.rect(20, 1, 3, 1)
        cap.shade(body, ramp, 8 + tones - choose(nicks, 1.2))
    return cap


def edge(open_sides: int, ramp: Ramp, mossy: bool) -> Canvas:
    tile = Canvas()
    x, y = tile.x - 0.5, tile.y - 0.5
    north, east, south, west = (
        depth if open_sides & side else tile.field(TILE)
        for side, depth in ((NORTH, y), (EAST, TILE - 1 - x), (SOUTH, TILE - 1 - y), (WEST, x))
    )
    upright, level = np.minimum(east, west), np.minimum(north, south)
    for depth, lit, within in ((west, True, south), (east, False, south), (south, False, upright)):
        _side(tile, depth, ramp, lit, within)
    if open_sides & NORTH:
        tile.paste(_cap(ramp, mossy))
        tile.shade((east == 1) & (y < 5), MOSS if mossy else ramp, 2 if mossy else 6.5)
    # The top has no outline: it would open a dark gap under whoever stands there.
    tile.fill((upright == 0) | (south == 0) | (upright + level <= 2), INK)
    return tile


def inner_corner(open_sides: int, ramp: Ramp, mossy: bool) -> Canvas:
    """Turns the neighbours' edges round the corner between two sides."""
    tile = Canvas()
    across = tile.x - 0.5 if open_sides & WEST else TILE - 0.5 - tile.x
    down = tile.y - 0.5 if open_sides & NORTH else TILE - 0.5 - tile.y
    depth = np.maximum(across, down)
    _side(tile, depth, ramp, open_sides == NORTH | WEST, depth)
    if open_sides & NORTH:
        cap = _cap(ramp, mossy)
        cap.erase((across > 2) | (across + down > 6))
        tile.paste(cap)
    else:
        tile.fill(depth == 0, INK)
    return tile

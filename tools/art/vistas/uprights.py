"""What stands in the middle and near layers. Nothing has a level top to be taken for a floor."""

import numpy as np

from ..light import choose
from ..patterns import boulders, faces, per_stone
from ..shapes import Field, Grid, Mask, grow, shrink
from .layer import HEIGHT, WIDTH, Layer


def _round(layer: Layer, half: Field | float) -> Field:
    """Shades an upright cylinder."""
    result: Field = 0.55 - np.abs(layer.x / half + 0.45) * 0.85
    return result


def column(layer: Layer, x: int, y: int, half: int, tone: float, twisted: bool = False) -> None:
    """An endless column with a moulded collar at y and another half the layer below."""
    layer.at(x, y)
    aside = np.abs((layer.y + HEIGHT / 4) % (HEIGHT / 2) - HEIGHT / 4)
    width = half + choose(aside < 6, 7, choose(aside < 12, 4, choose(aside < 30, 1)))
    curve = np.arcsin((layer.x / half).clip(-1, 1))
    grooves = (curve * 10 + layer.y) % 24 < 3 if twisted else curve * half / 7 % 1 < 0.22
    grooves |= (layer.y % 48 < 1) & (not twisted)
    carving = (np.abs(aside - 15 - np.abs(layer.x % 12 - 6) * 1.6) < 1.5) | (aside % 6 < 1) & (
        (aside < 13) | (aside > 29)
    )
    detail = choose(np.where(aside < 31, carving, grooves), -0.5)
    layer.form(np.abs(layer.x) < width, tone + _round(layer, width) + detail)


def rib(layer: Layer, x: int, y: int, half: int, tone: float, point: float = 0.5) -> None:
    """A free-standing cusped arch that springs from x ± half; it is round when `point` is 0."""
    layer.at(x, y)
    offset = half * point
    reach = np.hypot(np.abs(layer.x) + offset, layer.y) - half - offset
    along = np.arctan2(-layer.y, np.abs(layer.x) + offset) * (half + offset)
    cusps = (reach > -22) & (np.hypot(along % 30 - 15, reach + 21) > 13.5)
    arch = (layer.y < 0) & (reach < 6) & ((reach > -7) | cusps)
    joints = (along % 15 < 1) & (reach > -5) | (np.abs(reach + 5) < 0.6)
    layer.form(arch, tone - choose(joints, 0.5))


def chain(layer: Layer, x: int, link: int, tone: float, top: int = 0, length: int = HEIGHT) -> None:
    """`link` must divide the layer's height for the chain to be endless."""
    layer.at(x, top + length // 2)
    down = layer.y % link - link / 2
    oval = np.hypot(layer.x, np.maximum(np.abs(down) - link * 0.14, 0)) / link
    edge_on = (np.abs(layer.x) < max(link / 14, 1)) & (np.abs(down) > link * 0.2)
    links = (oval < 0.25) & (oval > 0.1) | edge_on
    layer.paint(links & (np.abs(layer.y) < length / 2), tone + choose(layer.x < 0, 0.4))


def swag(layer: Layer, x: int, y: int, half: int, sag: int, tone: float, fringe: int = 0) -> None:
    """A rope between x ± half, with a fringe of weed of up to the given length."""
    layer.at(x, y)
    below = layer.y - sag * (1 - (layer.x / half) ** 2)
    hanging = (layer.noise(3, HEIGHT) + layer.noise(24, HEIGHT) + 0.4).clip(0, 2) * fringe / 2
    layer.paint((np.abs(layer.x) < half) & (below > -1.5) & (below < 1.5 + hanging), tone)


def lantern(layer: Layer, x: int, y: int, drop: int, tone: float) -> None:
    chain(layer, x, 8, tone, y, drop)
    layer.at(x, y + drop + 12)
    across = np.abs(layer.x)
    body = across < np.interp(layer.y, (-15, -6, -5, 8, 10, 17), (1, 10, 7, 6, 8, 0), 0, 0)
    layer.form(body, tone)
    layer.halo(30, 0.22)
    layer.shine((across > 1) & (across < 5) & (np.abs(layer.y - 1) < 6), 0.5)


def banner(layer: Layer, x: int, y: int, length: int, tone: float) -> None:
    layer.at(x, y)
    cloth = (np.abs(layer.x) < 15) & (layer.y > 0) & (layer.y < length - np.abs(layer.x) * 1.3)
    layer.form(cloth, tone + np.sin(layer.x * 0.5) * 0.3)
    sun = layer.star((0, length * 0.6), 8, 4, 9) & ~layer.disc(0, length * 0.6, 2.5)
    layer.shine(shrink(cloth, 2) & ~shrink(cloth, 3) | sun, 0.17)


def rock(layer: Layer, x: int, y: int, half: int, tone: float) -> None:
    """Dripstone that has grown together, with its waist at y."""
    layer.at(x, y)
    swell = 1 - np.cos(layer.y / HEIGHT * 2 * np.pi) * 0.6
    across = layer.x + layer.noise(WIDTH, 128) * 10
    width = half * swell + layer.noise(32, 32) * 5 + layer.noise(16, 8) * 1.5
    stones = np.tile(boulders(Grid(128, 256), layer.rng, 16, 52), (3, 4))
    facets = per_stone(stones, layer.rng, (-0.3, 0, 0.3)) - choose(~faces(stones), 0.4)
    layer.form(np.abs(across) < width, tone + facets - across / half / swell * 0.4)


def truss(layer: Layer, x: int, half: int, beam: int, tone: float) -> None:
    """A cross-braced tower; four times `half` must divide the layer's height."""
    layer.at(x, 0)
    across = np.abs(layer.x)
    zigzag = np.abs(layer.y % (half * 4) - half * 2) - half
    layer.form((np.abs(across - np.abs(zigzag)) < beam * 0.7) & (across < half), tone - 0.3)
    bolts = np.hypot(across - half, layer.y % 16 - 8) < 1.2
    layer.form(np.abs(across - half) < beam * 0.8, tone + choose(bolts, 0.7))


def pipe(layer: Layer, x: int, y: int, half: int, tone: float, jog: int = 0) -> None:
    """An endless flanged pipe that steps aside by `jog` px for a stretch round y."""
    layer.at(x, y)
    bend = (128 - np.abs(layer.y)).clip(0, abs(jog) * 1.5)
    layer.x = layer.x - np.sign(jog) * bend / 1.5
    slanted = (bend > 0) & (bend < abs(jog) * 1.5)
    flange = (np.abs(layer.y % 96 - 48) < 4) & ~slanted
    width = half * choose(slanted, 1.2, 1) + choose(flange, 3)
    seam = choose(flange & (np.abs(layer.y % 96 - 47) < 1), -0.6, choose(flange, 0.3))
    layer.form(np.abs(layer.x) < width, tone + _round(layer, width) + seam)


def wheel(layer: Layer, x: int, y: int, radius: int, tone: float, teeth: int) -> None:
    layer.at(x, y)
    reach, turn = layer.distance(0, 0), layer.angle(0, 0)
    spokes = np.abs(turn * 8 % 1 - 0.5) * reach < radius / 18 + 1
    rim = (reach > radius * 0.78) | (np.abs(reach - radius * 0.45) < 1.5) | (reach < radius * 0.22)
    shape: Mask = (spokes | rim) & (reach < radius + choose(turn * teeth % 1 > 0.5, 7))
    grooves = (np.abs(reach - radius * 0.89) < 0.6) | (reach < radius * 0.09)
    layer.form(shape, tone - choose(grooves, 0.5))


def ladle(layer: Layer, x: int, y: int, tone: float, molten: bool) -> None:
    """A bucket on a bail, for a chain that runs through x."""
    layer.at(x, y)
    bail = np.abs(np.abs(layer.x) - (layer.y + 34) * 0.62) < 1.6
    layer.paint(bail & (layer.y > -34) & (layer.y < 2), tone)
    bowl = layer.ellipse(0, 0, 22, 34) & (layer.y > 0) & (layer.y < 30)
    mouth = layer.ellipse(0, 0, 20, 4)
    hoops = choose(np.abs(layer.y + (layer.x / 10) ** 2 - 15) < 2, 0.5)
    layer.form(bowl | grow(mouth, 2), tone + _round(layer, 22) + hoops)
    layer.paint(mouth, tone - 1)
    if molten:
        layer.shine(mouth, 0.45)
        layer.shine(layer.y < 0, (1 - layer.distance(0, 0) / 40) * 0.3)

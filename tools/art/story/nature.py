"""Rock, masonry, rubble, clouds, water and other scenery that the pictures share."""

from collections.abc import Sequence

import numpy as np

from ..horizons.painting import edge
from ..light import choose
from ..palette import GOLD, INK, PALE, Colour, Ramp
from ..patterns import courses, masonry
from ..shapes import Field, Mask, polar, union
from .scene import Scene, border


def crags(s: Scene, width: int, height: int) -> Field:
    """Tone offsets for rock that has split into facets of about the given size."""
    u, v = (s.x + s.y * 0.2) / width + s.rough(14, 14) * 0.08, s.y / height
    table = np.array([s.rng.random() for _ in range(3 * 61 * 61)]).reshape(3, 61, 61)
    nearest, stone, tones = s.field(9), s.field(), s.field()
    for i in range(9):
        column, row = np.floor(u) + i % 3 - 1, np.floor(v) + i // 3 - 1
        jx, jy, own = table[:, column.astype(int) % 61, row.astype(int) % 61]
        dx, dy = u - column - jx, v - row - jy
        distance = abs(dx) * 0.5 + abs(dy) * 0.5 + np.hypot(dx, dy)
        closer = distance < nearest
        facet = choose(dy + dx * 0.4 < -0.2, 0.5, choose(dx + dy * 0.7 > 0.25, -0.5))
        tones = choose(closer, own * 0.8 - 0.4 + facet, tones)
        stone, nearest = choose(closer, own, stone), np.minimum(distance, nearest)
    below, beside = (np.diff(stone, axis=axis, append=stone.take([-1], axis)) for axis in (0, 1))
    joints = (below != 0) | (beside != 0)
    return choose(joints, -1.2, tones + choose(np.roll(joints, 1, 0), 0.5))


def bricks(s: Scene, height: int) -> Field:
    return masonry(courses(s, s.rng, height, (height * 2, height * 3 // 2)), s.rng, 1)


def cliff(s: Scene, mask: Mask, ramp: Ramp, tone: Field | float, size: int = 22) -> None:
    lip = choose(edge(mask, 0, -2), 1.5) + choose(edge(mask, -1, 0), 0.7)
    s.shade(mask, ramp, tone + crags(s, size, size * 2 // 3) * 0.8 + lip)


def chunk(s: Scene, x: float, y: float, size: float, ramp: Ramp, tone: float) -> None:
    """A broken stone with a lit top and a shaded side."""
    v = s.at(x, y, size * 1.5, 1, s.rng.uniform(-35, 35))
    corners = [polar((0, 0), size * s.rng.uniform(0.8, 1.2), turn + s.rng.uniform(-0.03, 0.03))
               for turn in (0.1, 0.27, 0.41, 0.59, 0.74, 0.91)]
    top, side = v.y < -size * 0.22, v.x > size * 0.3
    tones = tone + choose(top, 0.9, choose(side, -0.8)) + choose(v.rough(5, 4) > 0.55, -0.5)
    v.part(v.polygon([(px, py * 0.8) for px, py in corners]), ramp, tones)


def rubble(s: Scene, top: str, ramps: Sequence[Ramp], size: float, light: float = 0.55) -> None:
    """A heap under the line `top`. `light` is the tone at its crest, as a share of each ramp."""
    line = s.skyline(top)
    s.shade(s.y > line + size * 0.4, ramps[0], 0.3)
    for depth in np.arange(size * 0.6, s.height - line.min() + size, size * 0.9):
        x = s.rng.uniform(0, size)
        while x < s.width:
            y, ramp = line[0, int(x)] + depth + s.rng.uniform(-2, 3), s.rng.choice(ramps)
            radius = size * s.rng.choice((0.5, 0.7, 0.9, 1, 1.35))
            if y < s.height + radius:
                share = light - depth / 190 + s.rng.uniform(-0.07, 0.07)
                chunk(s, x, y, radius, ramp, share * (len(ramp) - 1))
            x += radius * 1.7


def clouds(s: Scene, top: str, radius: float, ramp: Ramp, tone: float, floor: float = 999) -> None:
    """A bank of puffs along the line `top`, which fills down to `floor`."""
    line, left, right = s.skyline(top), *(float(top.split()[i].split(",")[0]) for i in (0, -1))
    span = (s.x > left) & (s.x < right) & (s.y < floor)
    s.shade(span & (s.y > line + radius * 0.6), ramp, tone - 0.5)
    for row in range(2):
        places = [float(x) for x in np.arange(left, right + 1, radius * 0.9)]
        s.rng.shuffle(places)
        for x in places:
            size = radius * s.rng.uniform(0.55, 1.15)
            y = line[0, int(np.clip(x, 0, s.width - 1))] + radius * (row * 0.7
                                                                     + s.rng.uniform(0.4, 0.8))
            v = s.at(x + s.rng.uniform(-3, 3), y, size * 1.7)
            puff = v.ellipse(0, 0, size * 1.25, size * 0.75) | union(
                v.disc(dx * size, dy * size, size * s.rng.uniform(0.3, 0.45))
                for dx, dy in ((-1.05, -0.05), (-0.55, -0.45), (0.2, -0.5), (0.9, -0.15)))
            crest = edge(puff, -1, -max(round(size * 0.3), 1))
            tones = tone - row * 0.3 + choose(crest, 0.8) - choose(v.y > size * 0.15, 0.5)
            v.shade(puff & (v.y + y < floor), ramp, tones.clip(tone - 0.5))


def smoke(s: Scene, x: float, y: float, length: int, ramp: Ramp, tone: float) -> None:
    """A plume that bends to the right and thins out."""
    for step in range(0, length * 2, 3):
        size = 2 + step * 0.11 + s.rng.uniform(0, 1.5)
        v = s.at(x + step**1.6 * 0.045 + s.rng.uniform(-2, 2),
                 y - step * 0.6 + s.rng.uniform(-2, 2), size + 1)
        v.tint(choose(v.disc(0, 0, size), 0.62 - step / length * 0.29), ramp[round(tone)])


def stars(s: Scene, within: Mask, count: int, colour: Colour = PALE[5]) -> None:
    """Points of light, every twelfth with rays. Also serves for motes and embers."""
    rows, columns = np.nonzero(within)
    amount = s.field()
    for i in range(count):
        pick = s.rng.randrange(len(rows))
        y, x = rows[pick], columns[pick]
        if i % 12 == 0:
            amount[y, x - 2:x + 3] = amount[y - 2:y + 3, x] = 0.45
        amount[y, x] = s.rng.uniform(0.25, 0.9) if i % 12 else 1
    s.tint(amount, colour)


def twinkle(s: Scene, x: int, y: int, size: float, colour: Colour = GOLD[5]) -> None:
    v = s.at(x + 0.5, y + 0.5, size)
    v.fill(v.star((0, 0), 4, size * 0.22, size), colour)


def bird(s: Scene, colour: Colour) -> None:
    s.fill(s.stroke("-3,-1.5 -1,-1.5 0.5,0.5 2,-1.5 4,-1.5"), colour)


def water(s: Scene, level: int, within: Mask, ramp: Ramp, tone: float) -> None:
    """Mirrors what is painted above `level`, with ripples."""
    rows, columns = np.indices((s.height, s.width))
    sway = np.rint(s.rough(24, 2) * (1.5 + (rows - level) / 12)).astype(int)
    mirror = s.pixels[(2 * level - rows - 1).clip(0, s.height - 1),
                      (columns + sway).clip(0, s.width - 1)]
    wet = within & (s.y > level)
    s.pixels[wet] = mirror[wet]
    s.tint(choose(wet, 0.42 + (s.y - level) / 150), ramp[round(tone)])
    s.glow(choose(wet & ((s.rough(15, 1) > 0.72) | (rows == level)), 0.3), ramp[-1])


def stalactites(s: Scene, top: str, length: float, ramp: Ramp, tone: float) -> None:
    line = s.skyline(top) + s.rough(20) * 4
    teeth = s.field()
    for x in range(0, s.width, 9):
        reach = length * s.rng.random() ** 2.5
        teeth = np.maximum(teeth, reach - abs(s.x - x - s.rng.uniform(0, 6)) * (2 + reach / 9))
    roof = s.y < line + teeth
    s.shade(roof, ramp, tone + crags(s, 14, 26) * 0.4 + choose(edge(roof, 2, 1), 1))


def vault(s: Scene, ramp: Ramp, tone: float, period: int, top: int, offset: int = 0) -> Mask:
    """A wall of pointed arches on columns. Returns the openings, which it leaves unpainted."""
    across, radius = abs((s.x - offset) % period - period / 2), period * 0.39
    spring = top + radius * 1.35
    reach = np.hypot(across + radius * 0.4, (s.y - spring).clip(None, 0)) - radius * 1.4
    rib = period * 0.07
    s.shade(reach > 0, ramp, tone + bricks(s, max(period // 14, 4)) * 0.4)
    joints = (np.arctan2(spring - s.y, across + radius * 0.4) * 7 % 1 < 0.1) & (s.y < spring)
    s.shade((reach > 0) & (reach < rib), ramp, tone + 1 - choose(joints | (reach > rib - 1), 1.5))
    shaft = ((s.x - offset + period / 2) % period - period / 2) / (period / 2 - radius)
    s.shade((abs(shaft) < 1) & (s.y > spring), ramp,
            tone + 0.7 - abs(shaft + 0.4) * 1.3 - choose(s.y % (period // 5) < 1, 0.7))
    s.solid((abs(shaft) < 1.25) & (abs(s.y - spring) < rib / 2), ramp, tone + 0.8)
    openings: Mask = reach <= 0
    return openings


def chain(s: Scene, x: float, bottom: float, ramp: Ramp, tone: float) -> None:
    along = (s.y - bottom) % 8
    links = (abs(s.x - x) < choose(along < 5, 2, 1)) & (s.y < bottom)
    s.fill(border(links), INK)
    s.shade(links, ramp, tone + choose(s.x < x, 0.8)
            - choose((abs(s.x - x) < 1) & (abs(along - 2.5) < 1.2), 3))

"""Seamless, seeded patterns: smooth noise, courses of masonry, rock and cracks."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from .light import bevel, choose, dome
from .shapes import Field, Grid, Mask, Point, polar, rounded, shift, union

Labels = NDArray[np.int64]  # for each pixel, the number of the stone that it belongs to
TEXTURE = 256  # px, the side of every seamless texture


def noise(grid: Grid, rng: Random, cell_width: int, cell_height: int) -> Field:
    """Smooth noise from -1 to 1 with features of about the given size."""
    rows, columns = max(grid.height // cell_height, 1), max(grid.width // cell_width, 1)
    values: Field = np.array([[rng.uniform(-1, 1) for _ in range(columns)] for _ in range(rows)])
    for size in (grid.height, grid.width):
        count = len(values)
        part, whole = np.modf(np.arange(size) * count / size)
        index, ease = whole.astype(int), (part * part * (3 - 2 * part))[:, None]
        values = (values[index] * (1 - ease) + values[(index + 1) % count] * ease).T
    return values


def mottle(grid: Grid, rng: Random, size: int = 8) -> Field:
    """Sparse patches half a tone lighter or darker: wear that reads as clusters, not as specks."""
    value = noise(grid, rng, size * 2, size) + 0.5 * noise(grid, rng, size // 2, size // 2)
    return choose(rounded(value > 0.55), 0.5) - choose(rounded(value < -0.55), 0.5)


def courses(
    grid: Grid, rng: Random, height: int, widths: Sequence[int], split: float = 0
) -> Labels:
    """Rows of stones; `split` is the share of them that are laid as two thin ones."""
    labels = np.zeros((grid.height, grid.width), np.int64)
    narrowest, stone = min(widths), 0
    for row, top in enumerate(range(0, grid.height, height)):
        x = 0
        while x < grid.width:
            width = rng.choice(widths)
            if grid.width - x - width < narrowest:
                width = grid.width - x
            stone += 2
            labels[top:top + height, x:x + width] = stone
            if rng.random() < split:
                labels[top:top + height // 2, x:x + width] = stone + 1
            x += width
        stagger = row % 2 * narrowest // 2 + rng.randrange(8) * narrowest
        labels[top:top + height] = np.roll(labels[top:top + height], stagger, 1)
    return labels


def boulders(grid: Grid, rng: Random, width: int, height: int) -> Labels:
    """Irregular cells of about the given size."""
    distances = []
    for top in range(0, grid.height, height):
        for left in range(0, grid.width, width):
            x, y = left + rng.uniform(0, width), top + rng.uniform(0, height)
            dx = (grid.x - x + grid.width / 2) % grid.width - grid.width / 2
            dy = (grid.y - y + grid.height / 2) % grid.height - grid.height / 2
            distances.append(np.hypot(dx / width, dy / height))
    labels: Labels = np.argmin(distances, axis=0)
    return labels


def warped(labels: Labels, sideways: Field) -> Labels:
    """Pushes the upright joints about and leaves the beds level."""
    rows, columns = np.indices(labels.shape)
    result: Labels = labels[rows, (columns + np.rint(sideways).astype(int)) % labels.shape[1]]
    return result


def faces(labels: Labels) -> Mask:
    """Everything but the one-pixel joints between the stones."""
    result: Mask = (labels == np.roll(labels, -1, 0)) & (labels == np.roll(labels, -1, 1))
    return result


def per_stone(labels: Labels, rng: Random, tones: Sequence[float]) -> Field:
    result: Field = np.array([rng.choice(tones) for _ in range(labels.max() + 1)], float)[labels]
    return result


def masonry(labels: Labels, rng: Random, wear: int = 2, cushion: float = 0.8) -> Field:
    """Tone offsets for chipped stones with lit edges and dark joints."""
    grid = Grid(labels.shape[1], labels.shape[0])
    face = faces(labels)
    chips = union(shift(~face, step, step) for step in (-1, 1)) & (noise(grid, rng, 5, 4) > 0.5)
    face = rounded(face & ~chips, wear)
    volume = np.mean([_cushioned(face, labels, reach) for reach in (2, 4, 7)], axis=0)
    tones = per_stone(labels, rng, (-0.5, 0, 0, 0, 0.5)) + mottle(grid, rng)
    return choose(face, tones + bevel(face) * 0.7 + volume * cushion + dome(face, 1) * 0.3, -2.2)


def _cushioned(face: Mask, labels: Labels, reach: int) -> Field:
    lit, dark = (labels != np.roll(labels, (step, step // 2), (0, 1)) for step in (reach, -reach))
    return choose(face & lit, 1) - choose(face & dark, 1)


def wander(rng: Random, start: Point, turns: float, steps: int, stride: float) -> list[Point]:
    """A crooked path that keeps roughly to one heading, for cracks and roots."""
    points = [start]
    for _ in range(steps):
        points.append(polar(points[-1], stride, turns + rng.uniform(-0.13, 0.13)))
    return points


def scatter(grid: Grid, rng: Random, stamps: Sequence[Mask]) -> Mask:
    """Moves each mask to a random place, wrapping round the sides."""
    return union(shift(s, rng.randrange(grid.width), rng.randrange(grid.height)) for s in stamps)


def sites(grid: Grid, rng: Random, count: int, jitter: float) -> list[Point]:
    """`count` staggered rows of `count` points, each astray by up to `jitter` of their spacing."""
    return [
        ((column + row % 2 / 2 + rng.uniform(-jitter, jitter)) * grid.width / count,
         (row + rng.uniform(-jitter, jitter)) * grid.height / count)
        for row in range(count) for column in range(count)
    ]


def cracks(grid: Grid, rng: Random, count: int) -> Field:
    """Tone offsets for short cracks with a lit lower lip."""
    paths = [
        wander(rng, (24, 24), rng.uniform(0.1, 0.4), rng.randint(2, 4), 4) for _ in range(count)
    ]
    lines = scatter(grid, rng, [grid.line(points, 1.1) for points in paths])
    return choose(lines, -1, choose(shift(lines, 1, 0), 0.5))


def meander(grid: Grid) -> Mask:
    """The key pattern, in rows 16 px high that repeat every 16 px."""
    rows = "........ #######. #.....#. #.###.#. #.#...#. #.#####. #....... ########"
    key = np.array([[mark == "#" for mark in row] for row in rows.split()])
    result: Mask = key[(grid.y // 2 % 8).astype(int), (grid.x // 2 % 8).astype(int)]
    return result

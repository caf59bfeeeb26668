"""Crumbly red clay with roots and pebbles, which is warmer than any wall."""

from random import Random

from ..canvas import Canvas, textured
from ..light import dome, shadow
from ..palette import CLAY, HEMP, PALE
from ..patterns import TEXTURE, boulders, masonry, noise, scatter, wander
from ..shapes import Grid, rounded


def fill(rng: Random) -> Canvas:
    grid = Grid(TEXTURE, TEXTURE)
    clods = masonry(boulders(grid, rng, 16, 16), rng, wear=3)
    clods *= 0.2 + noise(grid, rng, 32, 32) * 0.2
    crumbs = noise(grid, rng, 3, 2) * 0.4
    earth = textured(CLAY, 2.7 + clods + crumbs + noise(grid, rng, 128, 16) * 0.5)
    paths = [wander(rng, (64, 64), rng.uniform(0.05, 0.45), 8, 5) for _ in range(11)]
    roots = scatter(grid, rng, [
        grid.line(root, 1.2) | grid.line(root[:5], 2.4)
        | grid.line(wander(rng, root[3], 0.25, 3, 4))
        for root in paths
    ])
    earth.fill(shadow(roots, 1), CLAY[1])
    earth.shade(roots, HEMP, 3.2 + dome(roots, 1))
    for count, size, ramp, tone in ((90, 2.2, CLAY, 4), (26, 3.6, CLAY, 4), (16, 5, PALE, 2)):
        stones = rounded(scatter(grid, rng, [
            grid.ellipse(16, 16, size * rng.uniform(0.9, 1.4), size * rng.uniform(0.7, 1))
            for _ in range(count)
        ]))
        earth.fill(shadow(stones, 1), CLAY[1])
        earth.shade(stones, ramp, tone + dome(stones, 2))
    return earth

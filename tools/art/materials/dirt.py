"""Earth with clods, roots and pebbles."""

from random import Random

from ..canvas import Canvas, textured
from ..light import dome, shadow
from ..palette import DIRT, PALE, WOOD
from ..patterns import TEXTURE, boulders, masonry, noise, scatter, wander
from ..shapes import Grid, rounded


def fill(rng: Random) -> Canvas:
    grid = Grid(TEXTURE, TEXTURE)
    clods = masonry(boulders(grid, rng, 20, 16), rng, wear=3)
    clods *= 0.35 + noise(grid, rng, 32, 32) * 0.25
    earth = textured(DIRT, 2.6 + clods + noise(grid, rng, 128, 32) * 0.5)
    paths = [wander(rng, (64, 64), rng.uniform(0.05, 0.45), 8, 5) for _ in range(11)]
    roots = scatter(grid, rng, [
        grid.line(root, 1.2) | grid.line(root[:5], 2.4)
        | grid.line(wander(rng, root[3], 0.25, 3, 4))
        for root in paths
    ])
    earth.fill(shadow(roots, 1), DIRT[1])
    earth.shade(roots, WOOD, 2.6 + dome(roots, 1))
    for count, size, ramp, tone in ((90, 2.2, DIRT, 4), (26, 3.6, DIRT, 4), (16, 5, PALE, 0.9)):
        stones = rounded(scatter(grid, rng, [
            grid.ellipse(16, 16, size * rng.uniform(0.9, 1.4), size * rng.uniform(0.7, 1))
            for _ in range(count)
        ]))
        earth.fill(shadow(stones, 1), DIRT[1])
        earth.shade(stones, ramp, tone + dome(stones, 2))
    return earth

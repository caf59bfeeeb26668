"""Dense overgrowth: rounded clumps of leaves, with twigs and berries between them."""

from random import Random

from ..canvas import Canvas, sprite, textured
from ..light import choose, shadow
from ..palette import CISTERN, GOLD, MOSS, WOOD
from ..patterns import TEXTURE, noise, scatter, sites, wander
from ..shapes import Grid, polar

GREENS = (CISTERN[1], *MOSS, GOLD[4])
BERRIES = "Rr.... rqGRr. .GGrqG .Rr.GG .rqG.. ..GG.."
BLOSSOM = ".l.. lDkG .kG. ..G."


def _leaf(turn: float, tone: float) -> Canvas:
    leaf = Canvas(14, 14)
    stem, tip = polar((7, 7), -4, turn), polar((7, 7), 5, turn)
    left, right = (polar((7, 7), 2.8, turn + side) for side in (-0.28, 0.28))
    blade = leaf.polygon([stem, left, tip, right]) | leaf.disc(*polar((7, 7), -0.7, turn), 2.5)
    upper = leaf.polygon([stem, polar((7, 7), 6, turn + (0.25 if tip[0] < 7 else -0.25)), tip])
    leaf.shade(shadow(blade, 1), GREENS, min(tone - 1.5, 1.5))
    leaf.shade(blade, GREENS, tone + choose(upper, 0.7))
    return leaf


def fill(rng: Random) -> Canvas:
    grid = Grid(TEXTURE, TEXTURE)
    hedge = textured(GREENS, 0.5 + noise(grid, rng, 4, 4) * 0.6)
    for x, y in sites(grid, rng, 36, 0.5):
        hedge.stamp(_leaf(rng.random(), 1.3), x, y)
    twigs = [grid.line(wander(rng, (32, 32), rng.uniform(0.1, 0.4), 4, 6), 1.8) for _ in range(40)]
    hedge.fill(scatter(grid, rng, twigs), WOOD[1])
    clumps = sites(grid, rng, 12, 0.3)
    rng.shuffle(clumps)
    for centre in clumps:
        base, size = rng.uniform(2.5, 3.3), rng.uniform(0.8, 1.1)
        for reach, count in ((9.5, 11), (5, 6), (1, 2)):
            for turn in ((i + rng.random() * 0.7) / count for i in range(count)):
                dx, dy = polar((0, 0), reach * size, turn)
                tone = base + (9 - reach) * 0.1 - (dx * 0.5 + dy) * 0.085
                hedge.stamp(_leaf(turn + rng.uniform(-0.08, 0.08), tone),
                            centre[0] + dx, centre[1] + dy)
    for x, y in sites(grid, rng, 5, 0.5):
        hedge.stamp(sprite(rng.choice((BERRIES, BLOSSOM))), x, y)
    return hedge

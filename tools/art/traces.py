"""Decals that things leave behind them: prints, tracks, spills and torn leaves."""

from collections.abc import Callable
from random import Random

from .canvas import Canvas
from .decals import CENTRE
from .light import bevel, choose
from .palette import DIRT, GOLD, INK, MOSS, WATER
from .patterns import noise
from .shapes import Grid, Mask, grow, path, polar, rounded, shrink


def sole() -> Mask:
    grid = Grid(32, 32)
    heel = (grid.ellipse(7, 16, 6, 5.6) | grid.rect(7, 11, 3, 10)) & (grid.x < 10)
    waist = grid.polygon(path("12,12 20,9 20,23 16,20 12,19"))
    return heel | waist | grid.ellipse(22, 16, 9.2, 7.2)


def tread() -> Mask:
    """The parts of the sole that press deepest."""
    grid = Grid(32, 32)
    return sole() & ((grid.x + abs(grid.y - 16) * 0.5) % 5 < 3.4)


def lugs() -> Mask:
    """A track's chevrons, which keep clear of the sides so that its relief can too."""
    grid = Grid(32, 32)
    across = abs(grid.y - 16)
    along = grid.x % 8 + across // 2
    return (across < 6) & (along > 3) & (along < 7)


def footprint() -> Canvas:
    mark = Canvas()
    mark.fill(sole(), DIRT[0], 130)
    mark.fill(tread(), INK, 240)
    return mark


def wet_print() -> Canvas:
    mark = Canvas()
    mark.fill(sole(), WATER[0], 150)
    mark.shade(tread(), (INK, *WATER), 0.9 + bevel(tread()) * 0.4)
    return mark


def track() -> Canvas:
    mark = Canvas()
    mark.fill(mark.rect(0, 10, 32, 12), DIRT[0], 100)
    mark.fill(lugs(), INK, 240)
    return mark


def gold_dust() -> Canvas:
    """A few dull grains. It lies where a chest was emptied, so it must not look like treasure."""
    mark, rng = Canvas(), Random("gold dust")
    density = 1 - mark.distance(*CENTRE) / 13 + noise(mark, rng, 5, 5) * 0.2
    dust = (density * 0.55 + noise(mark, rng, 1, 1) > 0.95) & mark.disc(*CENTRE, 13)
    mark.shade(dust, GOLD, 1 + noise(mark, rng, 2, 2) * 0.6)
    mark.shade(mark.rect(13, 14, 2, 1) | mark.rect(20, 19, 1, 1), GOLD, 3)
    return mark


def hole_leaf() -> Canvas:
    mark, rng = Canvas(), Random("hole leaf")
    mark.fill(mark.disc(*CENTRE, 12), MOSS[0])
    mark.fill(mark.star(CENTRE, 7, 8.5, 12), INK)
    for turn in ((i + rng.uniform(-0.2, 0.2)) / 9 for i in range(9)):
        corners = ((15, -0.05), (14, 0.025), (rng.uniform(6, 9), 0.06), (9.5, -0.025))
        lean = rng.choice((-1, 1))
        leaf = mark.polygon([polar(CENTRE, reach, turn + aside * lean) for reach, aside in corners])
        mark.solid(leaf, (*MOSS, GOLD[4]), 3.6, MOSS[0])
    return mark


def splash() -> Canvas:
    mark, rng = Canvas(), Random("splash")
    wet = rounded(mark.distance(16, 13) < 8 + noise(mark, rng, 4, 4) * 2.5)
    for x, y in path("4,9 10,3.5 21,3 27,8 28,16 5,17"):
        wet |= mark.line([(16, 13), (x, y)], 2) & mark.disc(16, 13, 10.5) | mark.disc(x, y, 1.7)
    for x, end in ((11, 24), (19, 28), (23, 21)):
        wet |= mark.rect(x - 1, 13, 2, end - 13) | mark.disc(x, end, 1.7)
    mark.fill(grow(wet), WATER[0], 90)
    mark.shade(wet, WATER, 0.6 + bevel(wet) * 0.7 - choose(shrink(wet, 3), 0.5))
    return mark


DECALS: tuple[tuple[str, Callable[[], Canvas]], ...] = tuple(
    (draw.__name__, draw) for draw in (footprint, wet_print, track, gold_dust, hole_leaf, splash)
)

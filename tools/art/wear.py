"""Seamless overlays that show how damaged a block is.

A scar is drawn from the same seed at each age, so that it grows instead of moving.
"""

from collections.abc import Callable
from random import Random

from .canvas import Canvas, grid_sheet
from .light import dome, shadow
from .palette import DIRT, INK, PALE, STEEL, WATER, WHITE, WOOD
from .patterns import noise, wander
from .shapes import Mask, grow, polar, rounded, shift, shrink, union

Scar = Callable[[Random, int], Canvas]
SIDE = 128
SCAR = 64  # px, the side of one scar's picture
CENTRE = (32, 32)


def _fissure(scar: Canvas, rng: Random, age: int, arms: int, steps: int) -> Mask:
    turn = rng.random()
    lines = []
    for i in range(arms):
        heading = turn + i / arms + rng.uniform(-0.06, 0.06)
        arm = wander(rng, CENTRE, heading, 6, rng.uniform(3.2, 4.2))
        twig = wander(rng, arm[2], heading + rng.choice((-0.17, 0.17)), 2, 3)
        lines += [scar.line(arm[:steps + 1 + age], 1.1), scar.line(twig[:age + 1], 1.1)]
        lines.append(scar.line(arm[:age + 1], 1.4 + min(age, 1.3) * 0.8))
    return union(lines)


def _crack(rng: Random, age: int) -> Canvas:
    scar = Canvas(SCAR, SCAR)
    gap = _fissure(scar, rng, age, 3, 3)
    scar.fill(shadow(gap, 1), PALE[5], 190)
    scar.fill(gap, PALE[0])
    scar.fill(gap & shift(gap, -1, -1) & scar.disc(*CENTRE, 2 + age * 3), DIRT[0])
    return scar


def _split(rng: Random, age: int) -> Canvas:
    scar = Canvas(SCAR, SCAR)
    reach, slope = rng.uniform(10, 13) + age * 3, rng.uniform(-0.25, 0.25)
    along = scar.x - 32
    steps = (noise(scar, rng, 5, SCAR) * 1.6).round()
    across = scar.y - 32 - along * slope - steps
    gap = abs(across) < (1 - abs(along) / reach) * (1.1 + age * 0.55) + 0.3
    gap &= abs(along) < reach
    for grown in (1, 2):
        side = rng.choice((-1, 1))
        tip = (32 + side * rng.uniform(7, 11), 32 + (-1) ** grown * rng.uniform(4, 6))
        if age >= grown:
            gap |= scar.line([CENTRE, (32 + side * 3, tip[1]), tip], 1.2)
    scar.fill(shift(gap, 0, -1), WOOD[1], 150)
    scar.fill(shift(gap, 0, 1), WOOD[5])
    scar.fill(gap, WOOD[0])
    scar.fill(shrink(gap), INK)
    return scar


def _star(rng: Random, age: int) -> Canvas:
    scar = Canvas(SCAR, SCAR)
    turn, count = rng.random(), rng.choice((5, 6))
    rays = [(turn + (i + rng.uniform(-0.25, 0.25)) / count, rng.uniform(0.7, 1.3))
            for i in range(count)]
    lines = union(scar.line([CENTRE, polar(CENTRE, (8 + age * 3.5) * size, heading)])
                  for heading, size in rays)
    for ring in range(age):
        web = [polar(CENTRE, (4.5 + ring * 4) * size, heading) for heading, size in rays]
        scar.fill(scar.polygon([CENTRE, *web[ring * 2:ring * 2 + 3]]), WATER[5], 80)
        lines |= scar.line(web[ring * 2:])
    scar.fill(shadow(lines, 1) & ~scar.mask, WATER[0], 80)
    scar.fill(lines, WATER[5], 175)
    scar.fill(lines & scar.disc(*CENTRE, 5 + age) | scar.disc(*CENTRE, 1.5), WHITE)
    return scar


def _dent(rng: Random, age: int) -> Canvas:
    scar = Canvas(SCAR, SCAR)
    turn, size = rng.random(), rng.uniform(3.8, 5.4) + age * 0.6
    hollow = rounded(scar.distance(*CENTRE) < size + noise(scar, rng, 5, 5) * 1.3)
    scratch = scar.line([polar(CENTRE, side * (8 + age * 2), turn) for side in (-1, 1)])
    scar.fill(shadow(scratch, 1), STEEL[5], 170)
    scar.fill(scratch, STEEL[1], 220)
    scar.fill(shadow(hollow, 1), STEEL[5], 230)
    scar.shade(hollow, STEEL, 1.7 - dome(hollow, 3) * 1.3)
    scar.set_alpha(hollow, 205)
    if age:
        ends = [wander(rng, CENTRE, turn + side, 3, 3.2) for side in (0, 0.5)]
        rip = union(scar.line(end[:2 + age], 1.2) | scar.line(end[:1 + age], 1.4 + age)
                    for end in ends)
        scar.fill(shadow(rip, 1), STEEL[6])
        scar.fill(rip, INK)
    return scar


def _pit(rng: Random, age: int) -> Canvas:
    scar = Canvas(SCAR, SCAR)
    pit = rounded(scar.distance(*CENTRE) < 3.3 + age * 1.2 + noise(scar, rng, 4, 4) * 1.8)
    gap = pit | _fissure(scar, rng, max(age - 1, 0), 2, 2)
    scar.fill(grow(pit), DIRT[1], 170)
    scar.fill(shadow(gap, 1), DIRT[5])
    scar.fill(gap, DIRT[0])
    scar.fill(pit & shift(pit, 0, 3) & ~shift(pit, -2, -2), DIRT[1])
    scar.fill(pit & ~shift(pit, 1, 2), INK)
    for _ in range(2 + age * 2):
        crumb = scar.disc(*polar(CENTRE, rng.uniform(6, 11), rng.random()), rng.uniform(0.9, 1.5))
        scar.fill(shadow(crumb, 1), DIRT[0])
        scar.fill(crumb, DIRT[5])
    return scar


SCARS: tuple[tuple[str, Scar], ...] = (
    ("stone", _crack), ("wood", _split), ("glass", _star), ("metal", _dent), ("dirt", _pit),
)


def sheet(name: str, scar: Scar) -> Canvas:
    """Each stage ages the first scars and adds young ones between them."""
    overlay, rng = Canvas(SIDE, SIDE), Random(name)
    # A tilted lattice of about 26 px: it leaves no 32 px block bare and shows no rows.
    places = [(16 + i * SIDE / 25 + rng.uniform(-3.5, 3.5),
               16 + i * 7 * SIDE / 25 + rng.uniform(-3.5, 3.5)) for i in range(25)]
    stages = []
    for age in range(3):
        for i, (x, y) in enumerate(places):
            if age == (2 if i % 3 else 1):
                overlay.stamp(scar(Random(f"young {name} {i}"), 0), x + 18, y - 2)
        for i, (x, y) in enumerate(places):
            overlay.stamp(scar(Random(f"{name} {i}"), age), x, y)
        stages.append(Canvas.of(overlay.pixels))
    return grid_sheet([stages], SIDE, 3)

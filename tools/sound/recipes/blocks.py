"""Loose blocks and their rubble."""

from ..filters import lowpass
from ..materials import DIRT, GLASS, METAL, STONE, WOOD, Material, creak, debris, drag, strike
from ..samples import REPEAT, Rng, Signal, curve, mix, overlap
from ..sources import bubble, burst, chirp, friction, noise, scatter, thud


def _hit(rng: Rng, material: Material, weight: float, chips: float) -> Signal:
    return mix(
        (0, 1, strike(rng, material)),
        (0, weight, thud(0.12, 100)),
        (0.025, chips, debris(rng, material, 0.09, 4, (0.25, 0.45))),
    )


def _shatter(rng: Rng, material: Material, weight: float, seconds: float, pieces: int) -> Signal:
    """The blow, the block parting, big pieces falling, then small ones."""
    return mix(
        (0, 1, strike(rng, material, 1.3)),
        (0, weight, thud(0.3, 68)),
        (0.018, 0.7, strike(rng, material, 0.85)),
        (0.04, 0.65, debris(rng, material, 0.7 * seconds, pieces // 3, (0.55, 1.1))),
        (0.07, 0.35, debris(rng, material, seconds, pieces, (0.22, 0.5))),
    )


def _rustle(rng: Rng, seconds: float, leaves: int) -> Signal:
    def leaf() -> Signal:
        low = rng.uniform(1300, 3800)
        return burst(rng, rng.uniform(0.025, 0.07), low, 1.8 * low, attack=0.003)

    return scatter(rng, seconds, leaves, leaf)


def _twig(rng: Rng) -> Signal:
    snap = burst(rng, 0.01, 1200, 5500)
    return mix((0, 1, snap), (0, 0.7, strike(rng, WOOD, rng.uniform(0.16, 0.36))))


def hit_stone(rng: Rng) -> Signal:
    return _hit(rng, STONE, weight=0.5, chips=0.16)


def hit_wood(rng: Rng) -> Signal:
    return _hit(rng, WOOD, weight=0.25, chips=0.06)


def hit_glass(rng: Rng) -> Signal:
    return _hit(rng, GLASS, weight=0.15, chips=0.1)


def hit_metal(rng: Rng) -> Signal:
    return _hit(rng, METAL, weight=0.3, chips=0.04)


def hit_dirt(rng: Rng) -> Signal:
    return _hit(rng, DIRT, weight=0.45, chips=0.2)


def hit_leaf(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, burst(rng, 0.09, 280, 1600, attack=0.002)),
        (0, 0.2, thud(0.08, 125)),
        (0, 1, _rustle(rng, 0.17, 20)),
        (0.012, 0.6, _twig(rng)),
    )


def break_stone(rng: Rng) -> Signal:
    rumble = burst(rng, 0.7, 70, 500, attack=0.015)
    return mix((0, 1, _shatter(rng, STONE, 0.45, 0.55, 30)), (0, 0.3, rumble))


def break_wood(rng: Rng) -> Signal:
    splinters = scatter(rng, 0.16, 22, lambda: burst(rng, 0.014, 1100, 5500))
    return mix((0, 1, _shatter(rng, WOOD, 0.4, 0.42, 15)), (0, 0.9, splinters))


def break_glass(rng: Rng) -> Signal:
    crash = burst(rng, 0.35, 2000, 8000)
    return mix((0, 1, _shatter(rng, GLASS, 0.25, 0.6, 33)), (0, 0.7, crash))


def break_metal(rng: Rng) -> Signal:
    tearing = creak(rng, METAL, 0.3, 0.45, (150, 95, 45))
    return mix(
        (0, 1, _shatter(rng, METAL, 0.7, 0.5, 12)),
        (0, 0.5, burst(rng, 0.22, 500, 4500)),
        (0.01, 0.3, tearing),
    )


def break_dirt(rng: Rng) -> Signal:
    sand = burst(rng, 0.6, 900, 3800, attack=0.04)
    return mix((0, 1, _shatter(rng, DIRT, 0.5, 0.36, 24)), (0.02, 0.13, sand))


def break_leaf(rng: Rng) -> Signal:
    """The stem cracks, the twigs follow, and the leaves settle."""
    return mix(
        (0, 0.8, strike(rng, WOOD, 0.6)),
        (0, 0.3, thud(0.16, 90)),
        (0, 0.6, burst(rng, 0.28, 250, 1700, attack=0.006)),
        (0.01, 1, scatter(rng, 0.24, 9, lambda: _twig(rng))),
        (0, 0.85, _rustle(rng, 0.32, 45)),
        (0.18, 0.22, _rustle(rng, 0.36, 20)),
    )


def place(rng: Rng) -> Signal:
    """Round and of no one material, because it serves every block and repeats quickly."""
    return mix(
        (0, 1, thud(0.14, 110)),
        (0, 0.75, lowpass(strike(rng, WOOD, 0.7), 1300)),
        (0, 0.4, burst(rng, 0.06, 250, 1300, attack=0.002)),
        (0.03, 0.14, lowpass(strike(rng, STONE, 0.7), 2200)),  # it seats
    )


def plunge(rng: Rng) -> Signal:
    """A slap, the gulp of the hole closing, then the thrown water coming down."""
    return mix(
        (0, 0.9, burst(rng, 0.13, 250, 3000, attack=0.002)),
        (0, 0.5, thud(0.24, 66)),
        (0.02, 0.5, burst(rng, 0.6, 110, 750, attack=0.03)),
        (0.075, 0.8, chirp(0.32, 70, 195)),
        (0.1, 0.45, scatter(rng, 0.45, 14, lambda: bubble(rng, 170, 520))),
        (0.13, 0.4, burst(rng, 0.7, 700, 4500, attack=0.07)),
        (0.26, 0.16, scatter(rng, 0.45, 20, lambda: bubble(rng, 800, 2300))),
    )


def patter(rng: Rng) -> Signal:
    """Grains spread over the whole repeat, so that a long pour does not pulse."""
    grains = 16

    def pebble() -> Signal:
        return strike(rng, STONE, rng.uniform(0.14, 0.4))

    later = (
        (REPEAT * (n + rng.uniform(-0.45, 0.45)) / grains, rng.uniform(0.35, 1), pebble())
        for n in range(1, grains)
    )
    sand = noise(rng, REPEAT + 0.04, 900, 4000) * overlap(REPEAT, 0.04)
    return mix((0, 0.7, pebble()), *later, (0, 0.16, sand))


def crumble(rng: Rng) -> Signal:
    return mix(
        (0, 1, debris(rng, STONE, 0.09, 7, (0.22, 0.5))),
        (0, 0.35, burst(rng, 0.115, 400, 2500, attack=0.003)),
    )


def scrape(rng: Rng) -> Signal:
    """Level between its short ramps, so that repeats join into one long push."""
    seconds, swell = 0.26, (0, 1, 1, 1, 1, 1, 1, 1, 1, 0)
    return mix(
        (0, 1, lowpass(drag(rng, STONE, seconds, 1.7, swell), 1800)),
        (0, 0.5, noise(rng, seconds, 80, 350) * curve(seconds, swell)),
    )


def roll(rng: Rng) -> Signal:
    """Hollow wood over flagstones. The knocks divide the repeat evenly, to keep time across it."""
    ramp = 0.04
    seconds, swell = REPEAT + ramp, overlap(REPEAT, ramp)
    staves = friction(rng, seconds, (120, 120), 1.5, lowpass(strike(rng, WOOD, 1.3), 900))
    knocks = (
        (ramp / 2 + REPEAT * n / 3, weight, lowpass(strike(rng, WOOD, size), 1400))
        for n, (weight, size) in enumerate(((0.7, 1), (0.5, 0.85), (0.55, 1.12)))
    )
    rolling = mix(
        (0, 0.8, staves * swell),
        (0, 1, noise(rng, seconds, 70, 300) * swell),
        (0, 0.13, noise(rng, seconds, 700, 2400) * swell),  # grit under the rim
        *knocks,
    )
    return rolling[: len(swell)]

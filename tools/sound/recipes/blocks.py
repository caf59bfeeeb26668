"""Loose blocks and their rubble."""

from ..filters import lowpass
from ..materials import DIRT, GLASS, METAL, STONE, WOOD, Material, creak, debris, drag, strike
from ..samples import Rng, Signal, curve, mix
from ..sources import burst, noise, scatter, thud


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

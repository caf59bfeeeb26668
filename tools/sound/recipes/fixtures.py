"""Chests, doors and gates."""

from ..instruments import chime, phrase
from ..materials import ARMOUR, COIN, METAL, STONE, WOOD, creak, debris, drag, strike
from ..samples import Rng, Signal, mix
from ..sources import thud


def _latch(rng: Rng) -> Signal:
    return mix((0, 0.7, strike(rng, ARMOUR, 0.4)), (0.035, 1, strike(rng, WOOD, 0.55)))


def _clank(rng: Rng, size: float) -> Signal:
    """Iron bars against their stone channel."""
    return mix(
        (0, 1, strike(rng, METAL, size)),
        (0, 0.7, strike(rng, STONE, size)),
        (0.015, 0.35, debris(rng, ARMOUR, 0.07, 3, (0.45, 0.8))),
    )


def chest(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, _latch(rng)),
        (0.03, 0.35, creak(rng, WOOD, 0.14, 0.4, (70, 150))),
        (0.14, 0.7, strike(rng, WOOD, 1.1)),
        (0.12, 1, debris(rng, COIN, 0.45, 24, (0.7, 1.25))),
        (0.15, 0.55, phrase(chime, "A5 D6", 0.08, 0.7)),
    )


def door(rng: Rng) -> Signal:
    return mix(
        (0, 0.9, _latch(rng)),
        (0.06, 0.5, creak(rng, WOOD, 0.48, 0.45, (35, 85, 130, 105, 60))),
        (0.5, 1, strike(rng, WOOD, 1.6)),
        (0.5, 0.5, thud(0.22, 70)),
    )


def gate(rng: Rng) -> Signal:
    ratchet = (
        (0.09 + 0.058 * n, rng.uniform(0.3, 0.45), strike(rng, ARMOUR, rng.uniform(0.6, 0.8)))
        for n in range(10)
    )
    return mix(
        (0, 0.7, _clank(rng, 1.1)),
        *ratchet,
        (0.03, 0.35, drag(rng, STONE, 0.68, 2.2, (0, 1, 0.8, 1, 1, 0))),
        (0.7, 1, _clank(rng, 1.7)),
        (0.7, 0.6, thud(0.35, 60)),
    )


def locked(rng: Rng) -> Signal:
    return mix(
        (0, 1, _clank(rng, 0.8)),
        (0, 0.35, thud(0.1, 95)),
        (0.1, 0.6, _clank(rng, 0.74)),
        (0.19, 0.8, _clank(rng, 0.88)),
    )

"""Armoured guards."""

from ..filters import lowpass
from ..instruments import note, toll
from ..materials import ARMOUR, METAL, debris, strike
from ..samples import Rng, Signal, mix
from ..sources import motor, thud, whoosh


def guard_stagger(rng: Rng) -> Signal:
    return mix(
        (0, 1, strike(rng, ARMOUR)),
        (0, 0.4, thud(0.09, 135)),
        (0.04, 0.25, debris(rng, ARMOUR, 0.1, 5, (0.3, 0.55))),  # loose plates
    )


def guard_death(rng: Rng) -> Signal:
    groan = motor(0.45, (125, 105, 58), (0, 1, 0.7, 0.3, 0))
    return mix(
        (0, 1, strike(rng, ARMOUR, 1.35)),
        (0, 0.4, thud(0.25, 78)),
        (0.02, 0.3, lowpass(groan, 750)),
        (0.2, 0.7, strike(rng, METAL, 1.1)),
        (0.2, 0.35, thud(0.22, 62)),
        (0.22, 0.55, debris(rng, ARMOUR, 0.45, 13, (0.5, 1.3))),
    )


def guard_warn(rng: Rng) -> Signal:
    """Two bells a tritone apart, over a swell that ends as the guard returns."""
    return mix(
        (0, 1, toll(0.9, note("D4"))),
        (0.3, 0.9, toll(0.8, note("G#4"))),
        (0, 0.35, whoosh(rng, 0.95, (180, 350, 1000), 130, (0, 0.2, 0.35, 0.5, 0.75, 1, 0))),
        (0.72, 0.25, debris(rng, ARMOUR, 0.15, 5, (0.35, 0.6))),
    )

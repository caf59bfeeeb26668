"""Powder barrels."""

from ..filters import lowpass
from ..materials import STONE, WOOD, debris, strike
from ..samples import Rng, Signal, curve, mix, saturate
from ..sources import burst, noise, scatter, thud, whoosh


def fuse(rng: Rng) -> Signal:
    """Catches, spits and climbs. It stays in the treble, to be heard over an earlier blast."""
    seconds, swell = 0.2, (0.4, 0.5, 0.6, 0.75, 0.9, 1, 0.5)
    sparks = (
        (0.014 * (n + rng.random()), rng.uniform(0.4, 1), burst(rng, 0.012, 1800, 7000))
        for n in range(13)
    )
    return mix(
        (0, 0.8, burst(rng, 0.04, 900, 4500)),
        (0, 0.5, noise(rng, seconds, 3500, 8000) * curve(seconds, swell)),
        (0, 0.4, whoosh(rng, seconds, (2200, 2900, 4400), 450, swell)),
        *sparks,
    )


def explosion(rng: Rng) -> Signal:
    """The blast is spent within 0.15 s and the tail is dark and low, so a chain stays distinct."""
    blast = mix(
        (0, 1, burst(rng, 0.09, 900, 7000)),
        (0, 1, burst(rng, 0.36, 170, 1900, attack=0.002)),
        (0, 0.5, strike(rng, WOOD, 1.2)),  # the staves give
        (0.004, 0.5, thud(0.42, 56)),
    )
    rolls = (0, 0.7, 0.8, 1, 0.45, 0.7, 0.3, 0.42, 0.16, 0.22, 0.08, 0.09, 0.03, 0)
    rumble = lowpass(noise(rng, 1.4, 45, 190), 420) * curve(1.4, rolls)
    grit = scatter(rng, 1.05, 60, lambda: burst(rng, 0.014, 1500, 6000))
    return mix(
        (0, 1, saturate(blast, 4)),
        (0.02, 0.27, rumble),
        (0.07, 0.12, debris(rng, WOOD, 0.55, 7, (0.3, 0.7))),
        (0.22, 0.11, debris(rng, STONE, 0.95, 26, (0.2, 0.5))),
        (0.33, 0.07, grit),
    )

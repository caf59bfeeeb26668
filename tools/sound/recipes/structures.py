"""Statues and towers, what is hidden in them, and the timers and signs around them."""

from ..filters import lowpass
from ..instruments import chime, note, phrase
from ..materials import ARMOUR, COIN, PORCELAIN, STONE, WOOD, debris, drag, strike
from ..samples import Rng, Signal, curve, mix
from ..sources import burst, noise, scatter, thud


def structure_crack(rng: Rng) -> Signal:
    """A split runs through the stone, the mass shifts, and rubble follows."""
    split = scatter(rng, 0.14, 20, lambda: burst(rng, 0.05, 500, 5000))
    rumble = noise(rng, 1.25, 45, 260) * curve(1.25, (0, 1, 0.85, 0.5, 0.25, 0.08, 0))
    return mix(
        (0, 0.9, split),
        (0, 0.8, strike(rng, STONE, 1.7)),
        (0.07, 1, strike(rng, STONE, 3)),
        (0.07, 0.7, burst(rng, 0.5, 200, 2200)),
        (0.07, 0.45, thud(0.6, 52)),
        (0.03, 0.45, rumble),
        (0.12, 0.2, drag(rng, STONE, 0.7, 3, (0, 1, 0.6, 0.3, 0))),
        (0.25, 0.2, debris(rng, STONE, 0.85, 26, (0.4, 1.5))),
    )


def find_drop(rng: Rng) -> Signal:
    """A clink and its bounce, which rise a fourth."""
    return mix(
        (0, 0.8, strike(rng, COIN, 1.1)),
        (0, 0.6, chime(0.3, note("A6"))),
        (0.075, 0.6, strike(rng, COIN, 0.9)),
        (0.075, 0.8, chime(0.45, note("D7"))),
    )


def precious_lost(rng: Rng) -> Signal:
    """The crash, then a tritone that falls through the shards."""
    return mix(
        (0, 1, strike(rng, PORCELAIN, 1.5)),
        (0, 0.8, burst(rng, 0.3, 1300, 7500)),
        (0, 0.4, thud(0.16, 105)),
        (0.012, 0.9, debris(rng, PORCELAIN, 0.3, 18, (0.6, 1.4))),
        (0.12, 0.35, debris(rng, PORCELAIN, 0.7, 26, (0.3, 0.7))),
        (0.16, 0.4, phrase(chime, "D5 G#4", 0.22, 0.95)),
    )


def timer_tick(rng: Rng) -> Signal:
    """The pallet lets go, and the wheel lands on the next one, in a wooden case."""
    return mix(
        (0, 0.45, strike(rng, ARMOUR, 0.2)),
        (0.018, 1, strike(rng, ARMOUR, 0.3)),
        (0.018, 0.7, strike(rng, WOOD, 0.24)),
    )


def sign(rng: Rng) -> Signal:
    return mix((0, 1, lowpass(strike(rng, WOOD, 0.6), 1600)), (0, 0.2, thud(0.05, 160)))

"""Chests, doors, gates, pressure plates and shutters."""

from ..filters import lowpass
from ..instruments import chime, phrase
from ..materials import ARMOUR, COIN, METAL, STONE, WOOD, creak, debris, drag, strike
from ..samples import RATE, Rng, Signal, decay, mix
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


def _slats(rng: Rng, seconds: float, first: float, last: float) -> Signal:
    """Steel slats rattling along their rail, ringing as pieces from size `first` to `last`."""
    slats = 8
    sizes = (first + (last - first) * n / (slats - 1) for n in range(slats))
    rattle = (
        (seconds * (n / slats) ** 0.85, rng.uniform(0.7, 1), strike(rng, ARMOUR, size))
        for n, size in enumerate(sizes)
    )
    rail = drag(rng, METAL, seconds, 0.6, (0, 0.7, 1, 1, 0))
    return mix(*rattle, (0, 0.35, rail))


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


def plate_down(rng: Rng) -> Signal:
    """The catch trips, then the slab bottoms out: high to low."""
    return mix(
        (0, 0.55, strike(rng, ARMOUR, 0.42)),
        (0.005, 0.18, drag(rng, STONE, 0.05, 1.2, (0, 1, 0))),
        (0.05, 1, strike(rng, STONE, 1.5)),
        (0.05, 0.4, lowpass(strike(rng, ARMOUR, 1.1), 2500)),
        (0.05, 0.6, thud(0.15, 80)),
    )


def plate_up(rng: Rng) -> Signal:
    """The spring lifts the slab, then the catch resets: low to high."""
    return mix(
        (0, 0.6, strike(rng, STONE, 1.25)),
        (0, 0.35, thud(0.08, 110)),
        (0.008, 0.2, creak(rng, METAL, 0.06, 0.4, (110, 220))),
        (0.065, 1, strike(rng, ARMOUR, 0.52)),
        (0.065, 0.55, strike(rng, STONE, 0.8)),
    )


def shutter_open(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, strike(rng, METAL, 0.9)),
        (0, 0.3, thud(0.08, 110)),
        (0.015, 0.75, _slats(rng, 0.21, 0.85, 0.5)),
        (0.225, 1, strike(rng, ARMOUR, 0.45)),
        (0.225, 0.5, strike(rng, STONE, 0.7)),
    )


def shutter_close(rng: Rng) -> Signal:
    slam = _clank(rng, 1.25)
    return mix(
        (0, 0.55, _slats(rng, 0.19, 0.5, 0.85)),
        (0.19, 1, slam * decay(len(slam) / RATE)),  # the sill damps it
        (0.19, 0.55, thud(0.15, 78)),
    )

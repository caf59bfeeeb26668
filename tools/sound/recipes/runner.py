"""The treasure hunter: gun, feet and fate."""

from math import pi, sin

from ..filters import band
from ..instruments import chime, note, phrase, pluck
from ..materials import DIRT, STONE, WOOD, debris, strike
from ..samples import REPEAT, Rng, Signal, mix, overlap
from ..sources import bubble, burst, chirp, motor, noise, scatter, thud, whoosh


def shot(rng: Rng) -> Signal:
    """Dark, short and unpitched, because it repeats four times a second."""
    return mix(
        (0, 0.7, burst(rng, 0.025, 1200, 5000)),
        (0, 1, burst(rng, 0.15, 220, 1700)),
        (0, 0.6, thud(0.12, 105)),
        (0.065, 0.07, strike(rng, STONE, 0.25)),  # the action cycles
    )


def ricochet(rng: Rng) -> Signal:
    whine = whoosh(rng, 0.2, (3100, 2300, 1850, 1600), 70, (0, 1, 0.5, 0.25, 0.08, 0))
    return mix((0, 1, strike(rng, STONE, 0.4)), (0.005, 0.28, whine))


def _footfall(rng: Rng, pitch: float) -> Signal:
    return mix(
        (0, 0.6, thud(0.06, pitch)),
        (0, 1, burst(rng, 0.06, 2 * pitch, 11 * pitch, attack=0.0015)),  # heel
        (0.022, 0.3, burst(rng, 0.07, 900, 3200, attack=0.006)),  # sole on grit
    )


def step_1(rng: Rng) -> Signal:
    return _footfall(rng, 130)


def step_2(rng: Rng) -> Signal:
    return _footfall(rng, 110)


def rung(rng: Rng) -> Signal:
    return mix((0, 1, strike(rng, WOOD, 0.6)), (0.004, 0.3, burst(rng, 0.06, 400, 1800, 0.005)))


def land(rng: Rng) -> Signal:
    return mix(
        (0, 0.55, thud(0.16, 75)),
        (0, 1, _footfall(rng, 105)),
        (0.028, 0.7, _footfall(rng, 125)),
        (0.02, 0.14, debris(rng, STONE, 0.12, 6, (0.12, 0.25))),
    )


def splash(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, burst(rng, 0.1, 400, 4000, attack=0.002)),
        (0.015, 0.6, chirp(0.22, 110, 290)),
        (0.03, 0.7, burst(rng, 0.65, 900, 6000, attack=0.04)),
        (0.05, 0.5, scatter(rng, 0.4, 16, lambda: bubble(rng, 350, 1000))),
        (0.16, 0.25, scatter(rng, 0.45, 22, lambda: bubble(rng, 1200, 3000))),
    )


def hurt(rng: Rng) -> Signal:
    """A blow and the first two notes of `death`, cut short."""
    return mix(
        (0, 0.6, thud(0.18, 88)),
        (0, 1, burst(rng, 0.11, 350, 3400)),
        (0.01, 0.3, whoosh(rng, 0.2, (820, 520, 340), 110, (0, 1, 0.45, 0.15, 0))),
        (0.015, 0.8, phrase(pluck, "A4 G#4", 0.075, 0.34)),
    )


def death(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, thud(0.35, 70)),
        (0, 1, burst(rng, 0.24, 250, 2800)),
        (0.02, 0.35, whoosh(rng, 0.6, (900, 450, 220), 120, (0, 1, 0.5, 0.2, 0))),
        (0.04, 0.85, phrase(pluck, "A4 G#4 F4 D3", 0.11, 0.9)),
        (0.37, 0.6, strike(rng, DIRT, 1.2)),
    )


def respawn(rng: Rng) -> Signal:
    return mix(
        (0, 0.3, whoosh(rng, 0.4, (400, 900, 2600), 350, (0.2, 0.5, 1, 0))),
        (0, 0.6, phrase(pluck, "D4 A4 D5 E5", 0.065, 0.5)),
        (0.27, 0.8, chime(0.7, note("A5"))),
    )


def rewind(rng: Rng) -> Signal:
    """Tape squealing past the head. It warbles four times a repeat, so that repeats join up."""
    ramp = 0.04
    seconds, swell = REPEAT + ramp, overlap(REPEAT, ramp)
    warble = tuple(1 + 0.22 * sin(2 * pi * 4 * seconds / REPEAT * n / 40) for n in range(41))
    chatter = whoosh(rng, seconds, tuple(1900 * point for point in warble), 260, (1, 1))
    reel = band(motor(seconds, tuple(520 * point for point in warble), (1, 1)), 450, 2200)
    whirr = mix((0, 1, chatter), (0, 0.4, reel), (0, 0.4, noise(rng, seconds, 150, 6000)))
    return whirr * swell

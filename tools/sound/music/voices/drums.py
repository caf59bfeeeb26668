"""Percussion. Only the timpani and the drip take notice of pitch, and nothing is damped."""

from ...materials import ARMOUR, WOOD, strike
from ...samples import Rng, Signal, mix, saturate
from ...sources import burst, chirp, modes, thud
from .partials import damper, ring

SKIN = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5)  # the modes of a round membrane


def frame_drum(rng: Rng, _seconds: float, _pitch: float, force: float) -> Signal:
    skin = modes(0.35, rng.uniform(108, 112), SKIN, 0.4 + 0.3 * force)
    return mix((0, 1, skin), (0, 0.3, burst(rng, 0.04, 250, 2000, attack=0.001)))


def shaker(rng: Rng, _seconds: float, _pitch: float, _force: float) -> Signal:
    return mix((0, 1, burst(rng, rng.uniform(0.1, 0.14), 4000, 9000, attack=0.012)))


def wood_block(rng: Rng, _seconds: float, _pitch: float, _force: float) -> Signal:
    return strike(rng, WOOD, 0.28)


def war_drum(rng: Rng, _seconds: float, _pitch: float, force: float) -> Signal:
    blow = mix(
        (0, 1, thud(0.36, 55)),
        (0, 0.6, modes(0.3, rng.uniform(96, 100), SKIN, 0.75)),
        (0, 0.45 * force, burst(rng, 0.05, 300, 3200)),
    )
    return saturate(blow, 1.5)


def snare(rng: Rng, _seconds: float, _pitch: float, force: float) -> Signal:
    wires = burst(rng, 0.16 + 0.14 * force, 1100, 7500)
    return saturate(mix((0, 0.8, modes(0.16, 185, SKIN, 0.7)), (0.001, 1, wires)), 1.8)


def anvil(rng: Rng, _seconds: float, _pitch: float, _force: float) -> Signal:
    return strike(rng, ARMOUR, 0.59)


def cymbal(rng: Rng, _seconds: float, _pitch: float, _force: float) -> Signal:
    seconds, release, partials = 2, 0.8, 160
    frequencies = rng.uniform(500, 11000, partials)
    losses = 1.2 + frequencies / 5000
    plate = ring(seconds + release, frequencies, rng.normal(0, 1, partials), losses)
    wash = burst(rng, seconds, 3000, 10000, attack=0.003)
    return mix((0, 1, plate * damper(seconds, release, 0.004)), (0, 0.8, wash))


def timpani(rng: Rng, _seconds: float, pitch: float, force: float) -> Signal:
    skin = modes(1.6, pitch, (1, 1.5, 1.98, 2.44, 2.9), 0.4 + 0.35 * force)
    return mix((0, 1, skin), (0, 0.4, burst(rng, 0.1, 80, 900, attack=0.002)))


def drip(rng: Rng, _seconds: float, pitch: float, _force: float) -> Signal:
    """A drop meets a pool, and its bubble slides up to the note."""
    bubble = chirp(rng.uniform(0.2, 0.3), 0.7 * pitch, 1.02 * pitch)
    return mix((0, 0.12, burst(rng, 0.008, 2000, 6000)), (0.004, 1, bubble))

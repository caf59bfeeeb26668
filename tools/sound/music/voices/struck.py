"""Strings, bars and bells that are plucked or struck, and then die away."""

import numpy as np

from ...instruments import chime, toll
from ...materials import WOOD, strike
from ...samples import Rng, Signal, mix, saturate
from ...sources import burst
from .partials import body, damper, harmonics, ring


def _string(pitch: float, stiffness: float, point: float, corner: float) -> tuple[Signal, Signal]:
    """Frequencies and amplitudes of a stiff string, set going `point` of the way along."""
    n = harmonics(pitch)
    frequencies = pitch * n * np.sqrt((1 + stiffness * n * n) / (1 + stiffness))
    softness = 1 + (frequencies / corner) ** 2
    return frequencies, np.sin(np.pi * n * point) / n**1.2 / softness


def piano(rng: Rng, seconds: float, pitch: float, force: float) -> Signal:
    """Three strings to a key: their sound drops fast, then lingers and beats as they drift."""
    release = 0.25 + 20 / pitch  # heavy strings take longer to damp
    stiffness = 0.0001 + 0.00025 * (pitch / 262) ** 1.6
    frequencies, amplitudes = _string(pitch, stiffness, 0.12, 700 + pitch + 3000 * force**2)
    amplitudes *= body("piano", frequencies, 3) / (1 + (95 / frequencies) ** 2)
    losses = 0.3 * (pitch / 110) ** 0.5 + 0.35 * frequencies / 1000 + (frequencies / 3500) ** 2
    tunings, shares, haste = (1, 1.0005, 0.9996), (0.62, 0.24, 0.14), (3.6, 0.75, 1)
    tone = ring(
        seconds + release,
        np.outer(tunings, frequencies).ravel(),
        np.outer(shares, amplitudes).ravel(),
        np.outer(haste, losses).ravel(),
    )
    return mix(
        (0, 1, tone * damper(seconds, release, 0.0015)),
        (0, 0.1 * force, burst(rng, 0.04, 400, 1500 + 2 * pitch)),  # the hammer's felt
        (0, 0.07, burst(rng, 0.16, 70, 380, attack=0.002)),  # the key meets its bed
        (seconds, 0.006, burst(rng, 0.09, 150, 900, attack=0.01)),  # the damper lands
    )


def lute(rng: Rng, seconds: float, pitch: float, force: float) -> Signal:
    """Two gut strings to a course."""
    release = 0.18
    frequencies, amplitudes = _string(pitch, 4e-5, rng.uniform(0.14, 0.19), 1500 + 3000 * force)
    amplitudes *= body("lute", frequencies, 5)
    losses = 1.8 + frequencies / 260
    first, second = (
        ring(seconds + release, frequencies * tuning, amplitudes, losses) for tuning in (1, 1.0015)
    )
    tone = (first + 0.45 * second) * damper(seconds, release, 0.001)
    return mix((0, 1, tone), (0, 0.08, burst(rng, 0.02, 900, 4500)))


def _bass_string(seconds: float, pitch: float, corner: float, loss: float) -> Signal:
    release = 0.09
    frequencies, amplitudes = _string(pitch, 6e-5, 0.19, corner)
    amplitudes *= body("bass", frequencies, 2)
    tone = ring(seconds + release, frequencies, amplitudes, loss * (1 + frequencies / 220))
    return tone * damper(seconds, release, 0.003)


def double_bass(rng: Rng, seconds: float, pitch: float, force: float) -> Signal:
    """Pizzicato."""
    tone = _bass_string(seconds, pitch, 450 + 600 * force, 1.8)
    return mix((0, 1, tone), (0, 0.08, burst(rng, 0.04, 200, 1300, attack=0.002)))


def driven_bass(rng: Rng, seconds: float, pitch: float, force: float) -> Signal:
    """Picked hard, through an overloaded amplifier."""
    tone = saturate(_bass_string(seconds, pitch, 1800, 1.2), 1 + 2.5 * force)
    return mix((0, 1, tone), (0, 0.15, burst(rng, 0.02, 700, 3000)))


def marimba(rng: Rng, _seconds: float, pitch: float, force: float) -> Signal:
    """A rosewood bar with its overtones tuned to 4 and 10 times the note. It is never damped."""
    seconds, release = 1.2, 0.3
    frequencies = pitch * np.array((1, 3.99, 9.9))
    amplitudes = np.array((1, 0.45 * force, 0.12 * force)) / (1 + (frequencies / 5000) ** 2)
    tone = ring(seconds + release, frequencies, amplitudes, 2 + frequencies / 190)
    return mix((0, 1, tone * damper(seconds, release, 0.001)), (0, 0.12, strike(rng, WOOD, 0.4)))


def rolled_marimba(rng: Rng, seconds: float, pitch: float, force: float) -> Signal:
    """Sustains a long note with soft strokes from each hand in turn."""
    shortest, gap = 0.9, 0.09
    strokes = [(0.0, 1.0, marimba(rng, seconds, pitch, force))]
    if seconds >= shortest:
        for start in np.arange(2 * gap, seconds - gap, gap):
            # Whole cycles after the first, so that no stroke cancels the bar's ringing.
            in_phase = round(start * pitch) / pitch
            strokes.append((in_phase, rng.uniform(0.17, 0.24), marimba(rng, gap, pitch, force / 2)))
    return mix(*strokes)


def handbell(rng: Rng, _seconds: float, pitch: float, force: float) -> Signal:
    """Unlike `bell` it has no minor third, so it can carry a tune over any chord."""
    return mix((0, 1, chime(3.9, pitch)), (0, 0.04 * force, burst(rng, 0.02, 1500, 5000)))


def bell(rng: Rng, _seconds: float, pitch: float, force: float) -> Signal:
    return mix((0, 1, toll(3.5, pitch)), (0, 0.2 * force, burst(rng, 0.04, 900, 4500)))

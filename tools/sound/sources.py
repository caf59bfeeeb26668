"""The raw ingredients: noise, thuds, ringing modes, grains and friction."""

from collections.abc import Callable

import numpy as np

from .filters import band, convolve, lowpass
from .samples import Points, Rng, Signal, clock, count, curve, decay, mix, phase, saturate


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return band(rng.standard_normal(count(seconds)), low, high)


def burst(rng: Rng, seconds: float, low: float, high: float, attack: float = 0.0005) -> Signal:
    """Decaying noise: a crack when short and high, dust or a rumble when long."""
    return noise(rng, seconds, low, high) * decay(seconds, attack)


def whoosh(rng: Rng, seconds: float, pitch: Points, width: float, swell: Points) -> Signal:
    """A band of noise whose centre follows `pitch`."""
    carrier: Signal = np.sin(phase(curve(seconds, pitch)))
    return lowpass(rng.standard_normal(len(carrier)), width) * carrier * curve(seconds, swell)


def chirp(seconds: float, start: float, end: float) -> Signal:
    """A decaying sine that slides most of the way to `end` while it is still loud."""
    pitch: Signal = end + (start - end) * np.exp(-8 * clock(seconds) / seconds)
    tone: Signal = np.sin(phase(pitch))
    return tone * decay(seconds, 0.001)


def thud(seconds: float, pitch: float) -> Signal:
    """The weight under an impact."""
    return saturate(chirp(seconds, 2.2 * pitch, pitch), 1.8)


def bubble(rng: Rng, low: float, high: float) -> Signal:
    """A bubble's pitch rises as it nears the surface; big ones ring longer."""
    pitch = rng.uniform(low, high)
    return chirp(0.03 + 35 / pitch, 0.6 * pitch, 1.25 * pitch)


def modes(seconds: float, pitch: float, ratios: Points, rolloff: float) -> Signal:
    """A ringing body. Each mode is `rolloff` times as loud as the last, and dies sooner."""
    total = np.zeros(count(seconds))
    for index, ratio in enumerate(ratios):
        frequency = pitch * ratio
        if frequency < 16000:  # well short of aliasing
            life = seconds / (ratio / min(ratios)) ** 0.45
            ring = np.sin(2 * np.pi * frequency * clock(life)) * decay(life, 0.0002)
            total[: len(ring)] += (-rolloff) ** index * ring  # alternate signs soften the peak
    return total


def scatter(rng: Rng, seconds: float, grains: int, grain: Callable[[], Signal]) -> Signal:
    """Grains that come thick and loud at first, then thin out."""
    ages = ((index + rng.random()) / grains for index in range(grains))
    return mix(
        *((seconds * age**1.7, rng.uniform(0.35, 1) * 0.12**age, grain()) for age in ages)
    )


def friction(rng: Rng, seconds: float, rate: Points, jitter: float, body: Signal) -> Signal:
    """Stick and slip, `rate` times a second, ringing `body`: even creaks, jittery scrapes."""
    turns: Signal = np.floor(phase(curve(seconds, rate)) / (2 * np.pi))
    slips = np.flatnonzero(np.diff(turns, prepend=-1))
    spread = jitter * len(turns) / len(slips)
    late = (rng.random(len(slips)) * spread).astype(np.int64)
    pulses = np.zeros(len(turns))
    pulses[np.minimum(slips + late, len(turns) - 1)] = rng.uniform(0.4, 1, len(slips))
    return convolve(pulses, body)[: len(turns)]


def motor(seconds: float, pitch: Points, swell: Points) -> Signal:
    """A band-limited sawtooth, for fundamentals up to about 1 kHz."""
    angle = phase(curve(seconds, pitch))
    wave: Signal = np.sum([np.sin(n * angle) / n for n in range(1, 17)], axis=0)
    return wave * curve(seconds, swell)

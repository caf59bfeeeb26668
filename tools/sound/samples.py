"""Signals, envelopes and layering. Times are in seconds and frequencies in hertz throughout."""

import zlib
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.floating[Any]]
Rng: TypeAlias = np.random.Generator
Layer: TypeAlias = tuple[float, float, Signal]  # start time, peak amplitude, sound
Points: TypeAlias = tuple[float, ...]  # a curve's values, evenly spaced from start to end

RATE = 44100
REPEAT = 14 / 60  # seconds between the game's triggers of a continuous sound
FULL_SCALE = 32767  # of a 16-bit sample


def seeded(name: str) -> Rng:
    """Seeded by name, so that changing one sound leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def count(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(count(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def to_decibels(amplitude: float) -> float:
    return float(20 * np.log10(amplitude))


def peak(sound: Signal) -> float:
    return float(np.max(np.abs(sound)))


def rms(sound: Signal) -> float:
    return float(np.sqrt(np.mean(sound**2)))


def to_pcm(sound: Signal) -> bytes:
    return bytes(np.rint(sound * FULL_SCALE).astype("<i2").tobytes())


def curve(seconds: float, points: Points) -> Signal:
    """Straight lines through the points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def decay(seconds: float, attack: float = 0.0005) -> Signal:
    """The envelope of something struck: a quick rise, then 60 dB down over its length."""
    time = clock(seconds)
    envelope: Signal = (1 - np.exp(-time / attack)) * 1000 ** (-time / seconds)
    return envelope


def overlap(period: float, ramp: float) -> Signal:
    """An envelope whose repeats, `period` apart, cross-fade noise at a steady power."""
    time = clock(period + ramp)
    return np.sqrt(np.interp(time, (0, ramp, period, period + ramp), (0, 1, 1, 0)))


def phase(pitch: Signal) -> Signal:
    """The angle of an oscillator whose frequency changes with each sample."""
    return np.cumsum(pitch) * (2 * np.pi / RATE)


def mix(*layers: Layer) -> Signal:
    """Sums the layers. Each is normalised first, so a recipe's amplitudes compare directly."""
    total = np.zeros(max(count(start) + len(sound) for start, _, sound in layers))
    for start, amplitude, sound in layers:
        first = count(start)
        total[first : first + len(sound)] += sound * (amplitude / peak(sound))
    return total


def saturate(sound: Signal, drive: float) -> Signal:
    """Rounds off the peaks, which adds harmonics that carry a thud on small speakers."""
    driven: Signal = np.tanh(sound * (drive / peak(sound)))
    return driven

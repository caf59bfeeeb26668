"""Brings a sound to its level and gives it clean ends."""

import numpy as np

from .filters import band, highpass
from .samples import Signal, count, gain, peak, to_decibels

CEILING = -6.2  # dBFS; leaves the game headroom to sum several sounds
WINDOW = 0.1  # seconds, about as long as the ear integrates
ONSET = -30  # dB below the peak at which a sound has begun
TAIL = -60  # dBFS at which it is over
FADE_IN = 0.0005  # seconds
FADE_OUT = 0.03  # seconds


def loudness(sound: Signal) -> float:
    """RMS in dBFS of the loudest window, discounting bass and favouring treble as ears do."""
    padded = np.pad(sound, count(WINDOW))
    power = highpass(padded, 120) ** 2 + 1.5 * highpass(padded, 1500) ** 2
    energy = np.cumsum(power)
    loudest = np.max(energy[count(WINDOW) :] - energy[: -count(WINDOW)])
    return to_decibels(float(np.sqrt(loudest / count(WINDOW))))


def _trim(sound: Signal) -> Signal:
    first = np.flatnonzero(np.abs(sound) > gain(ONSET) * peak(sound))[0]
    last = np.flatnonzero(np.abs(sound) > gain(TAIL))[-1]
    return sound[first : last + 1]


def _fade(sound: Signal) -> Signal:
    """Starts and ends on zero, with a mean of zero."""
    end = len(sound) - 1
    window = np.interp(
        np.arange(len(sound)), (0, count(FADE_IN), end - count(FADE_OUT), end), (0, 1, 1, 0)
    )
    faded: Signal = (sound - np.average(sound, weights=window)) * window
    return faded


def _scale(sound: Signal, level: float) -> Signal:
    return sound * min(gain(level - loudness(sound)), gain(CEILING) / peak(sound))


def master(sound: Signal, level: float) -> Signal:
    """Scales to a loudness of `level`, or as near as the ceiling allows."""
    audible = _trim(_scale(band(sound, 40, 12000), level))
    return _scale(_fade(audible), level)  # again, as the fade can shave the attack

"""Closes a song into a loop, and sets its level in a way that has no start or end."""

import numpy as np

from ..samples import Signal, gain, rms

CEILING = -8.8  # dBFS; the encoder's overshoot still leaves it under -8
DOUBLINGS = 10  # the limiter looks 2**10 samples, or 23 ms, each way
REPEATS = 5  # of an echo


def wrap(sound: Signal, length: int) -> Signal:
    """Adds whatever rings past `length` samples back on to the start."""
    loop: Signal = np.pad(sound, (0, -len(sound) % length)).reshape(-1, length).sum(axis=0)
    return loop


def echoes(loop: Signal, delay: int, feedback: float) -> Signal:
    """A mono loop's repeats, `delay` samples apart, from the left and the right in turn."""
    stereo = np.zeros((2, len(loop)))
    for repeat in range(1, REPEATS + 1):
        stereo[1 - repeat % 2] += feedback**repeat * np.roll(loop, repeat * delay)
    return stereo


def _limit(stereo: Signal) -> Signal:
    """Ducks smoothly round each peak: holds the gain it needs, then averages over that hold."""
    allowed: Signal = gain(CEILING) / np.maximum(np.abs(stereo).max(axis=0), gain(CEILING))
    shifts = [1 << n for n in range(DOUBLINGS)]
    for shift in shifts:
        allowed = np.minimum(allowed, np.roll(allowed, -shift))
    for shift in shifts:
        allowed = (allowed + np.roll(allowed, shift)) / 2
    return stereo * allowed


def level(stereo: Signal, decibels: float) -> Signal:
    """Scales to an RMS of `decibels`, and keeps the peaks under the ceiling."""
    return _limit(stereo * (gain(decibels) / rms(stereo)))

"""Filters, applied in the frequency domain because numpy has no recursive ones."""

import numpy as np

from .samples import RATE, Signal, count

RING_OUT = 0.1  # seconds of padding, so that a filter's tail does not wrap round to the start


def _fft_size(samples: int) -> int:
    return 1 << samples.bit_length()


def _butterworth(sound: Signal, corner: float, zeros: int) -> Signal:
    """A two-pole filter. Keeping its analogue phase keeps attacks free of pre-echo."""
    size = _fft_size(len(sound) + count(RING_OUT))
    s = np.fft.rfftfreq(size, 1 / RATE) * (1j / corner)
    response = s**zeros / (s * s + 2**0.5 * s + 1)
    return np.fft.irfft(np.fft.rfft(sound, size) * response, size)[: len(sound)]


def lowpass(sound: Signal, corner: float) -> Signal:
    return _butterworth(sound, corner, zeros=0)


def highpass(sound: Signal, corner: float) -> Signal:
    return _butterworth(sound, corner, zeros=2)


def band(sound: Signal, low: float, high: float) -> Signal:
    return lowpass(highpass(sound, low), high)


def convolve(sound: Signal, response: Signal) -> Signal:
    length = len(sound) + len(response) - 1
    size = _fft_size(length)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)[:length]

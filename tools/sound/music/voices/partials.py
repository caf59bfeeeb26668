"""What the instruments share: decaying partials, resonant bodies and dampers."""

import numpy as np

from ...samples import RATE, Signal, clock, count, seeded

BLOCK = 256  # samples
HIGHEST = 10000  # hertz
MOST = 48  # harmonics


def harmonics(pitch: float) -> Signal:
    """The numbers of the harmonics worth playing: 1, 2, 3 and so on."""
    return np.arange(1, min(MOST, int(HIGHEST / pitch)) + 1, dtype=np.float64)


def body(name: str, frequencies: Signal, decibels: float) -> Signal:
    """The uneven response of a soundboard, the same for every note of the instrument `name`."""
    resonances = np.geomspace(60, HIGHEST, 50)
    depths = seeded(name).uniform(-decibels, decibels, len(resonances))
    response: Signal = 10 ** (np.interp(frequencies, resonances, depths) / 20)
    return response


def ring(seconds: float, frequencies: Signal, amplitudes: Signal, losses: Signal) -> Signal:
    """Sines that each fall by a factor of e, `losses` times a second."""
    poles = (2j * np.pi * frequencies - losses) / RATE
    # Every block is the first one scaled, so one matrix product replaces millions of sines.
    starts = np.exp(np.outer(np.arange(0, count(seconds), BLOCK), poles)) * amplitudes
    block = np.exp(np.outer(poles, np.arange(BLOCK)))
    sound: Signal = (starts @ block).imag.ravel()[: count(seconds)]
    return sound


def damper(held: float, release: float, attack: float) -> Signal:
    """Rises over `attack`, stays open for `held`, then closes to nothing over `release`."""
    time = clock(held + release)
    closing = np.clip((time - held) / release, 0, 1)
    envelope: Signal = (1 - np.exp(-time / attack)) * (1 - closing**2) * np.exp(-4 * closing)
    return envelope

"""The stone vault that every sound is played in."""

import numpy as np

from .filters import convolve
from .samples import Signal, mix
from .sources import burst

SEED = 1  # fixed, so that all sounds share one room
FIRST_ECHO = 0.014  # seconds


def reverberate(sound: Signal, wet: float) -> Signal:
    """Adds the room's answer, at `wet` times the amplitude of the direct sound."""
    rng = np.random.default_rng(SEED)
    response = mix(
        (FIRST_ECHO, 1, burst(rng, 0.75, 180, 1500, attack=0.006)),
        (FIRST_ECHO, 0.7, burst(rng, 0.4, 1500, 5000, attack=0.004)),
    )
    echo = convolve(sound, response)
    # Matched by energy, as a pure tone may fall on a peak or a notch of the response.
    echo *= wet * np.linalg.norm(sound) / np.linalg.norm(echo)
    echo[: len(sound)] += sound
    return echo

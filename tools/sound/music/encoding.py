"""Encodes a loop so that it still joins up once decoded."""

from pathlib import Path

import numpy as np

from .. import ogg
from ..samples import Signal
from .measurement import Figures, measure

ATTEMPTS = 40
NUDGE = 16  # samples


def encode(path: Path, loop: Signal) -> Figures:
    """Vorbis codes the two ends apart, so its errors can leave a tick where they meet.

    This moves the seam a little earlier until they happen to agree.
    """
    for attempt in range(ATTEMPTS):
        ogg.write(path, np.roll(loop, attempt * NUDGE, axis=1))
        figures = measure(ogg.read(path))
        if figures.seamless:
            break
    return figures

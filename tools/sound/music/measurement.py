"""Measures a loop as the game will play it: decoded, with its end joined to its start."""

from dataclasses import dataclass

import numpy as np

from ..samples import Signal, count, peak, rms, to_decibels

NEARBY = 0.03  # seconds on each side of the seam
MAX_PEAK = -8  # dBFS
MAX_OFFSET = 1e-4
MAX_CLICK = 1
MAX_STEP = 3  # dB


@dataclass(frozen=True)
class Figures:
    samples: int
    rms: float  # dBFS
    peak: float  # dBFS
    offset: float  # DC, as a share of full scale
    click: float  # the waveform's bend at the seam, against its sharpest bend nearby
    step: float  # change of level across the seam, in dB

    @property
    def seamless(self) -> bool:
        return self.click <= MAX_CLICK and abs(self.step) <= MAX_STEP

    def faults(self, samples: int) -> list[str]:
        """What is wrong with a loop that should be `samples` long."""
        checks = (
            (self.samples == samples, f"is not {samples} samples long"),
            (self.peak <= MAX_PEAK, f"peaks above {MAX_PEAK} dBFS"),
            (self.offset <= MAX_OFFSET, "has a DC offset"),
            (self.seamless, "clicks or changes level at the seam"),
        )
        return [fault for passed, fault in checks if not passed]


def measure(stereo: Signal) -> Figures:
    side = count(NEARBY)
    before, after = stereo[:, -side:], stereo[:, :side]
    bends = np.diff(np.hstack((before, after)), n=2)
    seam = [side - 2, side - 1]  # the two bends that span the join
    return Figures(
        samples=stereo.shape[1],
        rms=to_decibels(rms(stereo)),
        peak=to_decibels(peak(stereo)),
        offset=peak(stereo.mean(axis=1)),
        click=peak(bends[:, seam]) / peak(np.delete(bends, seam, axis=1)),
        step=to_decibels(rms(after) / rms(before)),
    )

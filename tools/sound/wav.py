"""Writes mono 16-bit WAV files."""

import wave
from pathlib import Path

import numpy as np

from .samples import RATE, Signal


def write(path: Path, sound: Signal) -> None:
    with path.open("wb") as stream, wave.open(stream, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.rint(sound * 32767).astype(np.int16).tobytes())

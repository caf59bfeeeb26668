"""Writes mono 16-bit WAV files."""

import wave
from pathlib import Path

from .samples import RATE, Signal, to_pcm


def write(path: Path, sound: Signal) -> None:
    with path.open("wb") as stream, wave.open(stream, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(to_pcm(sound))

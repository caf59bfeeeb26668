"""Writes and reads stereo Ogg Vorbis files, through oggenc and oggdec."""

import subprocess
from pathlib import Path

import numpy as np

from .samples import FULL_SCALE, RATE, Signal, to_pcm

QUALITY = 3
SERIAL = 1  # oggenc otherwise picks a random one, and no two renders would match


def write(path: Path, stereo: Signal) -> None:
    options = (f"--raw-rate={RATE}", f"--quality={QUALITY}", f"--serial={SERIAL}")
    command = ("oggenc", "--quiet", "--raw", *options, f"--output={path}", "-")
    subprocess.run(command, input=to_pcm(stereo.T), check=True)


def read(path: Path) -> Signal:
    command = ("oggdec", "--quiet", "--raw", "--output=-", str(path.resolve()))
    pcm = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(pcm, "<i2").astype(np.float64).reshape(-1, 2).T / FULL_SCALE

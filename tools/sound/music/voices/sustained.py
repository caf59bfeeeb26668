"""Blown, bowed and sung instruments, which grow brighter as they grow louder."""

from dataclasses import dataclass, replace

import numpy as np

from ...samples import Points, Rng, Signal, clock, curve, phase, rms
from ...sources import noise
from .partials import body, damper, harmonics

TABLE = 2048  # samples in one cycle
FORMANT_WIDTH = 0.16  # as a share of its frequency
FORMANT_LIFT = 3  # amplitude added at its centre


@dataclass(frozen=True)
class Sustained:
    name: str
    slope: float  # harmonic n has an amplitude of n to the power of minus this
    corners: tuple[float, float]  # where the spectrum turns down, played softly and hard
    attack: float
    release: float
    breath: float  # amplitude of the air or bow noise
    evens: float = 1  # amplitude of harmonics 2 and 4; a closed pipe has little of them
    vibrato: float = 0  # depth, as a share of the pitch
    scoop: float = 0  # how flat a note starts, likewise
    resonance: float = 2  # unevenness of the body, in dB
    players: Points = (1,)  # the tuning of each
    formants: Points = ()  # frequencies that stand out at any pitch, as in a vowel

    def _cycle(self, pitch: float, corner: float, angles: Signal) -> Signal:
        n = harmonics(pitch)
        amplitudes = n**-self.slope / (1 + (n * pitch / corner) ** 2.5)
        amplitudes *= body(self.name, n * pitch, self.resonance)
        for formant in self.formants:
            amplitudes *= 1 + FORMANT_LIFT / (1 + ((n * pitch / formant - 1) / FORMANT_WIDTH) ** 2)
        amplitudes[1:4:2] *= self.evens
        cycle: Signal = np.fft.irfft(np.pad(amplitudes * np.exp(1j * angles), (1, 0)), TABLE)
        return cycle / rms(cycle)

    def _player(self, rng: Rng, seconds: float, pitch: float, brightness: Signal) -> Signal:
        time = clock(seconds)
        wobble = np.sin(2 * np.pi * (rng.uniform(4.8, 5.6) * time + rng.random()))
        wobble *= self.vibrato * np.clip((time - 0.12) / 0.4, 0, 1)
        drift = curve(seconds, tuple(rng.normal(0, 0.0007, 2 + int(14 * seconds))))
        bend = 1 + wobble + drift - self.scoop * np.exp(-time / 0.03)
        place = (phase(pitch * bend) / (2 * np.pi) % 1) * TABLE
        angles = rng.uniform(0, 2 * np.pi, len(harmonics(pitch)))
        soft, hard = (
            np.interp(place, np.arange(TABLE), self._cycle(pitch, corner, angles), period=TABLE)
            for corner in self.corners
        )
        tone: Signal = (soft + (hard - soft) * brightness) * (1 + 18 * (wobble + drift))
        return tone

    def __call__(self, rng: Rng, seconds: float, pitch: float, force: float) -> Signal:
        held = 0.94 * seconds  # the tongue or the bow parts each note from the next
        length = held + self.release
        envelope = damper(held, self.release, self.attack) * curve(length, (0.9, 1, 0.92, 0.75))
        brightness = force * envelope**2
        tone = np.sum(
            [self._player(rng, length, pitch * tuning, brightness) for tuning in self.players],
            axis=0,
        )
        air = noise(rng, length, 1.5 * pitch, 5000)
        chiff = 1 + 3 * np.exp(-clock(length) / 0.035)
        sound: Signal = (tone + self.breath / rms(air) * air * chiff) * envelope
        return sound


FLUTE = Sustained("flute", 1.7, (1100, 2800), 0.022, 0.11, 0.035, vibrato=0.0045, scoop=0.006)
CLARINET = Sustained("clarinet", 0.8, (900, 2200), 0.02, 0.1, 0.015, evens=0.12, vibrato=0.0012)
HORNS = Sustained(
    "horns", 0.45, (550, 2100), 0.022, 0.14, 0.015, vibrato=0.002, scoop=0.025, players=(1, 1.003)
)
STRINGS = Sustained(
    "strings",
    slope=0.95,
    corners=(1500, 4000),
    attack=0.05,
    release=0.3,
    breath=0.03,
    vibrato=0.005,
    resonance=5,
    players=(0.997, 1, 1.0035),
)
SOFT_STRINGS = replace(STRINGS, corners=(700, 2000), attack=0.2, release=0.7, vibrato=0.003)
SPICCATO = replace(STRINGS, attack=0.006, release=0.1, breath=0.06)
BASSOON = Sustained(
    "bassoon", 0.6, (800, 1700), 0.03, 0.12, 0.012, vibrato=0.002, scoop=0.008, formants=(480, 1150)
)
CONCERTINA = Sustained(
    "concertina", 0.7, (1200, 2800), 0.045, 0.14, 0.012, evens=0.55, players=(0.998, 1.002)
)
CHOIR = Sustained(
    "choir",
    slope=1.4,
    corners=(900, 1900),
    attack=0.25,
    release=1.3,
    breath=0.04,
    vibrato=0.006,
    players=(0.996, 1, 1.0045),
    formants=(650, 1050, 2800),
)

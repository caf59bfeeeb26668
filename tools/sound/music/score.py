"""What a song is made of. Musical time is counted in steps, the song's shortest note."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..samples import Points, Rng, Signal

Voice = Callable[[Rng, float, float, float], Signal]  # seconds held, pitch, force from 0 to 1


@dataclass(frozen=True)
class Track:
    """One player, and their place in the mix."""

    name: str
    voice: Voice
    level: float  # loudness in dB against the song's other tracks
    pan: float = 0  # -1 is left, 1 is right
    wet: float = 0.3  # amplitude sent to the hall
    spread: float = 0  # further pan for each octave above middle C
    pedal: bool = False  # notes ring on until the chord changes
    strum: float = 0  # seconds between the notes of a chord
    echo: float = 0  # amplitude of each repeat against the last; they come `Song.delay` apart
    tune: bool = False  # its notes on strong beats must fit their chords


@dataclass(frozen=True)
class Section:
    name: str
    chords: str  # bars between "|", each shared evenly among its chords
    parts: Mapping[Track, str]  # see `notation`; a short part repeats to fill the section
    force: Points  # dynamics, from 0 to 1
    pace: Points = (1, 1)  # rubato, as multiples of the tempo


@dataclass(frozen=True)
class Song:
    name: str
    tempo: float  # beats a minute
    beat: int  # steps to a beat
    bar: int  # steps to a bar
    voicings: Mapping[str, str]  # each chord's notes, from the bass up
    sections: tuple[Section, ...]
    level: float  # RMS in dBFS
    hall: float  # seconds for the reverb to fall 60 dB
    delay: int = 2  # steps between echoes, at the written tempo

    def is_strong(self, step: int) -> bool:
        """The first beat of a bar is strong, and so is the third of four."""
        return step % self.bar in (0, 2 * self.beat if self.bar == 4 * self.beat else 0)

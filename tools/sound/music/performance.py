"""Plays a score as a musician would: with rubato, dynamics, pedal and a little unevenness."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..samples import Points, Rng, Signal
from .notation import Chord, Note, harmony, read
from .score import Section, Song, Track

LEAD_IN = 0.04  # seconds before the first beat, so that the seam does not cut an attack
LOOSENESS = 0.004  # seconds that a note may be early or late
UNEVENNESS = 0.04  # share by which its force may vary
STRONG, WEAK, OFFBEAT = 1, 0.94, 0.86  # force by place in the bar


@dataclass(frozen=True)
class Stroke:
    start: float
    seconds: float
    pitch: float
    force: float


def _by_step(points: Points, steps: int) -> Signal:
    values: Signal = np.interp(np.arange(steps), np.linspace(0, steps, len(points)), points)
    return values


def _timeline(song: Song, section: Section) -> Signal:
    """The time of each step of a section, and of its end."""
    pace = _by_step(section.pace, len(harmony(song, section)))
    return np.pad(np.cumsum(60 / (song.tempo * song.beat * pace)), (1, 0))


def duration(song: Song) -> float:
    return sum(float(_timeline(song, section)[-1]) for section in song.sections)


def _metre(song: Song, step: int) -> float:
    if song.is_strong(step):
        return STRONG
    return OFFBEAT if step % song.beat else WEAK


def _pedal_up(song: Song, chords: list[Chord], note: Note) -> int:
    """The pedal lifts at each new chord and each bar line."""
    step = note.step + 1
    while step % song.bar and chords[step] == chords[note.step]:
        step += 1
    return step


def perform(rng: Rng, song: Song, track: Track) -> Iterator[Stroke]:
    """Every note that one player sounds."""
    opening = LEAD_IN
    for section in song.sections:
        times, chords = opening + _timeline(song, section), harmony(song, section)
        dynamics = _by_step(section.force, len(chords))
        for note in read(song, section, track) if track in section.parts else ():
            end = max(note.step + note.steps, _pedal_up(song, chords, note) if track.pedal else 0)
            seconds = float(np.interp(end, np.arange(len(times)), times) - times[note.step])
            start = times[note.step] + rng.uniform(-LOOSENESS, LOOSENESS)
            force = dynamics[note.step] * note.stress * _metre(song, note.step)
            for index, pitch in enumerate(note.pitches):
                touch = 1 + rng.uniform(-UNEVENNESS, UNEVENNESS)
                yield Stroke(start + index * track.strum, seconds, pitch, min(1, force * touch))
        opening = times[-1]

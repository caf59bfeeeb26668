"""Checks that a song's tunes agree with its chords."""

from math import log2

from .notation import Chord, ScoreError, harmony, read
from .score import Song


def _semitones(pitch: float, other: float) -> int:
    return round(12 * log2(pitch / other))


def _fits(pitch: float, chord: Chord) -> bool:
    return any(_semitones(pitch, member) % 12 == 0 for member in chord)


def proofread(song: Song) -> None:
    """A tune's note on a strong beat must be in its chord, or resolve into it by step."""
    for section in song.sections:
        chords = harmony(song, section)
        for track in (track for track in section.parts if track.tune):
            line = [(note.step, max(note.pitches)) for note in read(song, section, track)]
            for (step, pitch), (later, goal) in zip(line, line[1:] + line[-1:]):
                resolves = 0 < abs(_semitones(pitch, goal)) <= 2 and _fits(goal, chords[later])
                if song.is_strong(step) and not _fits(pitch, chords[step]) and not resolves:
                    place = f"{section.name}, {track.name}, bar {step // song.bar + 1}"
                    raise ScoreError(f"{place}: a note on a strong beat clashes with its chord")

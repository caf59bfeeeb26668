"""Reads the text of a score.

    F#5:3     a note three steps long; without ":3" it is as long as the one before
    r         a rest
    D4+F#4    notes played together
    0 1 2     notes of the current chord's voicing, 0 being its bass; 0' is an octave higher
    x         a stroke on an unpitched drum
    A4. A4> A4?   staccato, accented, ghosted
    |         a bar line; every bar must add up
"""

import re
from dataclasses import dataclass
from itertools import cycle, islice

from ..instruments import note
from .score import Section, Song, Track

TOKEN = re.compile(r"(?P<names>[\w#'+]+)(?::(?P<steps>[1-9]\d*))?(?P<marks>[.>?]*)")
NOTE = re.compile(r"[A-G][#b]?\d")
DEGREE = re.compile(r"\d'*")
UNPITCHED = note("C4")  # drums ignore it, and it leaves their pan alone
STACCATO = 0.5  # share of the written length
STRESS = {">": 1.2, "?": 0.6}

Chord = tuple[float, ...]


class ScoreError(ValueError):
    """A mistake in a score."""


@dataclass(frozen=True)
class Note:
    step: int  # from the start of the section
    steps: float
    pitches: Chord
    stress: float


def grid(strokes: str) -> str:
    """A drum part from one character a step: X accented, x plain, o ghosted and . silent."""
    tokens = {"X": "x:1>", "x": "x:1", "o": "x:1?", ".": "r:1"}
    return " ".join(tokens.get(stroke, stroke) for stroke in strokes)


def harmony(song: Song, section: Section) -> list[Chord]:
    """The chord at each step."""
    chords: list[Chord] = []
    for bar in section.chords.split("|"):
        names = bar.split()
        if not names or song.bar % len(names) or set(names) - set(song.voicings):
            raise ScoreError(f"{section.name}: '{bar.strip()}' is not a bar of known chords")
        for name in names:
            chord = tuple(_pitch(member, ()) for member in song.voicings[name].split())
            chords += [chord] * (song.bar // len(names))
    return chords


def _pitch(name: str, chord: Chord) -> float:
    if name == "x":
        return UNPITCHED
    if NOTE.fullmatch(name):
        return note(name)
    if DEGREE.fullmatch(name) and int(name[0]) < len(chord):
        return chord[int(name[0])] * (1 << name.count("'"))
    raise ScoreError(f"no note called '{name}'")


def _read_bar(text: str, first: int, chords: list[Chord]) -> list[Note]:
    notes = []
    step, steps = 0, 1
    for token in text.split():
        if not (match := TOKEN.fullmatch(token)):
            raise ScoreError(f"cannot read '{token}'")
        steps = int(match["steps"] or steps)
        if match["names"] != "r" and step < len(chords):
            pitches = tuple(_pitch(name, chords[step]) for name in match["names"].split("+"))
            held = steps * STACCATO if "." in match["marks"] else steps
            stress = STRESS.get(match["marks"].strip("."), 1)
            notes.append(Note(first + step, held, pitches, stress))
        step += steps
    if step != len(chords):
        raise ScoreError(f"{step} steps instead of {len(chords)}")
    return notes


def read(song: Song, section: Section, track: Track) -> list[Note]:
    """One track's notes in one section."""
    chords = harmony(song, section)
    bars, written = len(chords) // song.bar, section.parts[track].split("|")
    if bars % len(written):
        raise ScoreError(f"{section.name}, {track.name}: {len(written)} bars do not fill {bars}")
    notes = []
    for index, text in enumerate(islice(cycle(written), bars)):
        first = index * song.bar
        try:
            notes += _read_bar(text, first, chords[first : first + song.bar])
        except ScoreError as error:
            raise ScoreError(f"{section.name}, {track.name}, bar {index + 1}: {error}") from None
    return notes

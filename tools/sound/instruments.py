"""Pitched voices. Everything tuneful is in D: major for good news, minor for bad."""

from collections.abc import Callable

from .samples import Signal, mix
from .sources import modes

Voice = Callable[[float, float], Signal]  # seconds, pitch


def note(name: str) -> float:
    """The frequency of a note such as "D4", "F#5" or "Bb3"."""
    semitone = "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")
    return float(440 * 2 ** (int(name[-1]) - 4 + (semitone - 9) / 12))


def pluck(seconds: float, pitch: float) -> Signal:
    """A lute: two slightly stiff strings to a course, not quite in unison."""
    ratios = tuple(n * (1 + 0.00008 * n * n) for n in range(1, 15))
    return mix(
        (0, 1, modes(seconds, pitch, ratios, 0.72)),
        (0.003, 0.45, modes(seconds, pitch * 1.002, ratios, 0.6)),
    )


def chime(seconds: float, pitch: float) -> Signal:
    """A small bright bell with a slow shimmer."""
    return mix(
        (0, 1, modes(seconds, pitch, (1, 2, 3.01, 4.17, 5.43), 0.45)),
        (0, 0.25, modes(seconds, pitch + 3, (1, 2), 0.4)),
    )


def toll(seconds: float, pitch: float) -> Signal:
    """A church bell: hum, prime, minor third, fifth, octave and the clang above."""
    return modes(seconds, pitch, (0.5, 1, 1.19, 1.5, 2, 2.51, 3.01, 4.1), 0.88)


def phrase(voice: Voice, notes: str, step: float, ring: float) -> Signal:
    """Plays the notes `step` seconds apart; a short step strums a chord."""
    return mix(
        *((index * step, 1, voice(ring, note(name))) for index, name in enumerate(notes.split()))
    )

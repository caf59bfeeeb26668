"""Fanfares, menu sounds and the stand-in for a missing file."""

from ..filters import lowpass
from ..instruments import chime, note, phrase, pluck, toll
from ..materials import COIN, WOOD, debris, strike
from ..samples import Rng, Signal, mix
from ..sources import motor, thud

STRUM = 0.016  # seconds between the strings of a chord


def key(rng: Rng) -> Signal:
    return mix(
        (0, 0.35, debris(rng, COIN, 0.08, 4, (0.9, 1.4))),
        (0, 0.75, phrase(chime, "D5 F#5 A5", 0.09, 0.5)),
        (0.3, 0.9, phrase(chime, "D6 A5", STRUM, 1.2)),
        (0.3, 0.7, phrase(pluck, "D4 F#4 A4", STRUM, 1.1)),
    )


def heal(_: Rng) -> Signal:
    """Two heartbeats under a warm rising sixth."""
    return mix(
        (0, 0.5, thud(0.12, note("D2"))),
        (0.13, 0.4, thud(0.16, note("A2"))),
        (0, 0.7, phrase(pluck, "D4 F#4 A4", 0.045, 0.6)),
        (0, 0.8, phrase(chime, "A4 F#5", 0.13, 0.8)),
    )


def medal(rng: Rng) -> Signal:
    """The die comes down, and the metal rings."""
    return mix(
        (0, 0.7, strike(rng, WOOD, 0.8)),
        (0, 0.5, thud(0.1, 120)),
        (0.004, 0.5, strike(rng, COIN)),
        (0.015, 1, phrase(chime, "D6 A6 D7", STRUM, 0.5)),
    )


def win(rng: Rng) -> Signal:
    """D, G, A and home to D, a chord to every three notes of the tune."""
    step = 0.125
    chords = ("D3 A3 F#4", "G3 D4 B4", "A3 E4 C#5")
    home = 3 * step * len(chords)
    return mix(
        (0, 0.7, phrase(chime, "D5 F#5 A5 G5 B5 D6 E6 A5 C#6", step, 0.6)),
        *((3 * step * n, 0.6, phrase(pluck, c, STRUM, 0.75)) for n, c in enumerate(chords)),
        (home, 1, phrase(pluck, "D3 A3 D4 F#4 A4 D5", STRUM, 2)),
        (home, 0.8, phrase(chime, "D6 F#6 A6", 0.07, 1.8)),
        (home, 0.35, thud(0.5, note("D2"))),
        (home + 0.1, 0.18, debris(rng, COIN, 0.7, 16, (0.6, 1))),
    )


def lose(_: Rng) -> Signal:
    """A line that sinks to the leading note, then D minor under a bell."""
    return mix(
        (0, 0.8, phrase(pluck, "A4 F4 E4 C#4", 0.2, 0.8)),
        (0, 0.55, phrase(pluck, "Bb2 A2", 0.4, 0.9)),
        (0.85, 0.9, phrase(pluck, "D2 A2 F3 D4", 2 * STRUM, 1.4)),
        (0.85, 0.6, toll(1.6, note("D4"))),
    )


def menu_move(rng: Rng) -> Signal:
    return mix((0, 0.6, strike(rng, WOOD, 0.3)), (0, 1, pluck(0.11, note("A4"))))


def menu_select(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, strike(rng, WOOD, 0.5)),
        (0, 0.8, phrase(pluck, "A4 D5", 0.06, 0.3)),
        (0.06, 0.5, chime(0.4, note("D6"))),
    )


def menu_back(rng: Rng) -> Signal:
    """The notes of `menu_select`, falling and muted."""
    falling = lowpass(phrase(pluck, "D5 A4", 0.06, 0.22), 2200)
    return mix((0, 0.5, strike(rng, WOOD, 0.65)), (0, 0.8, falling))


def missing(_: Rng) -> Signal:
    """Two flat electronic pips, a tritone apart and out of key, like nothing else in the game."""

    def pip(name: str) -> Signal:
        pitch = note(name)
        return lowpass(motor(0.06, (pitch, pitch), (0, 1, 1, 1, 1, 1, 1, 0.5, 0)), 1600)

    return mix((0, 1, pip("Eb5")), (0.075, 1, pip("A4")))

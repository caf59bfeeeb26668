"""Pieces that the game stamps along a curve. Each pattern repeats at its stamping distance."""

import math
from collections.abc import Callable

import numpy as np

from ..canvas import Canvas
from ..light import bevel, choose
from ..palette import HEMP, INK, STEEL
from ..shapes import Field, grow, path

CELL = 16
HEADINGS = 8  # over half a turn
TWIST = 4  # px of rope to one turn of its strands
TOOTH = 6  # px of rail to one tooth


class Piece(Canvas):
    """A cell whose x runs along a heading from its centre, and whose y runs across it."""

    def __init__(self, heading: int, offset: float = 0) -> None:
        """An `offset` of 0.5 puts the axis through pixel centres, for an odd thickness."""
        super().__init__(CELL, CELL)
        cos, sin = (f(heading / HEADINGS * math.pi) for f in (math.cos, math.sin))
        x, y = self.x - CELL / 2 + offset, self.y - CELL / 2 + offset
        self.x, self.y = (x * cos + y * sin).round(6), (y * cos - x * sin).round(6)
        self.towards_light: Field = self.y * math.copysign(1, sin * 0.6 - cos)


def _strands(piece: Piece, radius: float, tone: float) -> None:
    length = abs(piece.x) < 3.1
    lay = np.cos((piece.x + piece.y) / TWIST * math.tau)
    piece.fill(length & (abs(piece.y) < radius + 0.95), HEMP[0])
    tones = tone + lay * 1.1 + piece.towards_light * 0.6
    piece.shade(length & (abs(piece.y) < radius), HEMP, tones.round().clip(1))


def rope(piece: Piece) -> None:
    _strands(piece, 1.5, 2.8)


def frayed_rope(piece: Piece) -> None:
    _strands(piece, 1.3, 4.5)
    for fibre, tone in (("0,-2 1.8,-3.1", 4), ("-1,2 -1.6,2.4", 3)):
        piece.shade(piece.line(path(fibre), 1.05), HEMP, tone)


def open_link(piece: Piece) -> None:
    spine = path("-1.7,0 1.7,0")
    body = piece.line(spine, 6.1)
    iron = body & ~piece.line(spine, 2.7)
    piece.fill(grow(iron), INK)
    piece.shade(iron, STEEL, np.rint(3.6 + bevel(body) * 0.9 + piece.towards_light * 0.2))


def edge_link(piece: Piece) -> None:
    """Outlined only along its middle, so that its ends pass into the neighbouring links."""
    iron = piece.line(path("-3.7,0 3.7,0"), 2.2)
    piece.fill(grow(iron) & (abs(piece.x) < 3), INK)
    tones = choose(piece.towards_light > 0, 5.4, 3.6) - abs(piece.x) * 0.25
    piece.shade(iron, STEEL, tones.round())


def rail(piece: Piece) -> None:
    """A rack with teeth on both sides, which looks the same after half a turn."""
    length, across = abs(piece.x) < 4, abs(piece.y)
    tooth = abs((piece.x + TOOTH / 2) % TOOTH - TOOTH / 2) < 1.55
    reach = choose(tooth, 3.2, 1.5)
    piece.fill(length & (across < reach + 1), INK)
    iron = length & (across < reach)
    piece.shade(iron, STEEL, choose(piece.towards_light > 0, 2.5, 1.5) + choose(across > 2, 0.5))


def headings(paint: Callable[[Piece], None], offset: float = 0) -> list[Canvas]:
    pieces = [Piece(heading, offset) for heading in range(HEADINGS)]
    for piece in pieces:
        paint(piece)
    return list(pieces)

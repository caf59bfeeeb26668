"""The Warden's head, plate by plate. Coordinates run from its centre, and x to either side."""

import math

import numpy as np

from ..canvas import Canvas, sprite
from ..light import bevel, choose, dome, shadow
from ..palette import BRASS, CRIMSON, INK, STEEL, Ramp
from ..shapes import Field, Mask, grow, path, rounded, shrink

CELL = 160
FRAMES = 6


class Idol(Canvas):
    def __init__(self) -> None:
        super().__init__(CELL, CELL)
        self.across: Field = self.x - CELL / 2
        self.x, self.y = np.abs(self.across), self.y - CELL / 2
        self.left: Mask = self.across < 0
        self.eyes = self.shape("9,-6 14,-10 35,-20 34,-10 27,-4 14,-3")
        self.maw = self.shape("0,18 18,18 26,22 29,36 22,35 0,34")
        fangs = self.shape("15,17 23,17 19.5,31")
        upper = (self.x % 7.5 > 0.8) & (self.y < 25 - np.abs(self.x % 7.5 - 4.2)) & (self.x < 15)
        lower = (self.y > 28.5 + np.abs((self.x + 4) % 8 - 4) * 1.3) & (self.x < 13)
        self.teeth: Mask = (fangs | upper | lower | self.shape("22,37 26,25 29,37")) & self.maw

    def shape(self, points: str) -> Mask:
        return self.polygon(path(points))

    def one_side(self, points: str, width: float = 0) -> Mask:
        """A polygon, or a line of some width, that is not mirrored; negative x is on the left."""
        plain, placed = Canvas(CELL, CELL), path(points, origin=(CELL / 2, CELL / 2))
        return plain.line(placed, width) if width else plain.polygon(placed)

    def darken(self, mask: Mask) -> None:
        """Moves each colour one step down its ramp."""
        dark = self.recoloured((*BRASS[1:], *STEEL[1:]), (*BRASS[:-1], *STEEL[:-1]))
        self.pixels[mask] = dark.pixels[mask]

    def plate(self, mask: Mask, ramp: Ramp, tone: Field | float, curve: int = 2) -> None:
        """A raised piece of armour that casts a shadow on those under it."""
        self.darken(shadow(mask, 3))
        self.fill(grow(mask), INK if ramp is STEEL else ramp[0])
        light = tone - self.across / 75 - self.y / 130 + dome(mask, curve) * 0.9
        self.shade(mask, ramp, np.rint(light + bevel(mask) * 0.9))

    def rivets(self, points: str, head: str = "FD DA") -> None:
        for x, y in path(points):
            for side in (-1, 1):
                self.stamp(sprite(head), CELL / 2 + side * x, CELL / 2 + y)


def _headdress(idol: Idol, frame: int) -> None:
    idol.plate(idol.shape("0,-40 50,-40 50,30 40,42 0,42"), STEEL, 1.4)
    idol.plate(idol.rect(22, 38, 16, 10), STEEL, 2.6)
    for step, y in reversed(list(enumerate(range(-36, 36, 8)))):
        reach = 55 - max(step - 5, 0) * 2
        band = rounded(idol.polygon([(38, y), (reach, y + 1), (reach, y + 8), (38, y + 7)]))
        idol.plate(band, *((BRASS, 2.8) if step % 2 else (STEEL, 2.2)))
    cogs = (idol.angle(46, -2) * 8 + frame / FRAMES) % 1 < 0.5
    idol.plate(idol.disc(46, -2, 8.5) | idol.disc(46, -2, 11) & cogs, STEEL, 3.8)
    idol.plate(idol.disc(46, -2, 5), BRASS, 3.6)
    idol.rivets("46,-2", "Rr qp")


def _face(idol: Idol) -> None:
    mask = idol.shape("0,-36 40,-36 40,8 35,28 0,28")
    idol.plate(mask, BRASS, 2.7, 6)
    idol.shade(grow(idol.eyes, 3) | idol.shape("24,-4 29,-4 27,6"), STEEL, 0.6)
    cheek = idol.shape("12,2 28,1 40,-8 41,8 33,20 24,13 15,11")
    idol.plate(cheek, BRASS, 3.1 + choose(idol.y < 8 - np.abs(idol.x - 28) * 0.25, 0.9, -0.5), 3)
    jaw = idol.shape("0,30 28,30 30,17 38,13 39,34 28,44 14,47 0,47")
    idol.plate(jaw, STEEL, 3.1, 3)
    idol.plate(grow(idol.maw, 3), BRASS, 3.5, 1)
    idol.fill(grow(idol.maw) | grow(idol.eyes), INK)
    idol.shade(idol.maw | idol.eyes, CRIMSON, 0)
    idol.shade(shrink(idol.eyes, 2), CRIMSON, 1.5)
    idol.fill(grow(idol.teeth) & idol.maw, INK)
    idol.solid(idol.teeth, STEEL, 5 - idol.across / 40)
    idol.plate(idol.shape("0,39 10,39 8,48 0,48"), BRASS, 3.6 - choose(idol.x % 4 < 1, 1.6), 1)
    nose = idol.shape("0,-14 4,-14 6,3 12,8 11,13 5,13 0,16")
    idol.plate(nose, BRASS, choose(idol.left, 4.3, 2.6) - choose(idol.y > 12 - idol.x / 3, 1.4), 1)
    idol.fill(idol.ellipse(7, 11.5, 2.4, 1.2), BRASS[0])
    idol.rivets("35,5 32,13")
    idol.rivets("35,22 35,31 26,41 17,43", "65 40")


def _crown(idol: Idol, frame: int) -> None:
    idol.darken(idol.rect(0, -36, 40, 16) & (idol.x % 6 < 1.2) & (idol.x > 10))
    brow = idol.shape("0,-15 8,-18 37,-31 45,-32 41,-22 35,-20 13,-10 6,-5 0,-7")
    idol.plate(brow, STEEL, 3.1 + choose(idol.y < -10.5 - idol.x * 0.42, 0.8, -0.7), 1)
    idol.rivets("14,-16 24,-20 34,-25", "65 40")
    frieze = idol.rect(0, -43, 53, 9)
    idol.plate(frieze, BRASS, 3.6, 1)
    zigzag = np.abs(idol.y + 36 + np.abs(idol.x % 8 - 4)) < 1
    idol.shade(shrink(frieze) & zigzag, BRASS, 1.4)
    idol.plate(idol.rect(0, -48, 56, 6), STEEL, 3.2, 1)
    idol.rivets("20,-45 30,-45 40,-45 50,-45", "65 40")
    idol.plate(idol.shape("0,-48 13,-48 13,-33 0,-17"), BRASS, 3.7, 2)
    gem = idol.shape("0,-44 7,-35 0,-24")
    idol.fill(grow(gem), BRASS[0])
    facets = choose(idol.left, 1) + choose(idol.y < -35, 1)
    idol.shade(gem, CRIMSON, 1.6 + facets + math.sin(frame / FRAMES * math.tau) * 0.7)


def whole(frame: int) -> Idol:
    idol = Idol()
    _headdress(idol, frame)
    _face(idol)
    _crown(idol, frame)
    return idol

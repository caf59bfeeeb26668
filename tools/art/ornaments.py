"""Things on the back wall, 64 px square. They use only the dim tones of a theme's ramp."""

from random import Random

import numpy as np

from .canvas import Canvas
from .light import ball, choose, dome
from .palette import Ramp
from .patterns import noise, wander
from .shapes import Mask, Point, mirrored, path, polar, rounded, shrink, union


class Ornament(Canvas):
    def __init__(self, ramp: Ramp, accent: Ramp, rng: Random) -> None:
        super().__init__(64, 64)
        self.ramp = ramp
        self.rng = rng
        # The theme's accent colour, sunk far enough into the wall's own to stay in the background.
        self.accent: Ramp = tuple(
            ((r + 4 * wall[0]) // 5, (g + 4 * wall[1]) // 5, (b + 4 * wall[2]) // 5)
            for (r, g, b), wall in zip(accent, ramp)
        )

    def part(self, mask: Mask, tone: float = 3, accent: bool = False) -> None:
        ramp = self.accent if accent else self.ramp
        mask = mask & (self.inset() > 0)
        self.solid(mask, ramp, tone + dome(mask, 2) * 0.4 - 0.2, self.ramp[0])

    def hollow(self, mask: Mask, tone: float = 0) -> None:
        self.shade(mask, self.ramp, tone)

    def chain(self, x: int, top: int, links: int) -> None:
        for y in range(top, top + 8 * links, 8):
            self.part(self.ellipse(x, y + 4, 3, 4) & ~self.rect(x - 1, y + 2, 2, 4), 3.3)
        for y in range(top, top + 8 * links, 8):
            self.hollow(self.rect(x - 1, y + 6, 2, 4), 4)

    def framed_arch(self) -> Mask:
        joints = (self.angle(32, 26) * 14) % 1 < 0.1
        self.part(self.arch(32, 4, 22, 56) & ~np.where(self.y < 26, joints, self.y % 10 < 1))
        opening = self.arch(32, 11, 15, 56)
        self.hollow(opening)
        self.part(self.rect(7, 55, 50, 5), 3.3)
        return opening & (self.y < 54)


def banner(o: Ornament) -> None:
    cloth = o.polygon(path("17,7 47,7 47,60 32,50 17,60"))
    o.part(cloth, 1.5, accent=True)
    o.shade(shrink(cloth), o.accent, 1.6 + np.sin(o.x * 0.6 + o.y * 0.04) * 0.6)
    o.hollow(shrink(cloth, 2) & ~shrink(cloth, 3), 4)
    o.hollow(o.star((32, 28), 8, 5, 10) & ~o.ring(32, 28, 2, 3.6), 4.5)
    o.part(o.rect(11, 5, 42, 3) | mirrored(o.disc(10, 6.5, 3)), 3.5)


def chains(o: Ornament) -> None:
    for x, links in ((20, 5), (43, 3)):
        o.part(o.diamond(x, 8, 6))
        o.chain(x, 7, links)
        o.part(o.ring(x, 13 + 8 * links, 3.5, 6.5), 3.3)


def window(o: Ornament) -> None:
    opening = o.framed_arch()
    o.shade(opening, o.ramp, 2.2 - o.y / 24)
    o.part(opening & (((o.x + 1) % 8 < 2) | ((o.y + 8) % 18 < 2)) & shrink(opening), 2.8)


def niche(o: Ornament) -> None:
    o.framed_arch()
    o.part(mirrored(o.ring(23, 37, 2, 4)), 2.5)
    urn = o.ellipse(32, 43, 9, 9) | o.rect(28, 29, 8, 25) | o.rect(26, 28, 12, 3)
    o.part(urn)
    o.shade(shrink(urn) & (o.y > 33), o.ramp, 3 + ball(o, 32, 43, 9) - choose(o.y % 6 < 1, 1))


def shield(o: Ornament) -> None:
    sword = o.line(path("10,10 54,56"), 3.5) | o.line(path("11,20 20,11"), 3) | o.disc(9, 9, 3)
    o.part(mirrored(sword), 3.3)
    plate = rounded(o.polygon(path("18,20 32,17 46,20 45,39 32,53 19,39")))
    o.part(plate, 3.5)
    o.shade(shrink(plate, 3), o.accent, 1 + choose((o.x < 32) ^ (o.y < 33), 1))


def cobweb(o: Ornament) -> None:
    spokes = [polar((32, 27), o.rng.uniform(24, 30), i / 7 + 0.03) for i in range(7)]
    o.hollow(union(o.line([(32, 27), end]) for end in spokes), 3.8)
    for share in (0.25, 0.5, 0.75):
        knots = [(32 + (x - 32) * share, 27 + (y - 27) * share) for x, y in spokes]
        o.hollow(o.line([*knots, knots[0]]), 3.3)


def roots(o: Ornament) -> None:
    o.hollow(o.ellipse(32, 8, 21, 4) | o.line(path("4,5 14,8 50,7 60,11")))
    for x, steps in ((17, 6), (46, 7), (38, 5), (25, 8), (32, 9)):
        points = wander(o.rng, (x, 8), 0.25, steps, 5.5)
        o.part(union(o.line(points[:steps + 1 - i * 2], 1.3 + i) for i in range(3)), 3.3)


def skull(o: Ornament) -> None:
    o.part(mirrored(o.line(path("14,30 50,54"), 4) | o.disc(13, 29, 3.5) | o.disc(50, 54, 3.5)))
    o.part(o.ellipse(32, 27, 13, 12) | o.rect(25, 34, 14, 11), 3.4)
    teeth = o.rect(27, 41, 10, 4) & (o.x % 3 < 1)
    o.hollow(mirrored(o.ellipse(26.5, 29, 3.6, 4)) | o.diamond(32, 36, 2) | teeth)


def pipe(o: Ornament) -> None:
    for x, y in ((10, 14), (54, 50)):
        o.part(o.disc(x, y, 8.5))
    run = o.line(path("10,14 27,14 32,19 32,45 37,50 54,50"), 9)
    o.part(run)
    o.shade(run, o.ramp, 3 + dome(run, 3) * 1.5)
    o.part(o.rect(25, 24, 14, 4) | o.rect(25, 38, 14, 4), 3.5)


def _wheel(o: Ornament, centre: Point, radius: float, spokes: int) -> Mask:
    arms = union(o.line([centre, polar(centre, radius - 2, i / spokes)], 3) for i in range(spokes))
    return arms | o.ring(*centre, radius - 4, radius) | o.disc(*centre, 4)


def valve(o: Ornament) -> None:
    o.part(o.rect(27, 4, 10, 56), 2.8)
    o.part(o.rect(23, 2, 18, 5) | o.rect(23, 57, 18, 5), 3.2)
    o.part(_wheel(o, (32, 32), 17, 6), 3.6)


def gears(o: Ornament) -> None:
    for centre, radius, teeth in (((46, 46), 11, 8), ((24, 24), 17, 12)):
        cogs = o.ring(*centre, radius - 1, radius + 4) & (o.angle(*centre) * teeth % 1 < 0.5)
        o.part(_wheel(o, centre, radius, 4) | cogs, 3.1)
        o.hollow(o.disc(*centre, 1.6))


def drain(o: Ornament) -> None:
    o.shade(o.rect(23, 34, 18, 29) & (o.y < 52 + noise(o, o.rng, 2, 64) * 10), o.accent, 1.2)
    o.part(o.disc(32, 22, 18))
    o.hollow(o.disc(32, 22, 13))
    o.hollow(o.disc(32, 22, 12) & ((o.x + 5) % 6 < 2), 3)


def prop(o: Ornament) -> None:
    braces = mirrored(o.line(path("30,34 12,12"), 5))
    for beam in (braces, o.rect(27, 10, 10, 52), o.rect(3, 4, 58, 9)):
        o.part(beam, 3.2)
    o.hollow(o.rect(30, 20, 1, 14) | o.rect(33, 38, 1, 17) | o.rect(10, 8, 14, 1), 2)
    o.hollow(o.disc(32, 8.5, 1.6) | mirrored(o.disc(8, 8.5, 1.2)), 1)


def picks(o: Ornament) -> None:
    haft = o.line(path("16,16 52,56"), 3.5)
    head = o.disc(27, 27, 19) & ~o.disc(33, 33, 22.5)
    for mask, tone in ((haft, 2.8), (head, 3.7)):
        o.part(mask, tone)
        o.part(np.fliplr(mask), tone)


def fossil(o: Ornament) -> None:
    turn, reach = o.angle(32, 32), o.distance(32, 32)
    whorl = np.log2(reach + 1) - turn
    shell = whorl < 3.7
    o.part(shell)
    ribs = choose((turn * 22 % 1 < 0.3) & (reach > 6), -0.8)
    o.shade(shrink(shell), o.ramp, choose((whorl + 0.3) % 1 < 0.16, 1, 3.6 + ribs))


def crystals(o: Ornament) -> None:
    for lean, length in ((0.62, 25), (0.88, 22), (0.8, 33), (0.72, 40)):
        base, neck, tip = (polar((32, 52), reach, lean) for reach in (0, length - 7, length))
        left, right = (polar(neck, side, lean + 0.25) for side in (-5, 5))
        o.part(o.polygon([(29, 54), left, tip, right, (35, 54)]), 1.5, accent=True)
        o.shade(o.polygon([base, left, tip]), o.accent, 2.5)
    o.part(rounded(o.polygon(path("14,59 20,50 30,52 40,48 50,59"))))


def gauge(o: Ornament) -> None:
    o.part(o.rect(29, 36, 6, 22) | o.rect(8, 52, 48, 7), 3)
    o.part(o.disc(32, 23, 18), 3.6)
    o.hollow(o.disc(32, 23, 14), 1.5)
    o.hollow(o.ring(32, 23, 10, 13) & (o.angle(32, 23) * 12 % 1 < 0.25) & (o.y < 31), 4.5)
    o.shade(o.line(path("32,23 40,15"), 2) | o.disc(32, 23, 2.6), o.accent, 4)


def fan(o: Ornament) -> None:
    o.part(rounded(o.rect(7, 7, 50, 50), 2))
    o.hollow(o.disc(32, 32, 21))
    o.part(o.disc(32, 32, 19) & ((o.angle(32, 32) * 5 + o.distance(32, 32) / 40) % 1 < 0.55))
    o.part(o.disc(32, 32, 5), 3.6)
    o.hollow(mirrored(o.disc(12, 12, 1.5) | o.disc(12, 52, 1.5)), 4.5)


def smithy(o: Ornament) -> None:
    """A rack with a hammer and tongs."""
    o.part(o.rect(6, 8, 52, 6), 2.8)
    o.part(o.rect(18, 10, 4, 36), 2.5, accent=True)
    o.part(o.rect(10, 42, 20, 11), 3.6)
    for jaw in ("39,11 44,38 49,47 45,57", "49,11 44,38 39,47 43,57"):
        o.part(o.line(path(jaw), 3), 3.6)


def idol(o: Ornament) -> None:
    o.part(mirrored(o.polygon(path("32,16 10,16 7,44 16,50 32,50"))) & (o.y % 6 > 1), 3)
    o.part(mirrored(o.polygon(path("32,12 17,12 17,44 24,57 32,57"))), 2, accent=True)
    o.part(o.rect(10, 8, 44, 8) | o.diamond(32, 14, 8), 3, accent=True)
    teeth = o.rect(24, 43, 16, 6) & ((o.x + 1) % 4 > 2)
    o.hollow(mirrored(o.polygon(path("20,25 30,30 28,33 21,31"))) | teeth | o.rect(29, 38, 6, 1))


def sun(o: Ornament) -> None:
    o.part(o.star((32, 32), 8, 14, 23, 1 / 16), 3.2)
    o.part(o.star((32, 32), 8, 12, 29), 2, accent=True)
    o.part(o.disc(32, 32, 12), 3, accent=True)
    o.hollow(o.ring(32, 32, 6, 8) | o.disc(32, 32, 2.5), 2)


def censer(o: Ornament) -> None:
    o.chain(32, 2, 3)
    o.part(o.ellipse(32, 41, 13, 13) | o.diamond(32, 54, 6) | o.diamond(32, 29, 5), 2, accent=True)
    o.part(o.rect(16, 41, 32, 3), 3, accent=True)
    o.hollow(o.rect(24, 34, 16, 4) & ((o.x + 1) % 4 > 2))

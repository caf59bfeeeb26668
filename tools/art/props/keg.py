"""The powder keg, seen end-on. The game rotates it, so its shading is nearly even."""

from random import Random

from ..canvas import Canvas
from ..light import ball, choose
from ..palette import FIRE, INK, RED, STEEL, WOOD
from ..patterns import noise
from ..shapes import path, polar, union
from .damage import dent, hazard_sign, stages, tear, white_hot

CENTRE = (15, 15)


def _head() -> Canvas:
    head = Canvas(30, 30)
    light = ball(head, *CENTRE, 15)
    head.shade(head.disc(*CENTRE, 14.2), STEEL, 3 + light * 1.2)
    painted = head.angle(*CENTRE) * 3 % 1 < 0.5
    head.shade(head.disc(*CENTRE, 14.2) & painted, RED, 1.9 + light * 0.8)
    head.fill(head.disc(*CENTRE, 11.7), WOOD[0])
    grain = noise(head, Random("keg"), 2, 10) * 0.5
    head.shade(head.disc(*CENTRE, 10.8), WOOD, 3 + grain - choose((head.x + 2) % 5 < 1, 1.7))
    rivets = union(head.disc(*polar(CENTRE, 12.9, i / 3 + 0.25), 0.9) for i in range(3))
    head.fill(rivets, STEEL[6])
    head.paste(hazard_sign(), 6, 6)
    return head


def keg(stage: int) -> Canvas:
    head = _head()
    gaps = head.polygon(path("4,17 8,17 12,22 11,26 6,23"))
    gaps |= head.polygon(path("18,5 23,6 25,12 21,10"))
    if stage >= 1:
        dent(head, head.ellipse(6, 6.5, 3.5, 3), STEEL, 1.5)
        dent(head, head.ellipse(24, 23, 3, 3), STEEL, 1.5)
        tear(head, head.line(path("22,3 20,7 21,9 18,12"), 1.4), WOOD[5])
        tear(head, head.line(path("7,26 9,22 8,19"), 1.4), WOOD[5])
        head.erase(head.disc(3, 3, 4.4))
    if stage >= 2:
        tear(head, gaps, WOOD[5])
        tear(head, head.line(path("12,1 13,6 11,9"), 1.4), WOOD[5])
        head.erase(head.polygon(path("27,22 22,22 22,29 27,29")))
    if stage == 3:
        return white_hot(head, 1 - head.distance(*CENTRE) / 17, gaps)
    if stage == 2:
        head.fill(head.line(path("17,18 19,21 22,22"), 1.4), INK)
        powder = head.polygon(path("6,21 11,21 15,29 7,27")) & head.mask
        head.shade(powder, STEEL, choose((head.x + head.y) % 2 < 1, 2, 0))
        for x, y in path("8,20 22,8"):
            head.shade(head.diamond(x + 0.5, y + 0.5, 2), FIRE, 5 - head.distance(x, y) * 1.3)
    return head.outlined()


def sheet() -> Canvas:
    return stages(keg)

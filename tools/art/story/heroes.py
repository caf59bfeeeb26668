"""The hunter and GBot, at twice the size of their sprites."""

from dataclasses import dataclass

from ..canvas import sprite
from ..light import ball, choose
from ..palette import FIRE, GOLD, INK, MOSS, PALE, RED, SKIN, STEEL, WATER, WHITE, WOOD
from ..shapes import path
from .scene import Scene

HEAD = """
    .abbbbbbbbbbbbbbbbba.
    abbccbbbsbbbssssbbss.
    abccbbbttttbtttttttt.
    abcbbbtuuuuuuuuuuuut.
    abcbbbuuuuuuuuuuuuuu.
    abbbbbuuvvvvvvvvvvvu.
    abtutbuuvvvvvvvvvvvu.
    .busubuuvvvvvvvvvvvu.
    .busubuuvvvvvvvvvvvvu
    .atuubuRRuvvvvvuvvvvu
    ..attbuuuuvvvvvvtttt.
    ...abtuuuuuuuuuuuuut.
    ....stuuuuuuuuuuuuut.
    ....sttuuuuuuuuuuut..
    .....stttuuuuuuutt...
    .......sstttttts.....
"""
# A face is its eyes and its mouth.
KEEN = (".bbb....bb. b.........b .#oo....#o. .#oo....#o. .#oo....#o.", "s....... .ssssss. ........")
AMAZED = ("bbb.....bbb ........... .###....##. .#oo....#o. .#oo....#o. .###....##.",
          "...pp... ..pppp.. ..pqqp.. ...pp...")
HAPPY = (".bbb....bb. ........... ..oo....oo. .o..o..o..o .o..o..o..o",
         "pppppppp .p#####p .ppqrrp. ..pppp..")
DAZED = ("..bb....b.. bb.......bb .#oo....... .#oo....ooo .###.......",
         "........ ..pppp.. .p....p.")


@dataclass(frozen=True)
class Pose:
    """Limbs run from the body outwards, the far one first. The hips are at the origin."""

    arms: tuple[str, str]
    legs: tuple[str, str]
    face: tuple[str, str]
    hip_height: int = 21
    hat: bool = True
    points: bool = False


ASTRIDE = ("3,0 8,8 8,16", "-3,0 -5,8 -8,16")
STRIDING = ("3,0 12,4 12,13", "-3,0 -5,8 -9,16")
FALLEN = Pose(("5,-14 16,-18 13,-29", "-5,-14 -12,-7 -15,2"), ("3,-1 13,-9 21,-3", "0,1 11,0 22,1"),
              DAZED, 5, hat=False)
KNEELING = Pose(("5,-14 15,-15 22,-23", "-4,-14 3,-6 14,-6"),
                ("3,0 13,-1 12,8", "-2,0 -2,10 -14,8"), AMAZED, 13)
CHEERING = Pose(("5,-14 15,-19 20,-29", "-5,-14 -15,-18 -20,-28"),
                ("3,0 12,3 9,12", "-3,0 -6,8 -13,13"), HAPPY)
POINTING = Pose(("5,-14 15,-16 25,-19", "-5,-14 -13,-8 -6,-3"), STRIDING, KEEN, points=True)
POLING = Pose(("5,-14 12,-11 17,-16", "-5,-14 -2,-5 8,-3"), ASTRIDE, KEEN)
WAVING = Pose(("5,-14 15,-19 21,-29", "-5,-14 -13,-8 -6,-3"), ASTRIDE, HAPPY)


def hat(s: Scene) -> None:
    """Reach 22."""
    s.part(s.poly("-10,0 -9,-9 -5,-12 0,-10 5,-12 8,-9 10,0"), WOOD,
           3.5 - choose(s.stroke("0,-10 1,-7"), 1), 2)
    s.shade(s.rect(-10, -4, 20, 3), WOOD, 0.7)
    s.solid(s.rect(3, -4, 3, 3), GOLD, 3)
    s.part(s.taper("-18,-3 -12,1 8,1 19,-2", 3, 3) | s.ellipse(0, 0.5, 13, 2.2), WOOD, 3.6)


def _arm(s: Scene, joints: str, tone: float) -> None:
    x, y = path(joints)[-1]
    s.part(s.stroke(joints, 5.6), GOLD, tone, 1)
    s.part(s.disc(x, y, 3.1), SKIN, tone - 0.9)


def _leg(s: Scene, joints: str, tone: float) -> None:
    x, y = path(joints)[-1]
    s.part(s.stroke(joints, 7), PALE, tone, 1)
    boot = s.at(x, y, 10, 1, -65 if x > 16 else 70 if x < -12 else 0)
    boot.part(boot.poly("-4,-2 3,-2 3,1 7,2 7,5 -4,5"), WOOD, tone - 1.2 - choose(boot.y > 3.5, 1))


def hunter(scene: Scene, x: int, y: int, pose: Pose) -> None:
    """He faces right, with the ground at (x, y)."""
    y -= pose.hip_height
    figure = scene.layer()
    s = figure.at(x, y, 56)
    s.part(s.taper("-4,-19 -13,-23 -19,-17 -28,-22", 5, 2), RED, 1.9)
    _arm(s, pose.arms[0], 2.3)
    if pose.points:
        s.part(s.stroke("26,-20.5 30.5,-21.5", 2), SKIN, 1.6)
        s.shade(s.disc(25, -19, 3), SKIN, 1.8)
    _leg(s, pose.legs[0], 2.8)
    s.part(s.blob("-6,-17 -16,-17 -16,-1 -5,-2"), MOSS, 2.3, 1)
    _leg(s, pose.legs[1], 3.8)
    s.part(s.poly("-7,-16 -4,-19 5,-19 8,-15 7,1 -7,1"), GOLD, 2.8, 2)
    s.shade(s.rect(2, -17, 3, 15), PALE, 4.5)
    s.shade(s.rect(-7, -3, 14, 3) | s.stroke("-3,-18 -2,-9 -6,-6", 1.6), WOOD, 1)
    s.solid(s.rect(1, -3, 4, 3), GOLD, 3.5)
    s.part(s.ellipse(0.5, -18, 8, 3) | s.poly("0,-17 8,-17 5,-10"), RED, 2)
    _arm(s, pose.arms[1], 3)
    head = sprite(HEAD)
    head.paste(sprite(pose.face[0]), 8, 3)
    head.paste(sprite(pose.face[1]), 10, 11)
    figure.paste(head.cropped(-1, -1, 23, 18).outlined(), x - 10, y - 36)
    if pose.hat:
        hat(s.at(1, -35, 22, 1, -5))
    else:
        hair = "-9,-33 -10,-38 -6,-39 -5,-43 -1,-40 3,-44 5,-40 11,-41 10,-38 12,-34 4,-34 1,-32"
        s.part(s.poly(hair), WOOD, 1.8)
    scene.paste(figure)


def torch(s: Scene) -> None:
    """Reach 30. It is held at the origin."""
    s.part(s.stroke("0,-3 0,-11", 3) | s.stroke("0,4 0,7", 2), WOOD, 2.5)
    for size, tone in ((1, 2), (0.75, 3), (0.45, 5)):
        flame = s.at(0, -11, 20, size)
        flame.shade(flame.blob("0,1 -7,-2 -5,-10 -2,-12 -2,-20 3,-13 7,-5 4,1 0,1"), FIRE, tone)


def _shell(s: Scene, tone: float) -> None:
    light = ball(s, 0, 0, 13)
    s.part(s.rect(-16, -3, 32, 7), STEEL, tone - 0.4)
    s.part(s.disc(0, 0, 13), PALE, tone + light * 1.6)
    s.shade(s.disc(0, 0, 13) & (s.y > 5 - s.x**2 / 70), GOLD, tone - 1 + light * 1.2)
    s.shade(s.disc(2, 0, 8.6), STEEL, 2 + choose(s.y > 3, 1))
    s.fill(s.disc(2, 0, 7), INK)


def gbot(scene: Scene, happy: bool = False) -> None:
    """Reach 30."""
    scene.glow(scene.halo(0, 19, 8, 10) * 0.6, WATER[3])
    s = scene.layer()
    s.shade(s.ellipse(0, 17, 3.4, 8), WATER, 5.6 - s.distance(0, 15) / 3)
    s.part(s.rect(-3, 12, 6, 3) | s.rect(-1, -18, 3, 6), STEEL, 3)
    scene.tint(choose(s.ellipse(0, -18, 19, 2.6), 0.4), STEEL[5])
    s.part(s.rect(-13, -19, 27, 2), STEEL, 5)
    s.solid(s.rect(-1, -20, 3, 3), GOLD, 3)
    _shell(s, 4)
    if happy:
        s.shade(s.ring(2, 2, 2.4, 5.2) & (s.y < 2), WATER, 4.5)
    else:
        s.shade(s.disc(2.5, 0, 5.4), WATER, 5 - s.distance(2.5, 1) / 2.4)
        s.shade(s.disc(3.6, 0, 2.3), WATER, 0)
        s.fill(s.disc(0.5, -2.4, 1.5), WHITE)
    scene.paste(s)


def dormant_gbot(s: Scene) -> None:
    """Reach 30."""
    s.part(s.rect(-1, -17, 3, 6), STEEL, 2)
    s.part(s.stroke("-13,-13 -6,-17 6,-17 10,-22", 2), STEEL, 3.4)
    _shell(s, 2.2)
    s.shade(s.disc(2, 0, 6.4) & (s.y < 2), STEEL, 2.6 - s.distance(-1, -4) / 6)
    s.shade(s.stroke("-1,4 4,4"), WATER, 1)
    s.tint(choose(s.disc(0, 0, 13) & (s.rough(4, 3) - s.y / 12 > 0.55), 0.4), PALE[1])


def grinding_gbot(s: Scene) -> None:
    """Reach 30."""
    reach = s.distance(0, 0)
    s.part(reach < 17 + s.angle(0, 0) * 12 % 1 * 6, STEEL,
           3.6 + ball(s, 0, 0, 24) + choose(reach > 17, 1.6))
    _shell(s, 4)
    s.shade(s.disc(2, 0, 6) & (s.y > -4 - s.x * 0.25), WATER, 6 - s.distance(2, 1) / 2)

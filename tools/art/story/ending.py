"""The last picture: the hunter and GBot at sunrise, on the guardian's rubble and its treasure."""

import numpy as np

from .. import treasure
from ..actors import warden
from ..canvas import Canvas, inked
from ..light import choose
from ..palette import CRIMSON, DAWN, GOLD, INK, LIMESTONE, MOSS, RED, STEEL, WATER
from ..shapes import Mask
from . import heroes, monuments, nature
from .scene import PANEL, Scene

SUN = (250, 92)
WARDEN_CELL = 160  # px
COINS = (
    ".EFFE. EEDDDD DDDDDC .CCCB.", ".EFFE. EEEEED .CCCC.", ".EFE. EDDDD EDEDC DDDDC .CCC.",
    "...EFE .EEDDC EDDDC. DCCB..",
)
GEM = ".YZX. YZYXW XXXWV .XWV. ..V.."
GOBLET = "FEEEDDC EFEDDCB .EEDCB. ..DCB.. ...C... ...C... .EEDCB."
CROWN = "F...F...D EE.EED.DC EEEEDDDDC ErEDXDDrB DDCCCCCBB"


def _sky(s: Scene) -> None:
    reach = np.hypot((s.x - SUN[0]) / 2.1, s.y - SUN[1] - 10)
    s.wash(s.everywhere, DAWN, 9.4 - reach / 18 + choose(s.angle(*SUN) * 22 % 1 < 0.45, 0.5))
    nature.stars(s, reach > 132, 26)
    s.shade(s.disc(*SUN, 52), DAWN, 8.5)
    s.shade(s.disc(*SUN, 47), DAWN, 9)
    for top, floor in (("10,78 40,64 76,78", 82), ("96,46 130,32 172,46", 50),
                       ("322,40 350,28 384,40", 44)):
        nature.clouds(s, top, 8, DAWN, 6.4, floor)
    for x, y in ((150, 72), (163, 66), (172, 76), (340, 62), (352, 68)):
        nature.bird(s.at(x, y, 6), DAWN[2])
    nature.clouds(s, "0,112 240,126 480,110", 11, DAWN, 6.3)
    for top, radius, tone in (("0,124 240,146 480,122", 15, 5), ("0,146 240,170 480,142", 20, 3.6)):
        nature.clouds(s, top, radius, DAWN, tone)


def _axe(s: Scene) -> None:
    """Reach 110. The guardian's gauntlet still holds it."""
    s.part(s.rect(-5, -70, 10, 130), STEEL, 2 - choose((s.y + s.x * 0.6) % 7 < 1.2, 1), 2)
    across, along = abs(s.x), abs(s.y + 56)
    blades = (along < 12 + (across - 10).clip(0) ** 2 / 30) & (np.hypot(across - 6, along) < 40)
    blades &= ~s.poly("48,-66 35,-58 48,-54")
    s.part(blades, STEEL, 3.2 + choose(np.hypot(across - 6, along) > 34, 2) + monuments.stains(s),
           3)
    s.part(s.poly("-8,-38 -8,-74 0,-94 8,-74 8,-38"), GOLD, 2.8, 2)
    s.part(s.diamond(0, -56, 6), CRIMSON, 2.8, 1)
    s.part(s.poly("8,-4 26,2 60,30 40,54 8,30"), LIMESTONE, 2.8 + monuments.stains(s), 4)
    s.part(s.poly("2,-8 18,-6 20,34 2,32"), GOLD, 2.4, 2)
    for y in (26, 17, 8, -1):
        s.part(s.stroke(f"-10,{y} 9,{y}", 9), STEEL, 3.6, 2)


def _head(s: Scene, x: int, y: int, degrees: float) -> None:
    """The guardian's cracked mask from its own sheet, between the horns of its helm."""
    for side in (-1, 1):
        v = s.at(x, y, 100, side, degrees)
        horn = v.taper("48,-26 72,-32 80,-52 76,-70", 20, 2)
        v.part(horn, GOLD, 2.8 - choose(v.angle(50, -60) * 26 % 1 < 0.16, 0.9), 2)
    mask = warden.sheet().cropped(0, WARDEN_CELL, WARDEN_CELL, WARDEN_CELL)
    mask.erase((mask.pixels[..., 3] < 255) | (abs(mask.x - WARDEN_CELL / 2) > 56))  # its smoke
    red, green = mask.pixels[..., 0], mask.pixels[..., 1]
    mask.shade(mask.mask & (green < red // 3) & (mask.y > 62), STEEL, red / 200)  # its fire is out
    mask = Canvas.of(mask.enlarged(3).rotated(-degrees).pixels[1::3, 1::3])
    s.paste(mask.outlined(), x - WARDEN_CELL // 2, y - WARDEN_CELL // 2)


def _coins(s: Scene, heap: Mask) -> None:
    """Lays coins from the back to the front, dimmer the farther they lie from the sun."""
    s.shade(heap, GOLD, 0.6)
    dims = (s.distance(SUN[0], 126) / 56 + s.rough(48, 14) * 0.6).clip(0, 2)
    for y in range(0, s.height, 3):
        for x in range(y % 2 * 3, s.width - 3, 6):
            x += s.rng.randrange(4)
            if heap[y, x]:
                dim = int(dims[y, x] + s.rng.random() * 0.5)
                coin = inked(s.rng.choice(COINS)).recoloured([INK], [GOLD[1]])
                darker = (*[GOLD[0]] * dim, *GOLD)[:len(GOLD)]
                s.paste(coin.recoloured(GOLD, darker), x - 4, y - 3 + s.rng.randrange(2))


def _wreck(s: Scene) -> None:
    _axe(s.at(398, 126, 110, 1, 16))
    nature.rubble(s, "0,176 90,160 200,134 270,132 340,152 420,164 480,176", (STEEL, LIMESTONE), 10,
                  0.5)
    _head(s, 124, 146, -17)
    v = s.at(236, 140, 44, 1, -3)
    plate = "-36,-10 -26,-15 28,-15 38,-6 34,22 -32,22"
    v.part(v.poly(plate), GOLD, 2.8)
    v = v.at(0, 0, 44, 0.87)
    v.part(v.poly(plate), STEEL, 3.4 + monuments.stains(v), 4)
    v.part(v.diamond(0, 0, 7), CRIMSON, 2.8, 1)
    s.gloom(1 - s.halo(250, 120, 230, 110), (110, 76, 150))
    s.rim(0, -1, DAWN[7], 0.8)


def _hoard(s: Scene) -> None:
    s.paste(treasure.chest(2), 290, 116)
    top = s.skyline("110,204 180,174 214,158 256,156 284,144 322,146 360,172 430,204")
    _coins(s, s.y > top + s.rough(24) * 2)
    s.paste(treasure.chest(2), 190, 156)
    _coins(s, s.rect(190, 187, 32, 3))
    for text, x, y in ((CROWN, 262, 160), (GOBLET, 238, 170), (GOBLET, 338, 166),
                       (CROWN, 160, 186)):
        s.paste(inked(text), x, y)
    for i, (x, y) in enumerate(((228, 160), (284, 176), (178, 180), (318, 184), (252, 186),
                                (366, 188), (306, 158))):
        s.paste(inked(GEM).recoloured(WATER[1:5], (RED, WATER[:5], MOSS)[i % 3][-4:]), x, y)
    for x, y in ((282, 148), (331, 160), (186, 172), (246, 162), (300, 178)):
        nature.twinkle(s, x, y, 4.6)
    nature.rubble(s, "0,178 70,186 130,196 170,224 380,224 420,190 480,180", (STEEL,), 10, 0.24)


def picture() -> Canvas:
    s = Scene(*PANEL, "ending")
    _sky(s)
    front = s.layer()
    _wreck(front)
    _hoard(front)
    s.paste(front)
    heroes.hunter(s, 234, 126, heroes.WAVING)
    heroes.gbot(s.at(279, 76, 30, -1, 14), happy=True)
    return s

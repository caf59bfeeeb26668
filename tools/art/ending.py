"""The last picture: the three friends on their hoard, at the mouth of the cave at dawn."""

from random import Random

import numpy as np

from . import gbot, hunter, mechanic, runner, treasure
from .canvas import TILE, Canvas, inked
from .light import choose
from .palette import CELLAR, DAWN, GOLD, INK, MOSS, RED, WATER, Ramp
from .patterns import boulders, masonry, noise
from .shapes import Field, Mask, grow, shift, union

WIDTH, HEIGHT = 480, 200
SUN = (240, 108)
SUMMIT = 122
COINS = (
    ".EFFE. EEDDDD DDDDDC .CCCB.", ".EFFE. EEEEED .CCCC.", ".EFE. EDDDD EDEDC DDDDC .CCC.",
    "...EFE .EEDDC EDDDC. DCCB..",
)
GEM = ".YZX. YZYXW XXXWV .XWV. ..V.."
GOBLET = "FEEEDDC EFEDDCB .EEDCB. ..DCB.. ...C... ...C... .EEDCB."
CROWN = "F...F...D EE.EED.DC EEEEDDDDC ErEDXDDrB DDCCCCCBB"
SWORD = "..Fr.. ..ED.. ..cb.. ..cb.. FEEDDC ..64.. ..64.. ..64.. ..64.. ..64.. ..64.. ..53.."


def _sky(scene: Canvas, rng: Random) -> None:
    reach = np.hypot((scene.x - SUN[0]) / 2.3, scene.y - SUN[1])
    tones = 8.6 - reach / 17 + choose(scene.angle(*SUN) * 22 % 1 < 0.45, 0.5)
    scene.shade(scene.everywhere, DAWN, tones)
    for x, y, half in ((128, 82, 40), (352, 76, 44), (196, 44, 24), (296, 38, 20)):
        puffs = union(
            scene.ellipse(x + step, y, 9, rng.uniform(4, 5 + (half - abs(step)) / 4))
            for step in range(-half, half + 1, 8)
        )
        cloud = puffs & (scene.y < y + 2) | scene.ellipse(x, y + 1, half + 20, 2)
        scene.shade(cloud, DAWN, choose(shift(cloud, 0, -2), choose(shift(cloud, 0, 2), 6.5, 7), 8))
    scene.shade(scene.disc(*SUN, 37), DAWN, 8.5)
    scene.shade(scene.disc(*SUN, 33), DAWN, 9)
    for x, y in ((158, 62), (171, 55), (180, 66), (308, 54), (320, 60)):
        wings = [(x - 3, y - 1.5), (x - 1, y - 1.5), (x + 0.5, y + 0.5), (x + 2, y - 1.5),
                 (x + 4, y - 1.5)]
        scene.shade(scene.line(wings), DAWN, 1)


def _hills(scene: Canvas, rng: Random) -> None:
    aside = np.abs(scene.x - SUN[0])
    for base, height, tone in ((128, 38, 4), (146, 30, 3), (164, 16, 1.8), (184, 18, 0.8)):
        peaks = 1 - np.abs(noise(scene, rng, 44, HEIGHT)) * 0.9 + noise(scene, rng, 7, HEIGHT) / 12
        pines = np.abs(scene.x % 6 - 2.5) * (2 + noise(scene, rng, 6, HEIGHT)) if tone < 2 else 0
        land = scene.y > base - peaks * height * (aside / 130).clip(0.15, 1) + pines
        sunward = ~np.where(scene.x < SUN[0], shift(land, -3, 1), shift(land, 3, 1))
        scene.shade(land, DAWN, tone + choose(sunward, 0.7) + (scene.y - base + 8).clip(0) / 24)


def _cave(scene: Canvas, rng: Random) -> None:
    """Two rings of rock, the outer one darker, each with the dawn on its lip."""
    for width, height, tone in ((186, 156, 4.2), (226, 180, 2.3)):
        drips = (noise(scene, rng, 7, HEIGHT) - 0.15).clip(0, 1) * choose(scene.y < 90, 22)
        reach = np.hypot((scene.x - 240) / width, (scene.y - 168 - drips) / height)
        rock = reach + noise(scene, rng, 20, 14) * 0.04 > 1
        stones = masonry(boulders(scene, rng, 30, 20), rng, 2, 1.4) * 0.5
        scene.shade(rock, CELLAR, tone + stones - (reach - 1) * 4)
        lip = rock & grow(np.pad(~rock, 2), 2)[2:-2, 2:-2]
        scene.shade(lip, *((DAWN, 3) if tone > 3 else (CELLAR, 4.5)))
    for x, length in ((98, 88), (106, 58), (133, 62), (352, 50), (372, 66), (383, 92)):
        stem = x + np.sin(scene.y / 7 + x) * 1.4
        leaves = np.abs(scene.x - stem) < choose(scene.y % 5 < 2, 2.2, 0.7)
        vine = leaves & (scene.y < length)
        scene.shade(vine, MOSS, choose((scene.x < stem) == (x > 240), 2, 0.5))


def _surface(x: Field) -> Field:
    """The height of the hoard, which is level at the summit."""
    slope = (np.abs(x - 240) - 30).clip(0, None)
    result: Field = SUMMIT + 82 * (1 - np.exp(-(slope / 105) ** 1.25)) + np.sin(slope / 13) * 2
    return result


def _gem(ramp: Ramp) -> Canvas:
    return inked(GEM).recoloured(WATER[1:5], ramp[-4:])


def _coins(scene: Canvas, rng: Random, within: Mask) -> None:
    """Lays coins from the back to the front, dimmer the farther they lie from the light."""
    dunes = noise(scene, rng, 48, 14)
    for y in range(SUMMIT, HEIGHT, 3):
        for x in range(y % 2 * 3, WIDTH - 3, 7):
            x += rng.randrange(4)
            if within[y, x]:
                depth = y - float(_surface(np.array(x)))
                dim = int(np.clip(depth / 28 + dunes[y, x] * 0.7 + rng.random() * 0.5, 0, 2))
                coin = inked(rng.choice(COINS)).recoloured([INK], [GOLD[1]])
                darker = (*[GOLD[0]] * dim, *GOLD)[:len(GOLD)]
                scene.paste(coin.recoloured(GOLD, darker), x - 4, y - 3 + rng.randrange(2))


def _hoard(scene: Canvas, rng: Random) -> None:
    heap = scene.y > _surface(scene.x) + 1
    scene.shade(heap, GOLD, 0.6)
    _coins(scene, rng, heap)
    for x, y, frame in ((152, 134, 2), (300, 132, 2), (204, 150, 0)):
        scene.paste(treasure.chest(frame), x, y)
        _coins(scene, rng, scene.rect(x, y + 31, TILE, 3))
    for text, x, y in ((CROWN, 262, 146), (GOBLET, 196, 134), (GOBLET, 342, 172),
                       (SWORD, 286, 126), (SWORD, 124, 164), (CROWN, 160, 180)):
        scene.paste(inked(text), x, y)
    for i, (x, y) in enumerate(((228, 138), (280, 170), (186, 166), (318, 182), (250, 184),
                                (140, 186), (366, 188), (248, 158), (296, 160))):
        scene.paste(_gem((RED, WATER[:5], MOSS)[i % 3]), x, y)
    for x, y in ((192, 146), (274, 134), (331, 163), (140, 172), (236, 150), (302, 178)):
        scene.fill(scene.star((x + 0.5, y + 0.5), 4, 0.8, 4.6), GOLD[5])


def picture() -> Canvas:
    scene, rng = Canvas(WIDTH, HEIGHT), Random("ending")
    for paint in (_sky, _hills, _cave, _hoard):
        paint(scene, rng)
    him, her = (
        runner.sheet(who).cropped(3 * TILE, 7 * TILE, TILE, TILE)
        for who in (hunter.COSTUME, mechanic.COSTUME)
    )
    scene.paste(him, 208, SUMMIT - 30)
    scene.paste(her.flipped(), 241, SUMMIT - 30)
    scene.paste(gbot.hover(0), 224, 57)
    return scene

"""Each theme's view. Far things take tones 3 to 7 of its haze, middling ones 2, near ones 1."""

from collections.abc import Callable
from dataclasses import dataclass

from .. import palette
from ..canvas import Canvas
from ..palette import Colour, Ramp
from . import distance as d, uprights as u
from .layer import Layer

DEPTHS = ("far", "mid", "near")
MID, NEAR = 2.6, 1.1


def _necropolis(layer: Layer, depth: str) -> None:
    if depth == "far":
        d.mist(layer, 5.4)
        for y, x in ((60, 0), (444, 40)):
            d.skyline(layer, y, "spire", 4.4)
            d.viaduct(layer, x, y + 110, 64, 4.3)
            d.viaduct(layer, x + 30, y + 200, 128, 3.8)
        d.rays(layer, 0.3)
        d.motes(layer, 50)
    elif depth == "mid":
        for x, y, drop in ((188, 150, 60), (444, 534, 90), (188, 534, 24)):
            u.lantern(layer, x, y - 176, drop, MID)
            u.rib(layer, x, y, 128, MID)
        for x in (60, 316):
            u.column(layer, x, 150, 13, MID)
    else:
        u.swag(layer, 400, 300, 256, 110, NEAR)
        u.lantern(layer, 400, 410, 50, NEAR)
        u.column(layer, 144, 300, 24, NEAR)
        u.chain(layer, 290, 24, NEAR)


def _waterfalls(layer: Layer, depth: str) -> None:
    if depth == "far":
        d.mist(layer, 5)
        for y, x in ((0, 0), (256, 64), (512, 32)):
            d.viaduct(layer, x + 16, y + 150, 64, 4.3)
            d.viaduct(layer, x, y, 128, 3.7)
        for x, y, half in ((128, 58, 9), (384, 58, 5), (320, 314, 10), (64, 314, 5), (160, 570, 5),
                           (416, 570, 9)):
            d.fall(layer, x, y, half, 230)
        d.motes(layer, 60)
    elif depth == "mid":
        for x, y in ((110, 250), (366, 634)):
            u.swag(layer, x, y + 170, 128, 50, MID, 36)
            u.rib(layer, x, y, 128, MID, 0)
        u.wheel(layer, 238, 60, 52, MID - 0.2, 16)
        for x in (238, 494):
            u.column(layer, x, 250, 12, MID)
    else:
        u.swag(layer, 346, 90, 256, 120, NEAR, 56)
        u.pipe(layer, 90, 420, 13, NEAR, 44)
        u.pipe(layer, 62, 100, 5, NEAR)
        u.chain(layer, 370, 24, NEAR)


def _cavern(layer: Layer, depth: str) -> None:
    if depth == "far":
        d.mist(layer, 5.4)
        for y in (0, 256, 512):
            d.crags(layer, y + 190, 70, 4.6)
            d.crags(layer, y + 20, 90, 3.8, hanging=True)
        for y in (0, 384):
            d.crags(layer, y + 250, 130, 3.4)
        d.rays(layer, 0.3)
        d.veins(layer, 7)
    elif depth == "mid":
        for x, y, sag in ((205, 90, 50), (205, 500, 70), (455, 350, 40)):
            u.swag(layer, x, y, 128, sag, MID)
            u.lantern(layer, x, y + sag, 16, MID)
        u.rock(layer, 80, 200, 30, MID)
        u.truss(layer, 330, 16, 3, MID)
        u.wheel(layer, 330, 650, 44, MID, 14)
    else:
        u.rock(layer, 420, 520, 36, NEAR)
        u.chain(layer, 170, 16, NEAR)
        for y in (130, 560):
            u.ladle(layer, 170, y, NEAR, molten=False)


def _furnaces(layer: Layer, depth: str) -> None:
    if depth == "far":
        d.mist(layer, 5.4)
        for y, x in ((40, 0), (424, 64)):
            d.skyline(layer, y, "chimneys", 4.5)
            d.skyline(layer, y + 110, "chimneys", 3.9)
            d.viaduct(layer, x, y + 200, 128, 3.7)
        for x, y in ((128, 296), (384, 296), (320, 680), (64, 680)):
            d.fall(layer, x, y, 5, 190, molten=True)
        d.motes(layer, 160)
    elif depth == "mid":
        for x, y, radius in ((100, 130, 62), (182, 200, 36), (390, 520, 72), (100, 640, 38)):
            u.wheel(layer, x, y, radius, MID, radius // 3)
        u.truss(layer, 100, 12, 3, MID - 0.2)
        u.pipe(layer, 390, 200, 9, MID, 36)
        u.chain(layer, 262, 12, MID)
        for y in (20, 380):
            u.ladle(layer, 262, y, MID, molten=True)
    else:
        u.pipe(layer, 300, 560, 16, NEAR, -48)
        u.pipe(layer, 332, 100, 6, NEAR)
        u.wheel(layer, 300, 230, 40, NEAR + 0.3, 12)
        u.chain(layer, 40, 32, NEAR)


def _temples(layer: Layer, depth: str) -> None:
    if depth == "far":
        d.mist(layer, 5.3)
        for x, y in ((130, 110), (386, 494)):
            d.skyline(layer, y + 60, "dome", 4.5)
            d.ziggurat(layer, x, y, 4)
            d.skyline(layer, y + 230, "dome", 3.9)
        d.rays(layer, 0.25)
        d.motes(layer, 130)
    elif depth == "mid":
        for x, y in ((158, 330), (414, 714)):
            u.lantern(layer, x, y - 150, 50, MID)
            u.rib(layer, x, y, 128, MID, 0.25)
        for x in (30, 286):
            u.column(layer, x, 330, 11, MID, twisted=True)
    else:
        u.swag(layer, 476, 80, 256, 90, NEAR)
        for x in (400, 40):
            u.banner(layer, x, 160, 120, NEAR)
        u.swag(layer, 476, 464, 256, 90, NEAR)
        u.lantern(layer, 476, 554, 40, NEAR)
        u.column(layer, 220, 80, 22, NEAR, twisted=True)


@dataclass(frozen=True)
class Scene:
    name: str
    haze: Ramp
    light: Colour
    draw: Callable[[Layer, str], None]


SCENES = (
    Scene("cellar", palette.MOONLIT_HAZE, palette.WOOD[5], _necropolis),
    Scene("cistern", palette.WET_HAZE, palette.CISTERN[9], _waterfalls),
    Scene("quarry", palette.DUSTY_HAZE, palette.QUARRY[9], _cavern),
    Scene("foundry", palette.EMBER_HAZE, palette.BRICK[5], _furnaces),
    Scene("sanctum", palette.INCENSE_HAZE, palette.WOOD[5], _temples),
)


def picture(scene: Scene, depth: str) -> Canvas:
    layer = Layer(f"{scene.name} {depth}")
    scene.draw(layer, depth)
    return layer.picture(scene.haze, scene.light)

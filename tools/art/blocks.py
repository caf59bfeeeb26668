"""The layout of the block sheets."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from .canvas import Canvas
from .materials import dirt, glass, hedge, metal, stone, wood

FACES = ((256, 256, 0), (128, 0, 256), (64, 128, 256), (32, 192, 256))  # side, x, y


@dataclass(frozen=True)
class Material:
    name: str
    fill: Callable[[Random], Canvas]
    face: Callable[[Random, int], Canvas] | None = None  # None: faces are crops of the fill


MATERIALS = (
    Material("stone", stone.fill, stone.face),
    Material("wood", wood.fill, wood.face),
    Material("glass", glass.fill, glass.face),
    Material("metal", metal.fill, metal.face),
    Material("dirt", dirt.fill),
    Material("hedge", hedge.fill),
)


def sheet(material: Material) -> Canvas:
    rng = Random(material.name)
    result = Canvas(512, 384)
    fill = material.fill(rng)
    result.paste(fill)
    for side, x, y in FACES:
        face = material.face(rng, side) if material.face else fill.cropped(0, 0, side, side)
        result.paste(face, x, y)
    return result

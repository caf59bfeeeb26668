"""The view above a level's horizon, and the life that drifts across it."""

from collections.abc import Callable

from ..canvas import Canvas
from . import cellar, cistern, foundry, life, quarry, sanctum

PICTURES: dict[str, Callable[[], Canvas]] = {
    "cellar": cellar.picture,
    "quarry": quarry.picture,
    "cistern": cistern.picture,
    "foundry": foundry.picture,
    "sanctum": sanctum.picture,
    **{f"{theme}_life": draw for theme, draw in life.SHEETS.items()},
}

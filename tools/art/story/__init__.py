"""The pictures that tell the story: the map, the opening, each chapter's end and the ending."""

from collections.abc import Callable

from ..canvas import Canvas
from . import chapters, journey, opening

PICTURES: dict[str, Callable[[], Canvas]] = {
    "journey": journey.picture,
    "opening_1": opening.fall,
    "opening_2": opening.discovery,
    "opening_3": opening.awakening,
    "cellar": chapters.cellar,
    "quarry": chapters.quarry,
    "cistern": chapters.cistern,
    "foundry": chapters.foundry,
}

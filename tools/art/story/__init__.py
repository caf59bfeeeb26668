"""The pictures that tell the story: the map, the opening, each chapter's end and the ending."""

from collections.abc import Callable

from ..canvas import Canvas
from . import journey

PICTURES: dict[str, Callable[[], Canvas]] = {
    "journey": journey.picture,
}

"""Pictures that the game stretches over bonded blocks."""

import pkgutil
from collections.abc import Callable
from importlib import import_module

from ..canvas import Canvas


def catalogue() -> dict[str, Callable[[], Canvas]]:
    """What the modules of this folder list in their `PICTURES`, by name."""
    found: dict[str, Callable[[], Canvas]] = {}
    for module in pkgutil.iter_modules(__path__):
        found.update(getattr(import_module(f"{__name__}.{module.name}"), "PICTURES", {}))
    return found

"""The layout of tiles.png."""

from . import bricks, doors, scenery, treasure
from .canvas import Canvas, grid_sheet


def sheet() -> Canvas:
    return grid_sheet([
        [*bricks.row(), scenery.wall_bracket()],
        scenery.walkways(),
        [scenery.water(frame, surface=True) for frame in range(8)],
        [scenery.water(frame, surface=False) for frame in range(8)],
        [*map(treasure.chest, range(4)), *map(scenery.torch, range(4))],
        [*map(doors.one_way, range(4)), *map(doors.gate, range(4))],
        [doors.way_out(frame) for frame in range(8)],
        [*map(treasure.coin, range(6)), treasure.key(), scenery.warning_rune()],
    ])

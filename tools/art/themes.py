"""The chapters' wall sheets."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from . import back_walls, ornaments as o, palette, walls
from .canvas import TILE, Canvas, textured
from .palette import Ramp
from .patterns import TEXTURE
from .shapes import Field
from .walls import EAST, NORTH, SOUTH, WEST


@dataclass(frozen=True)
class Theme:
    name: str
    ramp: Ramp
    accent: Ramp
    back_wall: Callable[[Random], Field]
    fill: Callable[[Random], Canvas]
    ornaments: tuple[Callable[[o.Ornament], None], ...]
    mossy: bool = False
    iron: bool = False  # of its windows' frames
    trim: Callable[[Canvas, Random], None] | None = None  # paints on the back wall


THEMES = (
    Theme("cellar", palette.CELLAR, palette.RED, back_walls.arcade, walls.ashlar,
          (o.banner, o.chains, o.window, o.niche, o.shield, o.cobweb, o.skull, o.roots)),
    Theme("cistern", palette.CISTERN, palette.MOSS, back_walls.waterworks, walls.mossy_blocks,
          (o.pipe, o.drain, o.valve, o.roots, o.window, o.chains, o.gears, o.niche), mossy=True),
    Theme("quarry", palette.QUARRY, palette.WOOD, back_walls.mine, walls.sandstone,
          (o.prop, o.picks, o.fossil, o.roots, o.crystals, o.chains, o.gears, o.skull)),
    Theme("foundry", palette.FOUNDRY, palette.BRICK, back_walls.boiler_house, walls.iron_plates,
          (o.gauge, o.pipe, o.fan, o.valve, o.smithy, o.chains, o.gears, o.drain),
          iron=True, trim=back_walls.embers),
    Theme("sanctum", palette.SANCTUM, palette.GOLD, back_walls.temple, walls.temple_blocks,
          (o.idol, o.banner, o.sun, o.niche, o.censer, o.shield, o.crystals, o.skull),
          trim=back_walls.gilding),
)


def sheet(theme: Theme) -> Canvas:
    rng = Random(theme.name)
    result = Canvas(512, 384)
    back_wall = textured(theme.ramp, theme.back_wall(rng))
    if theme.trim:
        theme.trim(back_wall, rng)
    result.paste(back_wall)
    result.paste(theme.fill(rng), TEXTURE, 0)
    for sides in range(16):
        result.paste(walls.edge(sides, theme.ramp, theme.mossy), sides * TILE, 256)
    for column, sides in enumerate((NORTH | EAST, SOUTH | EAST, SOUTH | WEST, NORTH | WEST)):
        result.paste(walls.inner_corner(sides, theme.ramp, theme.mossy), column * TILE, 288)
    for column, draw in enumerate(theme.ornaments):
        ornament = o.Ornament(theme.ramp, theme.accent, rng)
        draw(ornament)
        result.paste(ornament, column * ornament.width, 320)
    return result

"""The three chapters' wall sheets."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from . import backdrops, ornaments as o, palette, walls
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
    backdrop: Callable[[Random], Field]
    fill: Callable[[Random], Canvas]
    ornaments: tuple[Callable[[o.Ornament], None], ...]
    mossy: bool = False


THEMES = (
    Theme("cellar", palette.CELLAR, palette.RED, backdrops.arcade, walls.ashlar,
          (o.banner, o.chains, o.window, o.niche, o.shield, o.cobweb, o.skull, o.roots)),
    Theme("cistern", palette.CISTERN, palette.MOSS, backdrops.waterworks, walls.mossy_blocks,
          (o.pipe, o.drain, o.valve, o.roots, o.window, o.chains, o.gears, o.niche), mossy=True),
    Theme("quarry", palette.QUARRY, palette.WOOD, backdrops.mine, walls.sandstone,
          (o.prop, o.picks, o.fossil, o.roots, o.crystals, o.chains, o.gears, o.skull)),
)


def sheet(theme: Theme) -> Canvas:
    rng = Random(theme.name)
    result = Canvas(512, 384)
    result.paste(textured(theme.ramp, theme.backdrop(rng)))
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

"""A picture for each letter of a level's map: the editor's palette, and Tiled's tileset."""

from collections.abc import Callable

from .canvas import Canvas, grid_sheet

Sheets = Callable[[str], Canvas]


def sheet(draw: Sheets) -> Canvas:
    """In the order of `pictured_letters` in src/content/legend.hpp."""

    def cell(name: str, column: int, row: int, side: int = 32) -> Canvas:
        inset = (side - 32) // 2
        return draw(name).cropped(column * side + inset, row * side + inset, 32, 32)

    def stacked(under: Canvas, over: Canvas) -> Canvas:
        under.paste(over)
        return under

    def armed(name: str, body: int, gun: int) -> Canvas:
        return stacked(cell(name, 0, body, 48), cell(name, 0, gun, 48))

    def tile(column: int, row: int) -> Canvas:
        return cell("tiles", column, row)

    warden = draw("actors/warden").cropped(16, 16, 128, 128)
    pictures = [
        stacked(cell("themes/cellar", 8, 0), cell("themes/cellar", 15, 8)),
        tile(0, 0), tile(0, 1), tile(3, 1), tile(0, 2), tile(0, 4), stacked(tile(0, 4), tile(6, 7)),
        tile(4, 5), tile(0, 5).flipped(), tile(0, 5), tile(0, 6),
        cell("machines", 0, 0), cell("machines", 0, 1),
        cell("runner", 0, 0), cell("guard", 0, 0), cell("gbot", 0, 0), tile(4, 4),
        *(cell(f"blocks/{name}", 6, 8)
          for name in ("stone", "wood", "dirt", "metal", "glass", "hedge")),
        *(cell(f"props/{name}", 0, 0, 64) for name in ("barrel", "keg", "cart")),
        armed("actors/turret", 0, 1), armed("actors/turret", 2, 3), armed("actors/drone", 0, 2),
        Canvas.of(warden.pixels[2::4, 2::4].copy()),
        *(cell("actors/pickups", 0, row) for row in range(3)),
        cell("actors/hopper", 0, 0, 48),
    ]
    return grid_sheet([pictures[start:start + 8] for start in range(0, len(pictures), 8)])

"""Reads the sheets in glyphs/, and names the lines of the grid that they are drawn on."""

from pathlib import Path

Pixel = tuple[int, int]
# Pixels, with x to the right of the pen and y up from the baseline.
Shape = frozenset[Pixel]

EM = 16
ADVANCE = 8
BOTTOM, BASELINE, X_HEIGHT, CAP_HEIGHT, TOP = -3, 0, 8, 11, 14


def read_block(block: str) -> dict[str, Shape]:
    """A line of names, then rows that each begin with their height above the baseline."""
    names, *rows = (line.split() for line in block.splitlines())
    pixels: dict[str, set[Pixel]] = {name: set() for name in names}
    for y, *cells in rows:
        for name, cell in zip(names, cells, strict=True):
            if len(cell) != ADVANCE - 1 or set(cell) - set(".#") or not BOTTOM <= int(y) < TOP:
                raise ValueError(f"row {y} of {name} does not fit the grid: {cell}")
            # Column 0 parts the letters. Stems then start on even columns, which keeps them
            # on whole pixels when the outlines are drawn at 24 px.
            pixels[name] |= {(x, int(y)) for x, ink in enumerate(cell, 1) if ink == "#"}
    return {chr(int(name[2:], 16)) if name.startswith("U+") else name: frozenset(shape)
            for name, shape in pixels.items()}


def read(*sheets: str) -> dict[str, Shape]:
    shapes: dict[str, Shape] = {}
    for sheet in sheets:
        text = (Path(__file__).parent / "glyphs" / f"{sheet}.txt").read_text(encoding="utf-8")
        for block in map(read_block, text.split("\n\n")):
            if twice := block.keys() & shapes.keys():
                raise ValueError(f"drawn twice: {' '.join(sorted(twice))}")
            shapes |= block
    return shapes


def moved(shape: Shape, dx: int, dy: int) -> Shape:
    return frozenset((x + dx, y + dy) for x, y in shape)


def top_of(shape: Shape) -> int:
    return max(y for _, y in shape) + 1

"""The chute that supplies blocks. Its block lies in the middle 32 px."""

from ..canvas import Canvas
from ..palette import GOLD, INK, STEEL
from ..shapes import mirrored


def sheet() -> Canvas:
    cell = Canvas(48, 48)
    cell.shade(cell.rect(8, 6, 32, 34), STEEL, 0.2 + (cell.y - 6) / 40)
    for top in (13, 23):
        cell.fill(abs(cell.y - top - 8 + abs(cell.x - 24) * 0.7) + (abs(cell.x - 24) > 9) * 9 < 1.6,
                  GOLD[1])
    cell.solid(mirrored(cell.rect(3, 4, 4, 35)), STEEL, 2.6, INK)
    hood = cell.rect(2, 1, 44, 6)
    cell.solid(hood, STEEL, 1.2, INK)
    cell.shade(hood & ((cell.x + cell.y) % 8 < 4), GOLD, 3.4 - cell.y * 0.3)
    return cell

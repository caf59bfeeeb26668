"""The icons of the sandbox's toolbar."""

from collections.abc import Callable, Iterable

from .canvas import Canvas, grid_sheet
from .light import ball, choose
from .palette import BLAZE, BRICK, GOLD, HEMP, INK, MOSS, PALE, RED, STEEL, WATER, WOOD
from .shapes import grow, mirrored, path, shrink, union

CELL = 24
CENTRE = (12, 12)


def explosion(icon: Canvas) -> None:
    burst = icon.polygon(path(
        "11,0.5 14,6 21,2 18,9 23.5,12 18,15 21,22 14,18 11,23.5 9,18 2,21 6,14 0.5,10 6,8 4,2 9,6"
    ))
    for layer, tone in enumerate((2.5, 4, 5, 5, 7)):
        icon.shade(shrink(burst, layer), BLAZE, tone)


def hourglass(icon: Canvas) -> None:
    glass = mirrored(icon.polygon(path("12,4 6,4 6,8 10.5,12 6,16 6,20 12,20")))
    icon.solid(glass, WATER, 3.8)
    sand = (abs(icon.y - 9.5) < 2.5) | (icon.y > 15.5 + abs(icon.x - 12) * 0.6)
    icon.shade(shrink(glass) & sand | icon.rect(11, 11, 1, 6), GOLD, 3.5 - (icon.x - 12) / 5)
    for y in (1, 20):
        icon.solid(icon.rect(4, y, 16, 3), WOOD, 3.3, INK)


def reset(icon: Canvas) -> None:
    loop = icon.ring(*CENTRE, 5.6, 9.8) & (abs(icon.angle(*CENTRE) - 0.53) > 0.08)
    icon.solid(loop | icon.polygon(path("2,1.5 2,11 11.5,11")), MOSS, 3.1)


def turn(icon: Canvas) -> None:
    icon.solid(icon.rect(3, 12, 10, 10), WOOD, 3.5)
    icon.shade(icon.rect(5, 14, 6, 6), WOOD, 2 + choose(abs(icon.x + icon.y - 25) < 1.5, 2))
    arc = icon.ring(8, 13, 8.4, 11.8) & (icon.y < 14) & (icon.x > 4)
    icon.solid(arc | icon.polygon(path("13.5,13 23.5,13 18.5,19.5")), WATER, 3.6, INK)


def larger(icon: Canvas) -> None:
    icon.solid(icon.rect(3, 9, 18, 6) | icon.rect(9, 3, 6, 18), GOLD, 3.7 - icon.y / 20)


def smaller(icon: Canvas) -> None:
    icon.solid(icon.rect(3, 9, 18, 6), GOLD, 3.7 - icon.y / 20)


def scenes(icon: Canvas) -> None:
    icon.solid(icon.rect(1, 3, 22, 18), GOLD, 2.5)
    icon.fill(icon.rect(3, 5, 18, 14), GOLD[0])
    view = icon.rect(4, 6, 16, 12)
    icon.shade(view, WATER, 2 + icon.y / 7)
    icon.fill(icon.disc(16, 9, 2), GOLD[5])
    peak = view & (icon.y > 8 + abs(icon.x - 9))
    icon.shade(peak, STEEL, choose(icon.x < 9, 3, 2) + choose(icon.y < 11, 3))
    icon.shade(view & icon.ellipse(16, 19, 12, 5), MOSS, 3 + ball(icon, 16, 19, 9))


def spray_can(icon: Canvas) -> None:
    curve = 1 - abs(icon.x - 6) / 3.2
    icon.shade(icon.ellipse(8, 9, 5, 4), STEEL, 4.5 + curve)
    icon.shade(icon.rect(3, 9, 10, 13), RED, 2 + curve)
    icon.shade(icon.rect(3, 9, 10, 13) & (abs(icon.x / 2 + icon.y - 19) < 2), PALE, 4 + curve)
    icon.shade(icon.rect(3, 21, 10, 2), STEEL, 4 + curve)
    icon.fill(icon.rect(3, 8, 10, 1), STEEL[2])
    icon.solid(icon.rect(6, 2, 4, 3), PALE, 4.3)
    mist = path("12,3 15,2 16,5 19,1 19,4 19,7 21,10")
    icon.solid(union(icon.rect(x, y, 2, 2) for x, y in mist), RED, 2.7)


def bond(icon: Canvas) -> None:
    """A trowel over mortared bricks."""
    icon.shade(icon.rect(1, 12, 22, 11), PALE, 4)
    for x, y, width in ((1, 13, 10), (12, 13, 11), (1, 19, 5), (7, 19, 10), (18, 19, 5)):
        icon.solid(icon.rect(x, y, width, 5 if y < 19 else 4), BRICK, 3)
    blade = icon.polygon(path("2,12 9.5,2 14.5,10"))
    icon.solid(blade, STEEL, choose(icon.x * 0.6 + icon.y < 13.4, 5.3, 4), INK)
    icon.fill(icon.line(path("10.5,7 13.5,4.5 16,4.5"), 1.6), STEEL[3])
    icon.solid(icon.line(path("16.5,4 21,2.8"), 3.6), WOOD, 3.5)


def pin(icon: Canvas) -> None:
    """Two straps on one brass pin."""
    for end, tone in (((19.5, 4.5), 3.4), ((19.5, 18.5), 4.3)):
        icon.solid(icon.line([(8, 16), end], 6.6), STEEL, tone, INK)
        icon.fill(icon.disc(end[0] - 0.5, end[1] + 0.5, 1), STEEL[0])
    icon.solid(icon.disc(8, 16, 6.3), GOLD, (2.8 + ball(icon, 8, 16, 6.3) * 1.2).round(), INK)
    icon.solid(icon.disc(8, 16, 2.3), STEEL, 4.5, GOLD[0])


def rope(icon: Canvas) -> None:
    """A loop whose ends cross."""
    lay = choose((icon.x + icon.y) % 4 < 1, -1.7, choose((icon.x + icon.y) % 4 == 2, 0.8))
    for strand in ("20.5,20.5 15,18 8,13.5 5,9 6.5,4.7 12,3",
                   "12,3 17.5,4.7 19,9 16,13.5 9,18 3.5,20.5"):
        cord = icon.line(path(strand), 4.2)
        icon.fill(grow(cord) & (icon.y > 10), INK)
        icon.solid(cord, HEMP, 3.2 + lay)


def icon_row(painters: Iterable[Callable[[Canvas], None]]) -> Canvas:
    """A sheet of one row, with an outlined icon from each painter."""
    icons = []
    for paint in painters:
        icon = Canvas(CELL, CELL)
        paint(icon)
        icons.append(icon.outlined())
    return grid_sheet([icons], CELL, len(icons))


def sheet() -> Canvas:
    return icon_row((
        explosion, hourglass, reset, turn, larger, smaller, scenes, spray_can, bond, pin, rope,
    ))

"""The icons of the level editor's toolbox."""

from .canvas import Canvas, inked
from .light import ball, choose
from .palette import (
    GOLD, GRANITE, INK, JADE, LASER, LIMESTONE, MOSS, PALE, RED, STEEL, WATER, WHITE, WOOD,
)
from .shapes import Point, grow, mirrored, path, shrink, union
from .toolbar import bond, icon_row, pin, spray_can

POINTER = """
    #.........
    ##........
    #6#.......
    #66#......
    #666#.....
    #6666#....
    #66666#...
    #666666#..
    #6666555#.
    #65465....
    #4..65....
    .....65...
    .....54...
"""


def _handles(icon: Canvas, points: list[Point], size: int = 4) -> None:
    for x, y in points:
        icon.solid(icon.rect(x - size / 2, y - size / 2, size, size), GOLD, 3.4, INK)


def _stone(icon: Canvas, x: int, y: int, width: int, height: int) -> None:
    """A dressed stone with its corners knocked off."""
    face = grow(icon.rect(x + 1, y + 1, width - 2, height - 2))
    icon.solid(face, GRANITE, 3.2 - (icon.x - x + icon.y - y) / 50, INK)


def brush(icon: Canvas) -> None:
    across = (24 - icon.x - icon.y) / 2
    icon.shade(icon.polygon(path("11,9.5 19.5,1 22,1 23,2 23,4.5 14.5,13")), RED, 2 + across * 0.8)
    hair = icon.disc(7.5, 16.5, 4.3) | icon.polygon(path("3.3,16 3,19.5 0.5,23 6,22.5 10,20"))
    icon.solid(hair, PALE, 4.2)
    icon.solid(hair & (icon.y - icon.x > 9), WATER, 3.2)
    ferrule = icon.polygon(path("7,12.5 11,8.5 15.5,13 11.5,17"))
    icon.shade(ferrule, STEEL, 4.5 + across * 0.8)
    icon.fill(ferrule & (icon.y - icon.x == 5), STEEL[2])


def line(icon: Canvas) -> None:
    ends = path("4,20 20,4")
    icon.shade(icon.line(ends, 3), WATER, 3.3 + (24 - icon.x - icon.y) * 0.5)
    _handles(icon, ends, 6)


def rectangle(icon: Canvas) -> None:
    box = icon.rect(2, 4, 20, 16)
    icon.solid(box, WATER, 3.5)
    icon.shade(shrink(box, 2), WATER, 1.8 - icon.y / 16)
    _handles(icon, path("4,6 20,18"), 6)


def bucket(icon: Canvas) -> None:
    """Tipped to the right, and pouring."""
    across = (19 - icon.x - icon.y) / 5
    pail = icon.polygon(path("0.8,13 9,3 19,13 9,21.2 5,18"))
    icon.solid(pail, STEEL, 4.6 + across * 0.7)
    icon.shade(pail & (abs(icon.y - icon.x - 5) < 2), WATER, 2.6 + across * 0.6)
    mouth = (icon.x + icon.y - 22) ** 2 / 121 + (icon.x - icon.y - 6) ** 2 / 22 < 1
    icon.shade(grow(mouth), STEEL, 5.6)
    icon.fill(mouth, STEEL[1])
    paint = mouth & (icon.y > 7) | icon.line(path("17,10.5 20.5,12.5 21,18"), 3.6)
    icon.solid(paint | icon.ellipse(19, 21.5, 4.2, 1.8), WATER, 3.2)


def select(icon: Canvas) -> None:
    box = icon.rect(1, 1, 18, 18)
    dashes = ((icon.x - 1) % 7 < 4) & ((icon.y - 1) % 7 < 4)
    icon.shade(box & ~shrink(box, 2) & dashes & (icon.x + icon.y < 30), GOLD, 4.2 - icon.y / 16)
    icon.paste(inked(POINTER), 12, 9)


def block(icon: Canvas) -> None:
    for corners, tone in (("1,7 7,2 23,2 17,7", 4.3), ("17,7 23,2 23,17 17,23", 1.8)):
        icon.shade(icon.polygon(path(corners)), GRANITE, tone)
    icon.solid(icon.rect(1, 7, 16, 16), GRANITE, 3.1)
    icon.fill(icon.rect(1, 7, 16, 1), GRANITE[5])
    icon.fill(icon.line(path("13.5,8.5 13.5,9.5 10.5,12.5 11.5,13.5 9.5,15.5")), GRANITE[1])
    for x, y in path("3,16 6,19"):
        icon.fill(icon.rect(x, y, 2, 1), GRANITE[2])
        icon.fill(icon.rect(x, y + 1, 2, 1), GRANITE[4])


def polygon(icon: Canvas) -> None:
    corners = path("3,21 3,9 15,3 21,21")
    shape = icon.polygon(corners) | icon.line([*corners, corners[0]], 1.5)
    icon.fill(shape, MOSS[4])
    icon.shade(shrink(shape), MOSS, 2.7 - icon.y / 20)
    _handles(icon, corners)


def link(icon: Canvas) -> None:
    """A pressure plate wired to a shutter."""
    icon.solid(icon.line(path("6,17 6,7 8,5 14,5"), 2), RED, 2.3)
    icon.solid(icon.rect(13, 1, 10, 15), STEEL, 3.6, INK)
    icon.fill(icon.line(path("13.5,8.5 15.5,8.5 16.5,7.5 19.5,7.5 20.5,8.5 22.5,8.5")), INK)
    bands = icon.rect(13, 2, 10, 3) | icon.rect(13, 12, 10, 3)
    icon.fill(bands, STEEL[0])
    icon.fill(bands & ((icon.x + icon.y) % 4 < 2), GOLD[3])
    icon.solid(icon.rect(2, 17, 10, 3), GOLD, 3.3, INK)
    icon.solid(icon.rect(1, 20, 13, 3), STEEL, 4)


def window(icon: Canvas) -> None:
    icon.solid(icon.arch(12, 1, 10, 21), LIMESTONE, 3.3)
    seams = union(icon.line(path(seam)) for seam in ("2,15.5 6,15.5", "2,10.5 6,10.5", "6,4 8,6"))
    icon.fill(mirrored(seams) & icon.mask, LIMESTONE[2])
    view = icon.arch(12, 5, 6, 20)
    icon.fill(grow(view), LIMESTONE[0])
    icon.shade(view, WATER, 1.4 + icon.y / 8)
    icon.fill(icon.disc(14, 9, 2), GOLD[4])
    cloud = icon.disc(10, 14.5, 2.3) | icon.rect(6, 15, 9, 2)
    icon.fill(view & cloud, WHITE)
    icon.solid(icon.rect(1, 20, 22, 3), LIMESTONE, 3.5)


def find(icon: Canvas) -> None:
    """A gem set in stone."""
    _stone(icon, 1, 2, 21, 21)
    gem = icon.polygon(path("7.5,7 15.5,7 19,11 11.5,19.5 4,11"))
    icon.solid(grow(gem), GOLD, 3, GRANITE[0])
    flanks = abs(icon.x - 11.5) >= 4 - abs(icon.y - 11) * 0.42
    facet = choose(flanks, choose(icon.x < 11.5, 1, -1))
    icon.shade(gem, JADE, choose(icon.y < 11, 3.8, 2.3) + facet * 0.9)
    icon.fill(icon.diamond(19.5, 4.5, 3), INK)
    icon.fill(icon.rect(19, 1, 1, 7) | icon.rect(16, 4, 7, 1) | icon.rect(18, 3, 3, 3), GOLD[5])


def mount(icon: Canvas) -> None:
    """A turret on a block."""
    icon.solid(icon.rect(12, 5, 9, 3), STEEL, 4.3)
    icon.solid(icon.rect(20, 4, 3, 5), STEEL, 4.6)
    icon.fill(icon.rect(18, 5, 1, 3), LASER[1])
    icon.solid(icon.arch(8, 1, 6, 12), STEEL, 3.8 + ball(icon, 8, 7, 6), INK)
    icon.fill(icon.disc(8, 7, 3), STEEL[0])
    icon.shade(icon.disc(8, 7, 2), LASER, 1.3 + ball(icon, 8, 7, 2))
    _stone(icon, 1, 14, 18, 9)
    icon.fill(icon.line(path("12.5,15.5 12.5,16.5 10.5,18.5 11.5,19.5")), GRANITE[1])
    icon.solid(icon.rect(2, 11, 13, 2), GOLD, 3)


def sign(icon: Canvas) -> None:
    icon.solid(icon.rect(10, 1, 4, 22), WOOD, 2.6)
    icon.solid(icon.rect(1, 4, 22, 11), WOOD, 4.6, INK)
    for x, y, width in ((4, 7, 5), (10, 7, 3), (14, 7, 6), (4, 11, 3), (8, 11, 7)):
        icon.fill(icon.rect(x, y, width, 1), WOOD[0])
    icon.solid(icon.ellipse(12, 23.5, 7, 3) & (icon.y < 23), MOSS, 3)


def sheet() -> Canvas:
    return icon_row((
        brush, line, rectangle, bucket, select, block, polygon, link, window, bond, pin, find,
        mount, sign, spray_can,
    ))

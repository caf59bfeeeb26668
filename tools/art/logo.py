"""The title: gold letters on a stone slab whose corner crumbles into squares."""

from random import Random
from types import MappingProxyType

from .canvas import Canvas
from .light import Relief, bevel, choose, shadow
from .palette import CELLAR, GOLD, INK
from .patterns import courses, cracks, masonry
from .shapes import Grid, Mask, grow, path, shift, shrink, union

# Outlines on a grid 12 units tall; a second outline is a hole.
LETTERS = MappingProxyType({
    "K": ("0,0 4,0 3.4,1 3.4,4.6 6,1 5.6,0 9.8,0 5.8,5.4 10,12 5.8,12 6,11.2 3.4,7 3.4,11 4,12"
          " 0,12 .7,11 .7,1",),
    "L": ("0,0 4.2,0 3.5,1 3.5,9.6 6.4,9.6 8,8 7.6,12 0,12 .7,11 .7,1",),
    "A": ("2.8,0 6.8,0 9.4,11 10.2,12 6.2,12 6.6,11 6.2,9.2 3.4,9.2 3,11 3.5,12 -.2,12 .6,11 3.2,1",
          "4.8,3.2 5.8,7.2 3.8,7.2"),
    "D": ("0,0 6.4,0 9.2,2.8 9.2,9.2 6.4,12 0,12 .7,11 .7,1",
          "3.4,2.3 5.2,2.3 6.4,3.6 6.4,8.4 5.2,9.7 3.4,9.7"),
    "F": ("0,0 8.2,0 8.4,3.6 7,2.4 3.5,2.4 3.5,5 6.8,5 6.8,7.4 3.5,7.4 3.5,11 4.2,12"
          " 0,12 .7,11 .7,1",),
})
PLACES = tuple(zip("KLADFALL", (15, 58, 93, 136, 176, 204, 247, 282)))
# The pieces that leave the slab: x, y and side, then how far each has moved and turned.
FRAGMENTS = (
    (312, 6, 16, 13, 2, -18), (304, 6, 8, 5, -3, 15), (320, 22, 8, 20, 8, 25),
    (312, 22, 8, 6, 5, -10), (320, 30, 8, 12, 14, -30), (320, 38, 8, 23, 20, 12),
    (324, 46, 4, 10, 18, 0), (304, 14, 4, 5, 2, 0), (300, 6, 4, 48, 14, 0),
    (316, 30, 4, 35, 17, 0), (320, 46, 4, 32, 25, 0),
)


def _word(grid: Grid) -> Mask:
    letters = []
    for letter, x in PLACES:
        outer, *holes = (grid.polygon(path(text, 4, (x, 14))) for text in LETTERS[letter])
        letters.append(outer & ~union(holes) if holes else outer)
    return union(letters)


def _slab() -> Canvas:
    slab, rng = Canvas(360, 80), Random("logo")
    shape = grow(shrink(slab.rect(4, 6, 324, 68), 3), 3)
    joints = masonry(courses(slab, rng, 20, (40, 60)), rng)
    stone = Relief(4.6 + joints * 0.7 + cracks(slab, rng, 14))
    stone.add(shadow(~shrink(shape, 4), 2), -1)
    stone.put(~shrink(shape, 4), 6.5 + bevel(shape, 2) * 1.5 + cracks(slab, rng, 30))
    slab.shade(shape, CELLAR, stone.tones)
    return slab


def _crumble(slab: Canvas) -> None:
    slab.erase(union(slab.rect(x, y, side, side) for x, y, side, *_ in FRAGMENTS))
    for x, y, side, dx, dy, degrees in FRAGMENTS:
        piece = Canvas()
        square = piece.rect(16 - side / 2, 16 - side / 2, side, side)
        piece.fill(square, INK)
        square = piece.rotated(degrees).mask
        piece.erase(piece.everywhere)
        piece.solid(square, *((GOLD, 3) if side == 4 else (CELLAR, 6.5)))
        slab.paste(piece.outlined(), x + dx + side // 2 - 16, y + dy + side // 2 - 16)


def logo() -> Canvas:
    picture = _slab()
    _crumble(picture)
    word = _word(picture)
    body = union(shift(word, step // 2, step) for step in range(5))
    picture.fill(grow(body) | shadow(body, 2), INK)
    picture.shade(body, GOLD, 0.4)
    sheen = choose(picture.y < 38, 4.2 - (picture.y - 14) / 22, 2.2 + (picture.y - 38) / 26)
    glint = choose((picture.x + picture.y) % 97 < 5, 0.7)
    scratches = cracks(picture, Random("gold"), 12)
    picture.shade(word, GOLD, sheen + bevel(word, 2) * 1.2 + glint + scratches)
    for x, y in ((17.5, 14.5), (162.5, 15.5), (277.5, 48.5)):
        picture.fill(picture.star((x, y), 4, 1.2, 6.5), GOLD[5])
    return picture.outlined()

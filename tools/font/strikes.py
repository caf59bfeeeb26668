"""Redraws a shape for another size, keeping its stems even and its counters open.

Along each axis the edges of stems go to whole pixels, and what lies between them is stretched.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, groupby, pairwise
from math import ceil, floor, inf

from .contours import Point, chiselled, trace
from .drawings import BASELINE, BOTTOM, CAP_HEIGHT, EM, TOP, X_HEIGHT, Pixel, Shape


@dataclass(frozen=True)
class Strike:
    size: int
    stem: int  # the width of an upright stroke of two pixels
    bar: int  # the height of a level stroke of two pixels
    hair: int  # the thickness of a stroke of one pixel
    comb: tuple[int, int, int]  # in m and Ш: an outer stem, a gap and the middle stem
    columns: tuple[int, int, int]  # where the grid's lines 1, 2 and 8 go: slab, stem and right side
    rows: tuple[int, int, int, int]  # descender, x-height, capitals and accents


STRIKES = (
    Strike(12, 1, 1, 1, (1, 1, 1), (0, 1, 5), (-2, 6, 8, 11)),
    Strike(14, 2, 1, 1, (1, 1, 2), (0, 0, 6), (-3, 7, 9, 12)),
    Strike(16, 2, 2, 1, (2, 1, 1), (1, 2, 8), (-3, 8, 11, 14)),
    Strike(18, 2, 2, 1, (2, 1, 2), (0, 1, 8), (-3, 9, 12, 15)),
    Strike(20, 3, 2, 1, (3, 1, 1), (0, 1, 9), (-4, 10, 14, 17)),
    Strike(22, 3, 2, 1, (3, 1, 2), (0, 1, 10), (-4, 11, 15, 19)),
    Strike(24, 3, 3, 2, (3, 2, 1), (0, 1, 11), (-4, 12, 16, 20)),
    Strike(28, 4, 3, 2, (3, 2, 3), (0, 2, 13), (-5, 14, 19, 24)),
    Strike(32, 4, 4, 2, (4, 2, 2), (2, 4, 16), (-6, 16, 22, 28)),
)

# From one line of the grid to another: the width wanted, and what a pixel's error costs.
Wish = tuple[int, int, float, float]


def between(known: dict[int, int], at: float) -> float:
    """Interpolates, and beyond the known lines goes on pixel for pixel."""
    lines = sorted(known)
    for low, high in pairwise(lines):
        if low <= at <= high:
            return known[low] + (known[high] - known[low]) * (at - low) / (high - low)
    nearest = lines[0] if at < lines[0] else lines[-1]
    return known[nearest] + at - nearest


def runs(shape: Shape, axis: int) -> Counter[tuple[int, int, bool]]:
    """How many lines along the axis hold each run of ink, and each gap between two."""
    found: Counter[tuple[int, int, bool]] = Counter()
    for across in sorted({pixel[1 - axis] for pixel in shape}):
        inked = {pixel[axis] for pixel in shape if pixel[1 - axis] == across}
        for ink, group in groupby(range(min(inked), max(inked) + 1), inked.__contains__):
            run = list(group)
            found[run[0], run[-1] + 1, ink] += 1
    return found


def dots(shape: Shape) -> list[Pixel]:
    """The lower left pixel of each square of four that stands alone."""
    around = [(dx, dy) for dx in range(-1, 3) for dy in range(-1, 3)]
    return [(x, y) for x, y in sorted(shape) if all(
        ((x + dx, y + dy) in shape) == (0 <= dx < 2 and 0 <= dy < 2) for dx, dy in around)]


def cheapest(ideal: dict[int, float], pins: dict[int, int], wishes: list[Wish],
             limits: range) -> dict[int, int]:
    """Puts lines on whole pixels, in their order, by branch and bound."""
    lines = sorted(ideal)
    best: tuple[float, dict[int, int]] = (inf, {})

    def extend(placed: dict[int, int], cost: float) -> None:
        nonlocal best
        if cost >= best[0]:
            return
        if len(placed) == len(lines):
            best = (cost, placed)
            return
        line = lines[len(placed)]
        near = [pins[line]] if line in pins else sorted(
            range(floor(ideal[line]) - 1, ceil(ideal[line]) + 2),
            key=lambda at: abs(at - ideal[line]))
        for at in near:
            if at not in limits or at < max(placed.values(), default=at):
                continue
            added = (4 if line in (lines[0], lines[-1]) else 1) * (at - ideal[line]) ** 2
            for start, end, width, weight in wishes:
                if end == line:
                    got = at - placed[start]
                    added += weight * (got - width) ** 2 + (0 if got else 200)
            extend(placed | {line: at}, cost + added)

    extend({}, 0)
    return best[1]


def fit(shape: Shape, strike: Strike, axis: int, small_letter: bool) -> dict[int, int]:
    """Where the lines of the grid that matter to this shape go."""
    found = runs(shape, axis)
    edges = {line for start, end, _ in found for line in (start, end)}
    if axis == 0:
        guides = dict(zip((1, 2, 8), strike.columns))
        limits = range(strike.size // 2)
        pins: dict[int, int] = {}
        if {0, 8} <= edges:  # only the long dash reaches its neighbour
            limits = range(strike.size // 2 + 1)
            pins = {0: 0, 8: limits[-1]}
        elif all(found[start, end, True] >= 2 for start, end in ((1, 3), (4, 5), (6, 8))) and (
                found[3, 4, False] and found[5, 6, False]):
            outer, gap, middle = strike.comb
            pins = dict(zip((1, 3, 4, 5, 6, 8), accumulate((0, outer, gap, middle, gap, outer))))
    else:
        guides = dict(zip((BOTTOM, X_HEIGHT, CAP_HEIGHT, TOP), strike.rows)) | {BASELINE: 0}
        limits = range(guides[BOTTOM], guides[TOP] + 1)
        pins = {line: at for line, at in guides.items() if line in edges and (
            line in (BASELINE, max(edges)) or line == X_HEIGHT and small_letter)}
        if min(edges) - 1 in (X_HEIGHT, CAP_HEIGHT):  # an accent keeps clear of its letter
            pins = {min(edges): guides[min(edges) - 1] + 1}
    thick = (strike.stem, strike.bar)[axis]
    # A shape of nothing but hairlines, as the ellipsis is, would look faint beside the letters.
    faint = strike.size > EM and all(end - start == 1 for start, end, ink in found if ink)
    thin = 2 if faint else strike.hair
    wishes: list[Wish] = [(dot[axis], dot[axis] + 2, strike.stem, 8) for dot in dots(shape)]
    for (start, end, ink), count in sorted(found.items()):
        length = end - start
        if ink and length <= 2 and (count >= 2 or strike.size < EM):
            wishes.append((start, end, (thin, thick)[length - 1], 1.5 * count))
        elif not ink and (count >= 2 or length == 1 or strike.size < EM):
            wishes.append((start, end, length * strike.size / EM, 0.2))
    lines = {min(edges), max(edges), *pins, *(line for wish in wishes for line in wish[:2])}
    return cheapest({line: between(guides, line) for line in lines}, pins, wishes, limits)


def filled(contours: list[list[Point]]) -> Shape:
    """The pixels whose centres lie in the contours, or on them."""
    slack = 1e-6
    crossings: dict[int, list[float]] = {}
    for contour in contours:
        for (x0, y0), (x1, y1) in pairwise(contour + contour[:1]):
            for y in range(ceil(min(y0, y1) - 0.5), ceil(max(y0, y1) - 0.5)):
                crossings.setdefault(y, []).append(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0))
    pixels: set[Pixel] = set()
    for y, xs in crossings.items():
        xs.sort()
        for start, end in zip(xs[::2], xs[1::2]):
            pixels |= {(x, y) for x in range(ceil(start - 0.5 - slack), floor(end + 0.5 + slack))}
    return frozenset(pixels)


@cache
def redrawn(shape: Shape, strike: Strike, small_letter: bool) -> Shape:
    if strike.size % EM == 0:
        zoom = strike.size // EM
        return filled([[(x * zoom, y * zoom) for x, y in corners] for corners in trace(shape)])
    columns, rows = (fit(shape, strike, axis, small_letter) for axis in (0, 1))
    contours: list[list[Point]] = [
        chiselled(corners) if strike.size > EM else list(corners) for corners in trace(shape)]
    return filled([[(between(columns, x), between(rows, y)) for x, y in contour]
                   for contour in contours])

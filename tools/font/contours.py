"""The outline of a set of pixels, as it is or with its steps cut to slopes."""

from .drawings import Pixel, Shape

Point = tuple[float, float]


def trace(shape: Shape) -> list[list[Pixel]]:
    """The corners of each contour, ink on the right. Pixels that share a corner are joined."""
    edges: set[tuple[Pixel, Pixel]] = set()
    for x, y in shape:
        sides = (((x - 1, y), (x, y), (0, 1)), ((x, y + 1), (x, y + 1), (1, 0)),
                 ((x + 1, y), (x + 1, y + 1), (0, -1)), ((x, y - 1), (x + 1, y), (-1, 0)))
        edges |= {(start, way) for neighbour, start, way in sides if neighbour not in shape}
    contours = []
    left = set(edges)
    while left:
        edge = min(left)
        corners = []
        while edge in left:
            left.remove(edge)
            (x, y), (dx, dy) = edge
            end = (x + dx, y + dy)
            way = next(way for way in ((-dy, dx), (dx, dy), (dy, -dx)) if (end, way) in edges)
            if way != (dx, dy):
                corners.append(end)
            edge = (end, way)
        contours.append(corners)
    return contours


def chiselled(corners: list[Pixel]) -> list[Point]:
    """Turns steps of one pixel into chamfers and diagonals. Square corners and tips stay."""
    count = len(corners)
    sides = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(corners, corners[1:] + corners[:1])]
    lengths = [abs(dx + dy) for dx, dy in sides]
    turns_left = [sides[i - 1][0] * dy > sides[i - 1][1] * dx for i, (dx, dy) in enumerate(sides)]
    in_stair = [turns_left[i] != turns_left[(i + 1) % count] for i in range(count)]
    points: list[Point] = []
    for i, (x, y) in enumerate(corners):
        short = [side for side in (i - 1, i) if lengths[side] == 1]
        if not short or not all(in_stair[side] for side in short):
            points.append((x, y))
            continue
        for side, sign in ((i - 1, -1), (i, 1)):
            share = 0.5 if in_stair[side] and lengths[side] <= 4 else 0.5 / lengths[side]
            points.append((x + sign * share * sides[side][0], y + sign * share * sides[side][1]))
    return points

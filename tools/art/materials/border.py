"""What the faces of all materials have in common."""

from ..light import Relief, choose
from ..shapes import Grid, Mask, mirrored


def bevel_border(face: Relief, lit: float, dark: float) -> None:
    """A mitred bevel, wider on larger blocks, inside a one-pixel outline."""
    inset = face.inset()
    face.put(inset <= 1 + face.width // 64, choose(face.x + face.y < face.width, lit, dark))
    face.put(inset == 0, 0)


def fourfold(mask: Mask) -> Mask:
    """Repeats a mask in all four corners."""
    return mirrored(mirrored(mask).T).T


def band(face: Grid, outer: float, inner: float) -> Mask:
    """The square frame between two distances from the sides."""
    return (face.inset() >= outer) & (face.inset() < inner)

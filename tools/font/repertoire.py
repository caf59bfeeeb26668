"""Every character of the font: those drawn, their look-alikes, and letters with accents."""

import unicodedata
from itertools import chain

from .drawings import ADVANCE, TOP, X_HEIGHT, Shape, moved, read, top_of

# A letter and its accents stay apart, so that an accent never changes how its letter is scaled.
Glyph = tuple[Shape, ...]

NOTDEF = ".notdef"
DRAWN = read("latin", "greek", "cyrillic", "signs")
MARKS = read("marks")

# Pairs: a character, then the one whose drawing it takes.
ALIKE = """
    ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX κĸ οo ϕф ϲc ϳj ϴӨ µμ ∆Δ
    АA ВB ГΓ ЕE КK МM НH ОO ПΠ РP СC ТT ФΦ ХX ЅS ІI ЈJ ӀI ҮY ӘƏ ӔÆ ӠƷ
    аa еe кĸ оo рp сc уy хx ѕs іi јj ћħ ӏl үγ һh әə ӕæ ӡʒ ĐÐ ɛε ƞη ǝə ℎh ℏħ
    ‐- ‑- ‒– −– ‚, ʻ‘ ʼ’ ʽ‘ ‛‘ ‟“ ′' ″" ∙· ✔✓ ✗× ✘× ♦◆ \u00ad- \u0387· \u037e; \u2126Ω
"""
# What Unicode does not decompose, or decomposes otherwise than it is written.
SPELLED: dict[str, tuple[str, ...]] = {
    "ģ": ("g", "\u0312"),
    "ΐ": ("ι", "tonos-dialytika"),
    "ΰ": ("υ", "tonos-dialytika"),
    **{letter: (base, "\u0326") for letter, base in zip("ĢĶķĻļŅņŖŗ", "GKkLlNnRr", strict=True)},
    **{letter: (base, "\u0327") for letter, base in zip("ҘҙҪҫ", "ЗзСс", strict=True)},
    **{letter: (base, "tail") for letter, base in zip("ҖҗҚқҢңҲҳҶҷ", "ЖжКкНнХхЧч", strict=True)},
}
SPACING_ACCENTS = dict(zip(
    "¨¯´¸ˆˇ˘˙˚˛˜˝΄",
    "\u0308\u0304\u0301\u0327\u0302\u030c\u0306\u0307\u030a\u0328\u0303\u030b\u0301", strict=True,
)) | {"΅": "tonos-dialytika"}
SPACES = (0x20, 0xA0, *range(0x2000, 0x2010), 0x202F)
ACCENTED = (range(0xC0, 0x250), range(0x386, 0x3D0), range(0x400, 0x500), range(0x1E00, 0x1F00))
HORN = "\u031b"


def without_line(shape: Shape, axis: int) -> Shape:
    """Drops a column (axis 0) or a row (axis 1), one that repeats its neighbour if there is any."""
    def line(at: int) -> set[int]:
        return {pixel[1 - axis] for pixel in shape if pixel[axis] == at}

    places = sorted({pixel[axis] for pixel in shape if pixel[axis] >= 0})
    middle = (places[0] + places[-1]) / 2
    cut = min(places[1:], key=lambda at: (
        len(line(at) ^ line(at - 1)), len(line(at)), line(at) != line(at + 1), abs(at - middle)))
    if axis == 0:
        return frozenset((x + (x < cut), y) for x, y in shape if x != cut)
    return frozenset((x, y - (y > cut)) for x, y in shape if y != cut)


def with_tonos(capital: Shape) -> Glyph:
    """A Greek capital makes room for its accent, which stands to the left of it."""
    if any((1, y) in capital for y in range(6, 10)):
        capital = without_line(capital, 0)
    body = frozenset((x, y) for x, y in capital if x > 1 or y < X_HEIGHT)
    return body, moved(MARKS["tonos"], -1, 3)


def composed(base: Shape, marks: list[str]) -> Glyph:
    above = [mark for mark in marks if mark != HORN and top_of(MARKS[mark]) > X_HEIGHT]
    # An accent takes three rows with its gap: under two, a capital is as low as a small letter.
    while top_of(base) + 3 * len(above) > TOP:
        base = without_line(base, 1)
    parts = [base]
    level = max(top_of(base), X_HEIGHT)
    for mark in marks:
        shape = MARKS[mark]
        if mark == HORN:
            shape = moved(shape, 0, top_of(base) - X_HEIGHT)
        elif mark in above:
            shape = moved(shape, 0, min(level - X_HEIGHT, TOP - top_of(shape)))
            level += 3
        elif min(y for _, y in base) < 0 and mark == "\u0323":
            shape = moved(shape, 3, 0)
        parts.append(shape)
    return tuple(parts)


def accented(letter: str, plain: dict[str, Shape]) -> Glyph | None:
    base, *marks = SPELLED.get(letter) or tuple(unicodedata.normalize("NFD", letter))
    if base not in plain or not all(mark in MARKS for mark in marks):
        return None
    if letter in "ΆΈΉΊΌΎΏ":
        return with_tonos(plain[base])
    if any(top_of(MARKS[mark]) > X_HEIGHT for mark in marks):
        base = {"i": "ı", "і": "ı", "j": "ȷ"}.get(base, base)
    return composed(plain[base], marks)


def glyphs() -> dict[str, Glyph]:
    plain = DRAWN | {pair[0]: DRAWN[pair[1]] for pair in ALIKE.split()}
    plain |= {accent: MARKS[mark] for accent, mark in SPACING_ACCENTS.items()}
    plain |= dict.fromkeys("—―", frozenset((x, y) for x in range(ADVANCE) for y in (4, 5)))
    result: dict[str, Glyph] = {character: (shape,) for character, shape in plain.items()}
    result |= {chr(code): () for code in SPACES}
    for letter in map(chr, chain(*ACCENTED)):
        if letter not in result and (glyph := accented(letter, plain)):
            result[letter] = glyph
    return result

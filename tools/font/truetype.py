"""Packs outlines and bitmap strikes into a TrueType file."""

from io import BytesIO
from struct import pack

from fontTools.fontBuilder import FontBuilder  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore
from fontTools.ttLib import newTable  # type: ignore
from fontTools.ttLib.tables.DefaultTable import DefaultTable  # type: ignore
from fontTools.ttLib.tables.ttProgram import Program  # type: ignore

from .contours import trace
from .drawings import ADVANCE, CAP_HEIGHT, EM, X_HEIGHT, Shape
from .repertoire import NOTDEF, glyphs
from .strikes import STRIKES, Strike, redrawn

UNIT = 125  # to a pixel of the grid
# The proportions of Terminus TTF, which the game's layout counts on.
ASCENT, DESCENT, LINE_GAP = 1698, -366, 180
TYPO_ASCENT, TYPO_DESCENT = 1666, -334  # FreeType reads these, stb_truetype those above
REGULAR, USE_TYPO_METRICS = 0x40, 0x80
DATE = 3_850_070_400  # seconds since 1904: fixed, so that each build is the same


def outline(shape: Shape) -> object:
    pen = TTGlyphPen(None)
    for corners in trace(shape):
        first, *rest = ((x * UNIT, y * UNIT) for x, y in corners)
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def bitmap(shape: Shape, advance: int, bottom: int) -> bytes:
    """EBDT's format 2: small metrics, then the rows bit after bit.

    Each reaches down to the descender, so that SDL_ttf makes a line as high without a g as with.
    """
    xs, ys = zip(*shape or {(0, 0)})
    columns, rows = range(min(xs), max(xs) + 1), range(max(ys), bottom - 1, -1)
    bits = "".join("01"[(x, y) in shape] for y in rows for x in columns)
    bits += "0" * (-len(bits) % 8)
    metrics = pack(">BBbbB", len(rows), len(columns), columns[0], rows[0] + 1, advance)
    return metrics + int(bits, 2).to_bytes(len(bits) // 8, "big")


def bitmap_tables(strikes: dict[Strike, list[Shape]]) -> dict[str, bytes]:
    """Each strike has one index, of format 1, over all glyphs."""
    data = bytearray(pack(">I", 0x20000))
    header = pack(">II", 0x20000, len(strikes))
    indexes = b""
    for strike, shapes in strikes.items():
        advance, last, start = strike.size // 2, len(shapes) - 1, len(data)
        bottom, *_, top = strike.rows
        index = pack(">HHIHHI", 0, last, 8, 1, 2, start) + pack(">I", 0)
        for shape in shapes:
            data += bitmap(shape, advance, bottom)
            index += pack(">I", len(data) - start)
        line = pack(">bbBbbbbbbbxx", top, bottom, advance, 1, 0, 0, 0, 0, top, bottom)
        header += pack(">IIII", 8 + 48 * len(strikes) + len(indexes), len(index), 1, 0)
        header += line * 2 + pack(">HHBBBb", 0, last, strike.size, strike.size, 1, 1)
        indexes += index
    return {"EBLC": header + indexes, "EBDT": bytes(data)}


def no_hinting() -> object:
    """Without a program of over 7 bytes FreeType autohints, and moves outlines off the grid."""
    table = newTable("prep")
    table.program = Program()
    # Dropout control at all sizes, of type 4; then glyph instructions off.
    table.program.fromBytecode(bytes.fromhex("b801ff85 b0048d b101018e"))
    return table


def build() -> bytes:
    parts = glyphs()
    characters = [NOTDEF, *sorted(parts.keys() - {NOTDEF})]
    names = {each: each if each == NOTDEF else f"uni{ord(each):04X}" for each in characters}
    shapes = {names[each]: Shape().union(*parts[each]) for each in characters}

    font = FontBuilder(EM * UNIT, isTTF=True)
    font.updateHead(created=DATE, modified=DATE, lowestRecPPEM=STRIKES[0].size)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(shapes))
    font.setupCharacterMap({ord(each): names[each] for each in characters[1:]})
    font.setupGlyf({name: outline(shape) for name, shape in shapes.items()})
    font.setupHorizontalMetrics({
        name: (ADVANCE * UNIT, min((x for x, _ in shape), default=0) * UNIT)
        for name, shape in shapes.items()})
    font.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT, lineGap=LINE_GAP)
    font.setupNameTable({
        "familyName": "Kladfall", "styleName": "Regular", "fullName": "Kladfall",
        "psName": "Kladfall-Regular", "uniqueFontIdentifier": "Kladfall 1.0",
        "version": "Version 1.0"})
    font.setupOS2(
        version=4, sTypoAscender=TYPO_ASCENT, sTypoDescender=TYPO_DESCENT, sTypoLineGap=LINE_GAP,
        usWinAscent=ASCENT, usWinDescent=-DESCENT, sxHeight=X_HEIGHT * UNIT,
        sCapHeight=CAP_HEIGHT * UNIT, fsType=0, fsSelection=REGULAR | USE_TYPO_METRICS)
    font.setupPost(keepGlyphNames=False, isFixedPitch=1, underlinePosition=-UNIT,
                   underlineThickness=UNIT)
    font.font["prep"] = no_hinting()
    strikes = {
        strike: [Shape().union(*(redrawn(part, strike, each.islower()) for part in parts[each]))
                 for each in characters]
        for strike in STRIKES}
    for tag, data in bitmap_tables(strikes).items():
        font.font[tag] = DefaultTable(tag)
        font.font[tag].data = data
    file = BytesIO()
    font.save(file)
    return file.getvalue()

"""Chunks that fly from broken things."""

from collections.abc import Callable
from functools import partial

from .canvas import Canvas, centred, inked
from .light import bevel, choose
from .palette import BRICK, CLAY, PALE, WATER, Ramp
from .props.cart import wheel
from .shapes import path

SIDE = 16
DRAWN = (
    ("plank_1", "ffffeffeee.. e5dddccddddf ddccdddddc.. cbbbbbbbbbbc"),
    ("plank_2", "...ffeefe feeddcdc. .dccddddd cbbbbb..."),
    ("plank_3", "......ffeef ..ffeeddc.. fedccbb...."),
    ("metal_1", "5RRR...5. RRrrRRRr4 .Rrrrrrq. .RRRRRrq. 5qqqqqp.. .rrq.4... .4......."),
    ("metal_2", "....5R... ..RRRrr4. 5RroEErq. .RoEDDoq4 .rrqDoqp. ..4qpp..."),
    ("metal_3", "...566554... .55qqqqqq43. 54qrRRrrrq32 54rRrrEDrq32 .43rrrqqq22. ...333222..."),
    ("twig_1", ".......KJ... ......KJI... ......c....d dd...cc.ddc. .cdddcccb... ...bb......."),
    ("twig_2", "KK....... JJI....KJ .IHc..KJI ...dccdH. ..dc..... .dc...... db......."),
)
# Name, colours, tone, outline, and the facet that catches the light.
BROKEN = (
    ("brick_1", BRICK, 2.8, "2,4 12,4 10,7 12,10 2,10", "2,4 12,4 10,6 2,6"),
    ("brick_2", BRICK, 2.6, "3,4 10,3 11,8 7,10 3,10", "3,4 10,3 7,7 3,7"),
    ("brick_3", BRICK, 2.8, "4,5 9,4 10,9 5,9", "4,5 9,4 6,7"),
    ("glass_1", WATER, 3.4, "2,13 6,2 11,10", "4,11 6,2 7,8"),
    ("glass_2", WATER, 3.4, "2,6 13,3 8,10 4,10", "5,9 8,4 11,4"),
    ("glass_3", WATER, 3.4, "4,4 10,6 5,11", "4,4 10,6 5,7"),
    ("concrete_1", PALE, 2.3, "2,6 6,2 11,3 13,8 9,12 3,11", "2,6 6,2 11,3 9,7 5,8"),
    ("concrete_2", PALE, 2.3, "3,10 5,3 12,6 10,10", "4,8 5,3 12,6 7,7"),
    ("concrete_3", PALE, 2.5, "4,6 7,4 10,6 9,9 5,9", "4,6 7,4 10,6 6,7"),
    ("clod_1", CLAY, 3, "3,6 5,3 8,4 11,4 12,8 9,11 4,10", "3,6 5,3 9,4 8,7 5,8"),
    ("clod_2", CLAY, 3, "4,6 6,4 9,5 10,8 7,10 4,8", "4,6 6,4 9,5 6,7"),
)


def _chunk(ramp: Ramp, tone: float, outline: str, facet: str) -> Canvas:
    chunk = Canvas(SIDE, SIDE)
    body = chunk.polygon(path(outline))
    chunk.shade(body, ramp, tone + bevel(body) * 0.8 + choose(chunk.polygon(path(facet)), 1.2))
    return chunk.outlined()


CHUNKS: tuple[tuple[str, Callable[[], Canvas]], ...] = (
    *((name, partial(inked, text)) for name, text in DRAWN),
    *((name, partial(_chunk, ramp, tone, body, facet)) for name, ramp, tone, body, facet in BROKEN),
    ("wheel", wheel),
)


def picture(draw: Callable[[], Canvas]) -> Canvas:
    return centred(draw().trimmed(), SIDE)

"""Player one, the treasure hunter: a broad hat, a red scarf and a pack."""

import math

from .canvas import Canvas
from .palette import GOLD, PALE, RED, WOOD
from .poses import Pose
from .runner import Costume

HAT = """
    ......effdeed......
    .....effedeedc.....
    .....efeeeeddc.....
    .ef..bbbbbaDaa..ff.
    .deeffffffffeeeeed.
    ...ccddddddddddcc..
"""
HAIR = """
    ..bccccbbb...
    .bcddccccbbb.
    .bcccbcttbttb
"""
BODY = """
    ..lk.pqqqqqqp.
    .lkjqrRRrrrrq.
    .JIHCqqqqqrqp.
    .JIHCDEDDlrqC.
    .IDHCDDDDlkDC.
    .IHGBCDDClkCB.
    ..HGabbbbEDba.
    ....ijjjjjih..
"""
BEHIND = """
    ......effdeed......
    .....effedeedc.....
    .....efeeeeddc.....
    .ef..bbbbbaDaa..ff.
    .deeffffffffeeeeed.
    ...ccddddddddddcc..
    .....abbbbbbbba....
    ....tbccbccbbbas...
    ....tbcbbcbbbbas...
    .....abbbbbbbaa....
    ......attttssa.....
    .....qrRRrrrrrq....
    ....CkllkkkkkjiB...
    ....DjbjjjjjbihB...
    ....DCJKJJJJIHCB...
    ....CCJIIEDIIHBB...
    ....CBIHHCBHHGBB...
    .....aHIIIIIHGa....
    .....ijjjjjjiih....
"""


def _scarf(figure: Canvas, pose: Pose, phase: float, wind: float) -> None:
    """The loose end; it hangs at wind 0, streams at 1 and blows upward beyond that."""
    x, y = pose.at(12, 15)
    reach, droop, flutter = 1.3 + min(wind, 1) * 0.6, 0.9 - wind * 1.2, 0.12 + wind * 0.2
    points = [
        (x - i * reach, y + i * (droop + flutter * math.sin(i * 1.1 - phase * math.tau)))
        for i in range(6)
    ]
    figure.solid(figure.line(points, 2.2) | figure.line(points[:4], 3), RED, 2)


COSTUME = Costume(HAT, HAIR, BODY, BEHIND, WOOD, GOLD, PALE, _scarf)

"""Bolts and pellets. What the enemy fires is spiky; what the runners fire is smooth."""

import numpy as np

from ..canvas import TILE, Canvas, grid_sheet
from ..light import ball
from ..palette import BLAZE, GOLD, INK, LASER, RED, WATER, Colour
from ..shapes import grow, polar
from .headings import HEADINGS, Turned, all_round

CENTRE = (16, 16)


def _enemy_bolt(bolt: Turned) -> None:
    barbs = bolt.polygon([(12.5, -0.1), (2, 5.4), (4.6, 1.9), (1, 1.9), (-6, 4.6), (-4, 1.7),
                          (-12.5, 0.6), (-12.5, -0.1)])
    bolt.fill(barbs, LASER[1])
    bolt.fill(bolt.profile("-9,0.7 4,1.4 5,2.8 11,0.6"), LASER[2])
    bolt.fill(bolt.profile("-3,0.7 5,0.9 6,1.6 9.5,0.6"), LASER[3])


def _runner_bolt(bolt: Turned) -> None:
    bolt.fill(bolt.profile("-11.5,0.7 -4,2 7,3.1 9.5,2.4 11,1"), WATER[3])
    bolt.fill(bolt.profile("-7,0.7 7,2.2 10,1"), WATER[4])
    bolt.fill(bolt.profile("-1,0.7 7,1.5 9,0.8"), WATER[5])


def _glowing(shot: Canvas, rim: Colour, halo: Colour) -> Canvas:
    """Takes an outlined shot. The dark rim holds it against rubble, the halo against a wall."""
    result = Canvas()
    result.fill(grow(shot.mask), halo, 70)
    result.paste(shot.recoloured([INK], [rim]))
    return result


def _enemy_pellet(frame: int) -> Canvas:
    pellet = Canvas()
    pellet.shade(pellet.star(CENTRE, 4, 2.5, 6.4, frame / 16 + 1 / 32), RED, 2.6)
    pellet.fill(pellet.disc(*CENTRE, 2.4), BLAZE[3])
    pellet.fill(pellet.disc(*CENTRE, 1), BLAZE[5 + frame % 2])
    return pellet.outlined()


def _runner_pellet(frame: int) -> Canvas:
    pellet = Canvas()
    pellet.shade(pellet.disc(*CENTRE, 3.2), GOLD, np.rint(3.2 + ball(pellet, *CENTRE, 3.2) * 1.4))
    pellet.fill(pellet.disc(*polar(CENTRE, 1.4, frame / 4 + 0.625), 1), GOLD[5])
    return pellet.outlined()


def sheet() -> Canvas:
    rows = (
        (all_round(TILE, _enemy_bolt), RED[0], LASER[1]),
        (all_round(TILE, _runner_bolt), WATER[0], WATER[3]),
        ([_enemy_pellet(frame) for frame in range(4)], RED[0], RED[3]),
        ([_runner_pellet(frame) for frame in range(4)], GOLD[0], GOLD[3]),
    )
    return grid_sheet(
        [[_glowing(shot, rim, halo) for shot in row] for row, rim, halo in rows], TILE, HEADINGS
    )

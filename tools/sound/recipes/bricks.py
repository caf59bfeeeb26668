"""Bricks that are shot away a quarter at a time, and regrow."""

from ..materials import BRICK, STONE, debris, drag, strike
from ..samples import Rng, Signal, mix
from ..sources import burst, thud


def brick_chip(rng: Rng) -> Signal:
    return mix(
        (0, 1, strike(rng, BRICK)),
        (0, 0.25, thud(0.06, 160)),
        (0.03, 0.3, debris(rng, BRICK, 0.13, 6, (0.2, 0.45))),
    )


def brick_break(rng: Rng) -> Signal:
    return mix(
        (0, 1, strike(rng, BRICK, 1.4)),
        (0, 0.55, thud(0.2, 90)),
        (0.025, 0.6, debris(rng, BRICK, 0.36, 20, (0.3, 0.95))),
        (0.01, 0.2, burst(rng, 0.5, 700, 3800, attack=0.02)),
    )


def brick_warn(rng: Rng) -> Signal:
    """Three rising knocks: a rhythm stands out from falling rubble where a timbre would not."""
    knocks = ((0.13 * n, 0.7 + 0.15 * n, strike(rng, BRICK, 1.15 - 0.2 * n)) for n in range(3))
    return mix(*knocks, (0, 0.2, drag(rng, STONE, 0.45, 1.5, (0.3, 0.7, 1, 0.8, 0))))


def brick_close(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, drag(rng, BRICK, 0.08, 1.3, (0.4, 1, 1, 0))),
        (0.06, 1, strike(rng, STONE, 1.5)),
        (0.06, 0.45, thud(0.2, 85)),
        (0.09, 0.13, debris(rng, BRICK, 0.18, 7, (0.15, 0.35))),
    )

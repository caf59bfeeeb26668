"""GBot, the flying grinder."""

from ..filters import band, lowpass
from ..instruments import chime, phrase
from ..materials import ARMOUR, STONE, drag, strike
from ..samples import Rng, Signal, mix
from ..sources import motor, whoosh


def grind(rng: Rng) -> Signal:
    """The motor sags under load and recovers to the same pitch, so that repeats join up."""
    seconds, swell = 0.26, (0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0)
    return mix(
        (0, 0.45, lowpass(motor(seconds, (147, 128, 132, 147), swell), 1200)),
        (0, 0.4, band(motor(seconds, (882, 768, 792, 882), swell), 1200, 3200)),  # six teeth
        (0, 1, lowpass(drag(rng, STONE, seconds, 0.55, swell), 5000)),
        (0, 0.3, whoosh(rng, seconds, (3600, 3000, 3600), 900, swell)),  # sparks
    )


def battery_empty(rng: Rng) -> Signal:
    spin_down = motor(0.7, (440, 270, 160, 90, 45), (0, 1, 0.9, 0.5, 0.7, 0.3, 0.4, 0.15, 0))
    return mix(
        (0, 0.8, phrase(chime, "A5 F5 D5", 0.13, 0.25)),
        (0, 0.6, lowpass(spin_down, 1500)),
        (0.66, 0.35, strike(rng, ARMOUR, 0.6)),
    )

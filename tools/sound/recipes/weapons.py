"""The laser and the shotgun."""

from ..filters import lowpass
from ..instruments import chime, note, phrase, pluck
from ..materials import ARMOUR, METAL, WOOD, drag, strike
from ..samples import Rng, Signal, mix
from ..sources import burst, chirp, motor, scatter, thud, whoosh

CHARGE = 0.6  # seconds of wind-up before a shot


def _catch(rng: Rng, size: float) -> Signal:
    """Steel snapping home in a wooden stock."""
    return mix(
        (0, 1, strike(rng, ARMOUR, size)),
        (0, 0.8, strike(rng, WOOD, size)),
        (0, 0.6, burst(rng, 0.02, 1200, 6000)),
    )


def laser(rng: Rng) -> Signal:
    """Like a struck wire, whose high notes arrive first. Short, because it repeats quickly."""
    return mix(
        (0, 1, chirp(0.16, 3400, 420)),
        (0.004, 0.55, chirp(0.13, 5200, 650)),
        (0, 0.45, burst(rng, 0.04, 2000, 8000)),
        (0, 0.35, thud(0.07, 170)),
    )


def laser_charge(rng: Rng) -> Signal:
    """A coil climbing two octaves, loudest just before the shot."""
    rise = tuple(note("D4") * 2 ** (n / 4 - 0.5) for n in range(9))
    swell = (0.25, 0.3, 0.36, 0.42, 0.5, 0.58, 0.66, 0.75, 0.84, 0.92, 1, 1, 0.3)
    return mix(
        (0, 1, lowpass(motor(CHARGE, rise, swell), 2600)),
        (0, 0.55, lowpass(motor(CHARGE, tuple(1.02 * pitch for pitch in rise), swell), 2600)),
        (0, 0.6, whoosh(rng, CHARGE, (1200, 2200, 5000), 500, swell)),
        (0, 0.5, strike(rng, ARMOUR, 0.3)),
    )


def buckshot(rng: Rng) -> Signal:
    pellets = scatter(rng, 0.14, 12, lambda: burst(rng, 0.014, 2000, 7000))
    return mix(
        (0, 0.9, burst(rng, 0.06, 1000, 7000)),
        (0, 1, burst(rng, 0.32, 180, 2200)),
        (0, 0.65, thud(0.26, 70)),
        (0.03, 0.2, pellets),
    )


def buckshot_charge(rng: Rng) -> Signal:
    """The slide comes back over its ratchet, goes forward and locks."""
    ratchet = ((0.07 + 0.035 * n, 0.25, strike(rng, ARMOUR, 0.34 - 0.02 * n)) for n in range(4))
    return mix(
        (0, 0.5, _catch(rng, 0.4)),
        (0.02, 0.22, drag(rng, METAL, 0.2, 0.35, (0, 0.7, 1, 0))),
        *ratchet,
        (0.23, 0.8, _catch(rng, 0.6)),
        (0.34, 0.25, drag(rng, METAL, 0.14, 0.28, (0, 0.6, 1, 0))),
        (0.48, 1, _catch(rng, 0.5)),
        (0.48, 0.45, thud(0.1, 120)),
    )


def pickup(rng: Rng) -> Signal:
    return mix(
        (0, 0.45, burst(rng, 0.1, 300, 2500, attack=0.004)),
        (0, 0.7, _catch(rng, 0.7)),
        (0.08, 0.9, _catch(rng, 0.5)),
        (0.08, 0.8, phrase(pluck, "D4 A4 D5", 0.045, 0.45)),
        (0.17, 0.5, chime(0.5, note("A5"))),
    )


def ammo_out(rng: Rng) -> Signal:
    """The hammer falls twice on an empty chamber."""
    return mix(
        (0, 1, _catch(rng, 0.33)),
        (0.1, 0.75, _catch(rng, 0.46)),
        (0.1, 0.3, chirp(0.18, 520, 220)),
    )

"""Hinges, sliders, ropes and chains: moving, under strain and giving way."""

from dataclasses import replace

from ..filters import band, lowpass
from ..materials import ARMOUR, HEMP, LINK, METAL, creak, debris, drag, strike
from ..samples import REPEAT, Points, Rng, Signal, count, curve, mix, overlap
from ..sources import burst, chirp, friction, modes, noise, scatter, thud, whoosh

RAMP = 0.04  # seconds over which one repeat of a movement fades into the next
MOVE = REPEAT + RAMP
STRAIN = 0.45  # seconds
DAMPED_IRON = replace(METAL, ring=0.09, grit=0.2)  # iron that is gripped, and cannot ring on


def _joined(sound: Signal) -> Signal:
    """Cuts a steady sound to one repeat."""
    swell = overlap(REPEAT, RAMP)
    joined: Signal = sound[: len(swell)] * swell
    return joined


def _groan(rng: Rng, rate: Points, body: Signal) -> Signal:
    return friction(rng, STRAIN, rate, 0.06, body) * curve(STRAIN, (0.1, 0.7, 0.9, 1, 1, 0.7, 0))


def _fibres(rng: Rng, seconds: float, fibres: int) -> Signal:
    return scatter(rng, seconds, fibres, lambda: burst(rng, 0.012, 900, 5000))


def _fracture(rng: Rng, size: float, weight: float) -> Signal:
    """Iron parting."""
    return mix(
        (0, 0.9, burst(rng, 0.07, 900, 7000)),
        (0, 1, strike(rng, METAL, size)),
        (0, weight, thud(0.2, 85)),
    )


def hinge_move(rng: Rng) -> Signal:
    """The squeak comes back to its first pitch, so that repeats make one waver."""
    squeak = friction(rng, MOVE, (610, 680, 720, 660, 600, 610), 0.05, burst(rng, 0.002, 900, 2600))
    bearing = friction(rng, MOVE, (95, 95), 0.3, strike(rng, DAMPED_IRON, 0.7))
    return _joined(mix((0, 1, lowpass(squeak, 3000)), (0, 0.6, bearing)))


def hinge_strain(rng: Rng) -> Signal:
    return mix(
        (0, 1, _groan(rng, (85, 130, 175, 160, 205), strike(rng, DAMPED_IRON, 0.8))),
        (0, 0.3, _groan(rng, (390, 470, 450, 560), burst(rng, 0.003, 700, 2200))),
    )


def hinge_snap(rng: Rng) -> Signal:
    """The pin shears, flies off ringing, and bounces."""
    return mix(
        (0, 1, _fracture(rng, 0.75, 0.55)),
        (0.01, 0.35, modes(0.45, 1870, (1, 1.01, 2.76), 0.6)),
        (0.2, 0.2, strike(rng, ARMOUR, 0.42)),
        (0.31, 0.1, strike(rng, ARMOUR, 0.4)),
    )


def slider_move(rng: Rng) -> Signal:
    """The pawl's clicks divide the repeat evenly, to keep time across it."""
    teeth = 5
    rumble = mix(
        (0, 1, noise(rng, MOVE, 70, 340)),
        (0, 0.4, lowpass(drag(rng, DAMPED_IRON, MOVE, 1.4, (1, 1)), 1500)),
    )
    clicks = (
        (REPEAT * (n + 0.25) / teeth, rng.uniform(0.8, 1), strike(rng, DAMPED_IRON, 0.45))
        for n in range(teeth)
    )
    return mix((0, 0.7, _joined(rumble)), *clicks)[: count(MOVE)]


def slider_strain(rng: Rng) -> Signal:
    """The rail bends, and the carriage judders on its teeth."""
    return mix(
        (0, 1, _groan(rng, (105, 88, 96, 66), strike(rng, DAMPED_IRON, 1.5))),
        (0, 0.6, _groan(rng, (20, 32), strike(rng, DAMPED_IRON, 0.5))),
    )


def slider_snap(rng: Rng) -> Signal:
    """Teeth strip one after another, and the carriage leaves the rail."""
    stripped = ((0.022 * n, 0.6, strike(rng, DAMPED_IRON, 0.6 - 0.05 * n)) for n in range(4))
    return mix(
        *stripped,
        (0.08, 1, _fracture(rng, 1.3, 0.7)),
        (0.14, 0.22, debris(rng, ARMOUR, 0.25, 6, (0.35, 0.7))),
    )


def rope_move(rng: Rng) -> Signal:
    fibres = friction(rng, MOVE, (60, 84, 72, 60), 0.15, strike(rng, HEMP))
    return _joined(mix((0, 1, fibres), (0, 0.1, noise(rng, MOVE, 900, 3000))))


def rope_strain(rng: Rng) -> Signal:
    """The creak tightens, and the first fibres go."""
    return mix(
        (0, 1, _groan(rng, (38, 62, 105, 150, 175), strike(rng, HEMP, 1.15))),
        (0.22, 0.4, _fibres(rng, 0.2, 6)),
    )


def rope_snap(rng: Rng) -> Signal:
    """A rip, a crack, the slack twang and the end whipping away."""
    return mix(
        (0, 0.5, _fibres(rng, 0.04, 8)),
        (0.03, 1, burst(rng, 0.13, 600, 6000)),
        (0.03, 0.6, strike(rng, HEMP, 1.3)),
        (0.03, 0.55, chirp(0.32, 310, 95)),
        (0.05, 0.3, whoosh(rng, 0.24, (2400, 1100, 500), 500, (0, 1, 0.4, 0))),
    )


def chain_move(rng: Rng) -> Signal:
    """Clinks spread over the whole repeat, so that a long run does not pulse."""
    links = 9
    clinks = (
        (REPEAT * (n + rng.uniform(0, 0.6)) / links, rng.uniform(0.55, 1),
         strike(rng, LINK, rng.uniform(0.7, 1.25)))
        for n in range(links)
    )
    return mix(*clinks, (0, 0.12, _joined(noise(rng, MOVE, 300, 2500))))[: count(MOVE)]


def chain_strain(rng: Rng) -> Signal:
    """The links take up their slack, then grind in each other."""
    return mix(
        (0, 0.7, debris(rng, LINK, 0.1, 4, (0.9, 1.4))),
        (0, 1, _groan(rng, (55, 80, 72, 120), band(strike(rng, LINK, 2.1), 300, 3500))),
        (0, 0.5, _groan(rng, (110, 160, 144, 240), strike(rng, DAMPED_IRON, 1.1))),
    )


def chain_snap(rng: Rng) -> Signal:
    return mix(
        (0, 1, _fracture(rng, 0.5, 0.45)),
        (0, 0.25, creak(rng, METAL, 0.06, 0.35, (300, 160))),
        (0.04, 0.6, debris(rng, LINK, 0.45, 26, (0.7, 1.5))),
    )

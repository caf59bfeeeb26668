"""Turrets, drones and the boss."""

from ..filters import band, lowpass
from ..materials import ARMOUR, GLASS, METAL, STONE, creak, debris, strike
from ..samples import Points, Rng, Signal, count, curve, mix, saturate
from ..sources import burst, motor, noise, scatter, thud, whoosh
from .barrels import explosion


def _sparks(rng: Rng, seconds: float, sparks: int) -> Signal:
    return scatter(rng, seconds, sparks, lambda: burst(rng, 0.01, 2500, 8000))


def _hull(rng: Rng, size: float) -> Signal:
    """A blow to armour plate far bigger than a block."""
    return mix(
        (0, 1, strike(rng, METAL, size)),
        (0, 0.7, strike(rng, ARMOUR, size)),
        (0, 0.6, thud(0.45, 52)),
    )


def _roar(rng: Rng, seconds: float, pitch: Points, swell: Points) -> Signal:
    """Two engines a tritone apart, rasping through an iron throat."""
    engines = mix(
        (0, 1, motor(seconds, pitch, (1, 1))),
        (0, 0.7, motor(seconds, tuple(1.41 * point for point in pitch), (1, 1))),
        (0, 0.4, noise(rng, seconds, 200, 2000)),
    )
    rasp = curve(seconds, tuple(rng.uniform(0.4, 1, round(60 * seconds))))
    return band(saturate(engines, 5) * rasp, 130, 1900) * curve(seconds, swell)


def enemy_hit(rng: Rng) -> Signal:
    """Thinner than a guard's armour, with a short circuit behind it."""
    buzz = band(motor(0.09, (190, 130), (1, 0.7, 0)), 600, 3000)
    return mix(
        (0, 1, strike(rng, METAL, 0.42)),
        (0, 0.4, thud(0.07, 150)),
        (0.008, 0.4, buzz),
        (0.01, 0.45, _sparks(rng, 0.1, 7)),
    )


def enemy_death(rng: Rng) -> Signal:
    spin_down = motor(0.5, (620, 300, 150, 70), (0.6, 1, 0.5, 0.2, 0))
    return mix(
        (0, 1, burst(rng, 0.26, 220, 3600)),
        (0, 0.55, thud(0.24, 78)),
        (0, 0.7, strike(rng, METAL, 0.8)),
        (0.02, 0.2, lowpass(spin_down, 1800)),
        (0.03, 0.2, debris(rng, GLASS, 0.25, 7, (0.4, 0.7))),
        (0.04, 0.3, _sparks(rng, 0.4, 20)),
        (0.12, 0.3, debris(rng, ARMOUR, 0.45, 12, (0.35, 0.9))),
    )


def boss_hit(rng: Rng) -> Signal:
    return mix(
        (0, 1, _hull(rng, 2.2)),
        (0, 0.7, strike(rng, STONE, 1.8)),
        (0, 0.5, burst(rng, 0.18, 200, 3000)),
        (0.05, 0.22, debris(rng, STONE, 0.45, 16, (0.3, 0.9))),
        (0.14, 0.14, creak(rng, METAL, 0.45, 1.1, (80, 55, 30))),
    )


def boss_phase(rng: Rng) -> Signal:
    """Plates unlock, it roars, and they slam into their new places."""
    steam = whoosh(rng, 0.6, (4200, 2800), 1400, (0, 1, 0.5, 0.2, 0))
    return mix(
        (0, 0.6, _hull(rng, 1.3)),
        (0.04, 1, _roar(rng, 1.2, (52, 88, 104, 98, 82, 55), (0, 0.8, 1, 1, 0.85, 0.5, 0))),
        (1.1, 0.8, _hull(rng, 1.8)),
        (1.12, 0.16, steam),
    )


def boss_death(rng: Rng) -> Signal:
    """It howls and bursts at the seams, then falls, and the pieces settle."""
    seconds, fall = 2.75, 1.45
    bursts = ((0, 0.6), (0.38, 0.45), (0.7, 0.5), (0.95, 0.55))
    collapse = mix(
        (0, 0.7, _hull(rng, 1.7)),
        *((start, force, enemy_death(rng)) for start, force in bursts),
        (0.05, 0.45, _roar(rng, 1.4, (110, 100, 76, 52, 30), (0, 1, 0.9, 0.7, 0.4, 0))),
        (0.85, 0.25, creak(rng, METAL, 0.6, 1.3, (110, 60, 25))),
        (fall, 1, explosion(rng)),
        (fall, 0.7, _hull(rng, 2.8)),
        (fall + 0.15, 0.25, debris(rng, METAL, 0.85, 14, (0.4, 1.2))),
    )
    return collapse[: count(seconds)] * curve(seconds, (1,) * 8 + (0,))

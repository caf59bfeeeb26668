"""What things are made of, and how they sound when struck, shattered or dragged."""

from dataclasses import dataclass

from .samples import Points, Rng, Signal, curve, mix
from .sources import burst, friction, modes, scatter


@dataclass(frozen=True)
class Material:
    pitch: float  # lowest mode of a whole block
    ratios: Points  # its modes, as multiples of `pitch`
    ring: float  # seconds for the lowest mode to fall 60 dB
    rolloff: float  # amplitude of each mode against the one below
    grit: float  # amplitude of the contact noise against the modes
    grit_band: tuple[float, float]
    grit_time: float


STONE = Material(310, (1, 1.47, 2.09, 2.56, 3.38, 4.41, 5.9), 0.08, 0.9, 1.1, (500, 4500), 0.09)
BRICK = Material(480, (1, 1.58, 2.24, 2.93, 3.81, 5.1), 0.06, 0.85, 1.2, (600, 4000), 0.08)
WOOD = Material(205, (1, 1.93, 2.76, 4.1, 5.4, 7.3), 0.17, 0.78, 0.4, (600, 3200), 0.035)
GLASS = Material(1480, (1, 1.52, 2.32, 3.13, 4.25), 0.36, 0.7, 0.35, (3000, 9000), 0.02)
METAL = Material(
    265, (1, 1.59, 2.14, 2.3, 2.92, 3.6, 4.83, 6.27, 8.4, 11.3), 0.6, 0.92, 0.5, (1200, 6500), 0.03
)
DIRT = Material(115, (1, 1.4, 2.1, 2.9), 0.07, 0.7, 1.5, (160, 1400), 0.15)
ARMOUR = Material(
    690, (1, 1.04, 1.71, 2.38, 2.47, 3.55, 4.9), 0.26, 0.88, 0.7, (1500, 7000), 0.03
)
COIN = Material(2900, (1, 1.012, 1.73, 2.33, 3.1), 0.22, 0.7, 0.15, (4000, 9000), 0.008)
LINK = Material(1250, (1, 1.33, 1.97, 2.71, 3.6, 4.4), 0.1, 0.85, 0.5, (2000, 7500), 0.012)
HEMP = Material(390, (1, 1.7, 2.5, 3.6), 0.03, 0.75, 0.5, (500, 2600), 0.012)
PORCELAIN = Material(1720, (1, 1.36, 1.94, 2.63, 3.5), 0.13, 0.8, 0.6, (2000, 8000), 0.025)


def strike(rng: Rng, material: Material, size: float = 1) -> Signal:
    """One blow. Smaller pieces ring higher and shorter, and no two have quite the same modes."""
    ratios = tuple(ratio * rng.uniform(0.985, 1.015) for ratio in material.ratios)
    ring = modes(material.ring * size**0.7, material.pitch / size, ratios, material.rolloff)
    contact = burst(rng, material.grit_time * size, *material.grit_band)
    return mix((0, 1, ring), (0, material.grit, contact))


def debris(
    rng: Rng, material: Material, seconds: float, pieces: int, sizes: tuple[float, float]
) -> Signal:
    """Pieces clattering to rest."""
    return scatter(rng, seconds, pieces, lambda: strike(rng, material, rng.uniform(*sizes)))


def drag(rng: Rng, material: Material, seconds: float, size: float, swell: Points) -> Signal:
    """A rough face sliding over another."""
    rubbing = friction(rng, seconds, (170, 230, 190), 1.5, strike(rng, material, size))
    return rubbing * curve(seconds, swell)


def creak(rng: Rng, material: Material, seconds: float, size: float, rate: Points) -> Signal:
    """A hinge or a joint under strain."""
    groan = friction(rng, seconds, rate, 0.08, strike(rng, material, size))
    return groan * curve(seconds, (0, 0.8, 1, 0.7, 0))

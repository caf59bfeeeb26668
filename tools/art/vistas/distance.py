"""What stands in the far layers. Each tier sinks into the mist, so that tiers stack without end."""

import numpy as np

from ..actors import idol
from ..canvas import Canvas
from ..light import choose
from ..shapes import Field, Mask
from .layer import HEIGHT, WIDTH, Layer


def _sinking(layer: Layer, depth: float) -> Field:
    """The strength of a tier that has vanished `depth` px below its origin."""
    result: Field = ((depth - layer.y + layer.noise(64, 12) * 9) / (depth * 0.7)).clip(0, 1)
    return result


def mist(layer: Layer, tone: float) -> None:
    clouds = layer.noise(128, 96) * 0.45 + layer.noise(64, 20) * 0.2 + layer.noise(16, 6) * 0.07
    layer.paint(layer.everywhere, tone + clouds)


def rays(layer: Layer, strength: float) -> None:
    layer.at(0, 0)
    phase = (layer.x / WIDTH - layer.y / HEIGHT) * 2 % 1
    for middle, half in ((0.2, 0.09), (0.2, 0.04), (0.39, 0.025), (0.7, 0.04)):
        layer.tones += choose(np.abs(phase - middle) < half, strength)


def motes(layer: Layer, count: int) -> None:
    for _ in range(count):
        x, y = layer.rng.randrange(WIDTH), layer.rng.randrange(HEIGHT)
        size = layer.rng.choice((1, 1, 2))
        layer.glow[y:y + size, x:x + size] = layer.rng.uniform(0.2, 0.4)


def viaduct(layer: Layer, x: int, y: int, span: int, tone: float) -> None:
    """Great arches under a gallery of small ones, with a pinnacle over each pier."""
    layer.at(x, y)
    bay, radius, spring = layer.bays(span), span * 0.39, span * 0.72
    reach = np.hypot(bay, np.minimum(layer.y - spring, 0))
    small = span / 8
    gallery = np.hypot(layer.bays(small), np.minimum(layer.y - small * 1.1, 0)) < small * 0.3
    pier = span / 2 - bay
    body = (layer.y > 0) & (reach > radius) & ~(gallery & (layer.y < small * 1.8))
    body |= (layer.y <= 0) & (pier < np.minimum(span / 20, (layer.y + span * 0.3) / 3))
    joints = (layer.y % 6 < 1) & (layer.noise(8, 6) > 0)
    detail = choose(reach < radius + span / 18, 0.4, choose(joints, -0.3))
    detail -= choose(np.abs(layer.y - small * 2.2) < 1, 0.5)
    layer.form(body, tone + detail, _sinking(layer, span * 1.9))


def crags(layer: Layer, y: int, size: int, tone: float, hanging: bool = False) -> None:
    """A range of stalagmites, or of stalactites."""
    layer.at(0, y)
    if hanging:
        layer.y = -layer.y
    strength, rough = _sinking(layer, size * 0.9), layer.noise(16, 6) * 1.6
    count = 1300 // size
    for i in layer.rng.sample(range(count), count):
        centre = (i + layer.rng.random()) * WIDTH / count
        across = (layer.x - centre + WIDTH / 2) % WIDTH - WIDTH / 2 + rough
        below = (layer.y + size * layer.rng.uniform(0.2, 1)).clip(0, None)
        half = below * 0.15 + below ** 2 / size * 0.1
        spike = np.abs(across) < half
        layer.paint(spike, tone + choose(across < -half * 0.3 + rough, 0.5), strength * 0.9)


def _tower(layer: Layer, half: int, roof: str) -> Mask:
    across, rise = np.abs(layer.x), -layer.y
    shape: Mask = (across < half + choose(rise > -2, 2)) & (rise < 2) & (rise > -190)
    if roof == "spire":
        shape |= (rise > 0) & (across < half - rise / 3)
    elif roof == "dome":
        shape |= layer.disc(0, -half * 0.6, half) | (rise > 0) & (across < (half * 2.6 - rise) / 4)
    else:
        shape |= (rise > 0) & (rise < half * 4) & (np.abs(across - half / 2) < 4 - rise / half / 3)
        shape |= (np.abs(rise - half * 4) < 1.5) & (np.abs(across - half / 2) < 4)
    return shape


def skyline(layer: Layer, y: int, roof: str, tone: float) -> None:
    """Towers with lit windows, under roofs that are each a "spire", a "dome" or "chimneys"."""
    layer.at(0, y)
    strength, count = _sinking(layer, 120), 13
    for i in layer.rng.sample(range(count), count):
        half = layer.rng.randrange(9, 20)
        layer.at((i + layer.rng.random() * 0.6) * WIDTH / count, y - layer.rng.randrange(-30, 50))
        tower = _tower(layer, half, roof)
        layer.form(tower, tone + layer.rng.uniform(-0.3, 0.3) - choose(layer.x > half / 3, 0.4),
                   strength)
        windows = (np.abs(layer.x % 8 - 4) < 1) & (layer.y % 24 > 6) & (layer.y % 24 < 13)
        windows &= (np.abs(layer.x) < half - 5) & (np.abs(layer.y - 32) < 32)
        layer.paint(windows, tone - 0.8, strength)
        layer.shine(windows & (layer.noise(8, 16) > 0.2), strength * 0.45)


def fall(layer: Layer, x: int, y: int, half: int, length: int, molten: bool = False) -> None:
    """Water or metal that pours from a culvert and ends in spray."""
    layer.at(x, y)
    strength = _sinking(layer, length) ** 0.6
    mouth = layer.arch(0, -half - 6, half + 2, 8)
    layer.form(layer.arch(0, -half - 11, half + 7, 12), 4.4)
    layer.paint(mouth, 2.6)
    stream = (layer.y > 0) & (np.abs(layer.x) < half + np.sqrt(np.abs(layer.y)) * half / 40)
    streaks = layer.noise(2, 48) * 0.7 + layer.noise(4, 16) * 0.3
    layer.paint(stream, 6.3 + streaks, strength)
    spray = 1 - np.hypot(layer.x / (half * 4 + 20), (layer.y - length * 0.8) / 34)
    layer.paint(spray > 0, 6.6, spray * (1.2 + layer.noise(10, 8) * 0.5))
    if molten:
        layer.halo(half * 7, 0.25)
        layer.shine(stream, strength * (0.32 + streaks * 0.12))


def ziggurat(layer: Layer, x: int, y: int, tone: float) -> None:
    """A stepped temple with the Warden's likeness carved on its summit."""
    layer.at(x, y)
    layer.halo(130, 0.3)
    sun = layer.ring(0, 0, 76, 79) | layer.ring(0, 0, 84, 104) & (layer.angle(0, 0) * 32 % 1 < 0.3)
    layer.tones += choose(sun, 0.6)
    across, step = np.abs(layer.x), (layer.y - 46) // 18
    steps = (step >= 0) & (across < 50 + step * 16)
    ledges = choose((layer.y - 46) % 18 < 3, 0.6, choose(layer.x % 10 < 3, -0.4))
    stair = choose(layer.y % 3 < 1, 0.2, 0.8)
    layer.form(steps, tone + choose(across < 14 + step * 2, stair, ledges), _sinking(layer, 210))
    head = Canvas(WIDTH, HEIGHT)
    head.stamp(idol.whole(0), x, y)
    layer.paint(head.mask, tone - 0.7 + head.pixels[..., 1] / 140)


def veins(layer: Layer, count: int) -> None:
    """Pinnacles crowned with glowing crystals."""
    for i in range(count):
        layer.at(i * 197 + layer.rng.randrange(60), i * HEIGHT / count)
        layer.halo(52, 0.2)
        for foot, lean, length in ((-8, -0.5, 16), (8, 0.45, 20), (0, -0.08, 31)):
            aside, rise = layer.x - foot + layer.y * lean, -layer.y
            shard = (rise > -6) & (np.abs(aside) < np.minimum(4.5, (length - rise) / 1.5))
            layer.paint(shard, 5)
            layer.shine(shard, choose(aside < 0, 0.36, 0.2))
        rough = layer.noise(8, 8) * 2.5
        pinnacle = (layer.y > rough) & (np.abs(layer.x) < 14 + layer.y * 0.2 + rough)
        layer.form(pinnacle, 3.4 + choose(layer.x < rough * 2 - 4, 0.5), _sinking(layer, 130))

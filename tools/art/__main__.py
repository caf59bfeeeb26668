"""Writes the sheets: all of them, or those named on the command line."""

import argparse
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from . import (
    badges, blast, blocks, burns, chalk, debris, decals, editor_icons, fissures, gbot,
    guard, horizons, hunter, icons, letters, logo, machines, mechanic, overlays, particles,
    pictures, runner, scores, story, themes, tiles, toolbar, traces, wear,
)
from .actors import drone, hopper, pickups, shots, turret, warden
from .canvas import Canvas
from .joints import sheet as joints
from .props import barrel, cart, keg
from .story import ending
from .vistas import frame, scenes


def catalogue() -> dict[str, Callable[[], Canvas]]:
    """Each file's path without its extension, and the function that draws it."""
    marks = (*decals.DECALS, *traces.DECALS, *chalk.DECALS, *burns.DECALS, *overlays.OVERLAYS)
    return {
        **{f"themes/{theme.name}": partial(themes.sheet, theme) for theme in themes.THEMES},
        **{f"backdrops/{scene.name}_{depth}": partial(scenes.picture, scene, depth)
           for scene in scenes.SCENES for depth in scenes.DEPTHS},
        **{f"backdrops/{each.name}_frame": partial(frame.picture, each) for each in themes.THEMES},
        **{f"vistas/{name}": draw for name, draw in horizons.PICTURES.items()},
        **{f"blocks/{kind.name}": partial(blocks.sheet, kind) for kind in blocks.MATERIALS},
        **{f"decals/{name}": draw for name, draw in marks},
        **{f"wear/{name}": partial(wear.sheet, name, scar) for name, scar in wear.SCARS},
        **{f"debris/{name}": partial(debris.picture, draw) for name, draw in debris.CHUNKS},
        "decals/score": scores.score,
        "decals/fissure": fissures.fissure,
        **{f"pictures/{name}": draw for name, draw in pictures.catalogue().items()},
        **{f"story/{name}": draw for name, draw in story.PICTURES.items()},
        "actors/turret": turret.sheet,
        "actors/drone": drone.sheet,
        "actors/warden": warden.sheet,
        "actors/shots": shots.sheet,
        "actors/pickups": pickups.sheet,
        "actors/hopper": hopper.sheet,
        "props/barrel": barrel.sheet,
        "props/keg": keg.sheet,
        "props/cart": cart.sheet,
        "machines": machines.sheet,
        "joints": joints.sheet,
        "blast": blast.sheet,
        "tools": toolbar.sheet,
        "editor_tools": editor_icons.sheet,
        "tiles": tiles.sheet,
        "runner": partial(runner.sheet, hunter.COSTUME),
        "runner2": partial(runner.sheet, mechanic.COSTUME),
        "guard": guard.sheet,
        "gbot": gbot.sheet,
        "particles": particles.sheet,
        "glow": particles.glow,
        "icons": icons.sheet,
        "icons2": icons.second_sheet,
        "badges": badges.sheet,
        "icon": icons.window_icon,
        "ending": ending.picture,
        "logo": logo.logo,
        "palette": lambda: letters.sheet(cache(lambda name: catalogue()[name]())),
    }


def main() -> None:
    sheets = catalogue()
    assets = Path(__file__).resolve().parents[2] / "assets" / "images"
    parser = argparse.ArgumentParser(prog="python3 -m tools.art", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(sheets))
    parser.add_argument("--out", type=Path, default=assets, help="default: assets/images")
    args = parser.parse_args()
    for name in args.names:
        if name not in sheets:
            parser.error(f"no sheet is called {name!r}; choose from {', '.join(sheets)}")
    for name in args.names or sheets:
        sheets[name]().save(args.out / f"{name}.png")


if __name__ == "__main__":
    main()

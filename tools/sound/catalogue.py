"""Every sound and song the game plays, and the mix between them."""

from collections.abc import Callable
from dataclasses import dataclass

from .mastering import master
from .music.songs import boss, cellar, cistern, foundry, normal, piano, quarry, sanctum
from .recipes import (
    barrels,
    blocks,
    bricks,
    fixtures,
    gbot,
    guards,
    jingles,
    joints,
    machines,
    runner,
    structures,
    weapons,
)
from .room import reverberate
from .samples import Rng, Signal, saturate, seeded


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[Rng], Signal]  # its name is the file's name
    level: float  # loudness in dBFS
    wet: float  # amplitude of the reverb against the direct sound
    drive: float = 0.1  # saturation: 0.1 is clean, 2 or more gives an impact body

    @property
    def name(self) -> str:
        return self.recipe.__name__

    def render(self) -> Signal:
        dry = saturate(self.recipe(seeded(self.name)), self.drive)
        return master(reverberate(dry, self.wet), self.level)


EFFECTS = (
    Effect(runner.shot, -24, 0.1, drive=1.8),
    Effect(runner.ricochet, -29, 0.15),
    Effect(runner.step_1, -37, 0.06),
    Effect(runner.step_2, -38, 0.06),
    Effect(runner.rung, -36, 0.08),
    Effect(runner.land, -27, 0.12, drive=1.2),
    Effect(runner.splash, -22, 0.22, drive=1.2),
    Effect(runner.hurt, -21, 0.16, drive=1.5),
    Effect(runner.death, -18, 0.3, drive=1.5),
    Effect(runner.respawn, -21, 0.35),
    Effect(runner.rewind, -30, 0),
    Effect(weapons.laser, -26, 0.08, drive=1.3),
    Effect(weapons.laser_charge, -26, 0),
    Effect(weapons.buckshot, -20, 0.16, drive=2.5),
    Effect(weapons.buckshot_charge, -25, 0.03, drive=1.3),
    Effect(weapons.pickup, -21, 0.2, drive=1.2),
    Effect(weapons.ammo_out, -26, 0.08, drive=1.2),
    Effect(bricks.brick_chip, -26, 0.12, drive=1.5),
    Effect(bricks.brick_break, -21, 0.2, drive=2),
    Effect(bricks.brick_warn, -26, 0.2),
    Effect(bricks.brick_close, -22, 0.22, drive=1.8),
    Effect(blocks.hit_stone, -26, 0.14, drive=1.5),
    Effect(blocks.hit_wood, -26, 0.14, drive=1.2),
    Effect(blocks.hit_glass, -27, 0.14),
    Effect(blocks.hit_metal, -26, 0.14),
    Effect(blocks.hit_dirt, -27, 0.08, drive=1.5),
    Effect(blocks.hit_leaf, -28, 0.08),
    Effect(blocks.break_stone, -19, 0.24, drive=2.2),
    Effect(blocks.break_wood, -20, 0.2, drive=2),
    Effect(blocks.break_glass, -20, 0.22, drive=1.2),
    Effect(blocks.break_metal, -19, 0.24, drive=1.6),
    Effect(blocks.break_dirt, -22, 0.14, drive=2),
    Effect(blocks.break_leaf, -22, 0.14, drive=1.5),
    Effect(blocks.place, -27, 0.08, drive=1.2),
    Effect(blocks.plunge, -21, 0.22, drive=1.4),
    Effect(blocks.patter, -40, 0),
    Effect(blocks.crumble, -37, 0),
    Effect(blocks.scrape, -34, 0),
    Effect(blocks.roll, -33, 0),
    Effect(barrels.fuse, -27, 0),
    Effect(barrels.explosion, -15.5, 0.14, drive=1.5),
    Effect(gbot.grind, -29, 0),
    Effect(gbot.battery_empty, -24, 0.15),
    Effect(fixtures.chest, -20, 0.2, drive=1.2),
    Effect(fixtures.door, -22, 0.25, drive=1.2),
    Effect(fixtures.gate, -20, 0.3, drive=1.5),
    Effect(fixtures.locked, -24, 0.18, drive=1.2),
    Effect(fixtures.plate_down, -25, 0.12, drive=1.5),
    Effect(fixtures.plate_up, -27, 0.12, drive=1.3),
    Effect(fixtures.shutter_open, -24, 0.06, drive=1.2),
    Effect(fixtures.shutter_close, -23, 0.06, drive=1.5),
    Effect(joints.hinge_move, -34, 0),
    Effect(joints.hinge_strain, -26, 0, drive=1.2),
    Effect(joints.hinge_snap, -19, 0.16, drive=2.2),
    Effect(joints.slider_move, -34, 0),
    Effect(joints.slider_strain, -26, 0, drive=1.2),
    Effect(joints.slider_snap, -19, 0.16, drive=2.2),
    Effect(joints.rope_move, -34, 0),
    Effect(joints.rope_strain, -26, 0, drive=1.2),
    Effect(joints.rope_snap, -19, 0.16, drive=2.6),
    Effect(joints.chain_move, -34, 0),
    Effect(joints.chain_strain, -26, 0, drive=1.2),
    Effect(joints.chain_snap, -19, 0.16, drive=2.2),
    Effect(structures.structure_crack, -16, 0.22, drive=3),
    Effect(structures.find_drop, -22, 0.14),
    Effect(structures.precious_lost, -17, 0.22, drive=1.8),
    Effect(structures.timer_tick, -29, 0.04, drive=1.3),
    Effect(structures.sign, -32, 0.05),
    Effect(guards.guard_stagger, -23, 0.15, drive=1.5),
    Effect(guards.guard_death, -19, 0.25, drive=1.8),
    Effect(guards.guard_warn, -24, 0.25),
    Effect(machines.enemy_hit, -25, 0.1, drive=1.6),
    Effect(machines.enemy_death, -19, 0.2, drive=2),
    Effect(machines.boss_hit, -17.5, 0.24, drive=2.8),
    Effect(machines.boss_phase, -17, 0.3, drive=1.8),
    Effect(machines.boss_death, -16, 0.22, drive=1.8),
    Effect(jingles.heal, -21, 0.3),
    Effect(jingles.medal, -20, 0.18, drive=1.2),
    Effect(jingles.key, -18, 0.3),
    Effect(jingles.win, -17, 0.35),
    Effect(jingles.lose, -19, 0.35),
    Effect(jingles.menu_move, -32, 0.05),
    Effect(jingles.menu_select, -25, 0.15),
    Effect(jingles.menu_back, -27, 0.12),
    Effect(jingles.missing, -27, 0),
)

SONGS = (
    normal.SONG,
    boss.SONG,
    piano.SONG,
    cellar.SONG,
    quarry.SONG,
    cistern.SONG,
    foundry.SONG,
    sanctum.SONG,
)

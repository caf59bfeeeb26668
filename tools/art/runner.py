"""A player's sheet: a costume's drawn head, hat and body on posed limbs."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from . import poses
from .canvas import Canvas, grid_sheet, sprite
from .palette import FIRE, WOOD, Ramp
from .poses import Pose, foot, limb, stamp
from .shapes import Point

FACE = """
    bccbbuuouuout
    bcutbuvovvovu
    .btsuuvvvvvvu
    .abtutusvvuut
    ...stuuussut.
"""
FACE_BLINK = """
    bccbbuuuuuuut
    bcutbuoovvoou
    .btsuuvvvvvvu
    .abtutuvssuut
    ...stuuuuuut.
"""
FACE_SHOUT = """
    bccbbu#ou#out
    bcutbu#ov#ovu
    .btsuuvvvvvvu
    .abtutuvppuut
    ...stuuuqrut.
"""
FACE_HAPPY = """
    bccbbuuouuout
    bcutbuovvvvou
    .btsuuvvvvvvu
    .abtutup##put
    ...stuuuqqut.
"""
BOOT = "edc.. dccdd cbbbb"
PISTOL = "456665 344443 cb2... b....."
HAND = "vvu vuu uut"
FAR_HAND = "uut utt tts"
SHOULDER = (14, 17)


@dataclass(frozen=True)
class Costume:
    """Text sprites and colours. The faces' sideburns are drawn in WOOD and dyed to `locks`."""

    hat: str
    hair: str
    body: str
    behind: str  # the head and body on a ladder
    locks: Ramp
    sleeves: Ramp
    trousers: Ramp
    # Draws what trails from a pose, given the cycle's phase and the wind.
    streamer: Callable[[Canvas, Pose, float, float], None]
    sleeve_tone: float = 3
    trouser_tone: float = 4


def _arm(who: Costume, figure: Canvas, joints: list[Point], near: bool) -> None:
    limb(figure, joints, 3, who.sleeves, who.sleeve_tone - (0 if near else 1))
    stamp(figure, sprite(HAND if near else FAR_HAND), joints[-1])


def _leg(who: Costume, figure: Canvas, joints: list[Point], near: bool) -> None:
    limb(figure, joints, 3.6, who.trousers, who.trouser_tone - (0 if near else 2))


def head(who: Costume, face: str = FACE, hat_lift: int | None = 0) -> Canvas:
    """The head at rest in its cell; `hat_lift` is None when the hat is off."""
    picture = Canvas()
    hair = sprite(who.hair)
    picture.paste(hair, 23 - hair.width, 9 - hair.height)
    picture.paste(sprite(face).recoloured(WOOD, who.locks), 10, 9)
    if hat_lift is not None:
        picture.paste(sprite(who.hat), 7, 2 - hat_lift)
    return picture


def _side(who: Costume, pose: Pose, phase: float, wind: float, look: Canvas) -> Canvas:
    figure = Canvas()
    who.streamer(figure, pose, phase, wind)
    _arm(who, figure, pose.arm((18, 17), near=False), near=False)
    for near, hip in ((False, (17, 23)), (True, (14, 23))):
        leg = pose.leg(hip, near)
        _leg(who, figure, leg, near)
        foot(figure, sprite(BOOT), leg)
    figure.paste(sprite(who.body), *pose.at(8, 14))
    figure.paste(look, *pose.head_at(0, 0))
    _arm(who, figure, pose.arm(SHOULDER, near=True), near=True)
    return figure


def _row(who: Costume, cycle: tuple[Pose, ...], wind: float, look: Canvas) -> list[Canvas]:
    return [_side(who, pose, i / len(cycle), wind, look) for i, pose in enumerate(cycle)]


def _climb(who: Costume, pose: Pose) -> Canvas:
    figure = Canvas()
    for left in (True, False):
        leg = pose.leg((14 if left else 18, 22), left)
        _leg(who, figure, leg, near=True)
        stamp(figure, sprite("ddcb cccb bbba"), (leg[-1][0] + (not left), leg[-1][1] + 0.5))
        _arm(who, figure, pose.arm((11 if left else 21, 17), left), near=True)
    figure.paste(sprite(who.behind), *pose.at(6, 3))
    return figure


def _shoot(who: Costume, recoil: int, lift: int, phase: float) -> Canvas:
    hand = f"{9 - recoil},{2 - lift}"
    pose = Pose("13,26 11,29", "19,26 19,29", f"5,2 {hand}", "0,2 0,2", head=(-min(recoil, 1), 0))
    look = head(who, FACE_BLINK if recoil > 1 else FACE)
    figure = _side(who, pose, phase, 0.3 + recoil * 0.3, look)
    figure.paste(sprite(PISTOL), 24 - recoil, 16 - lift)
    stamp(figure, sprite(HAND), pose.arm(SHOULDER, near=True)[-1])
    return figure


def _death(who: Costume) -> list[Canvas]:
    """Thrown backward; the hat flies off and settles on the body."""
    flung = replace(poses.FALL[0], near_leg="16,26 16,29", far_leg="20,25 21,28")
    limp = Pose("16,26 15,29", "18,26 17,29", "1,3 2,5", "0,3 0,5")
    frames = []
    for pose, face, tilt, drop, hat_x, hat_y, hat_tilt in (
        (flung, FACE_SHOUT, 0, -1, 0, -12, 0), (flung, FACE_SHOUT, 25, -1, 0, -11, 20),
        (flung, FACE_BLINK, 60, 2, 2, -11, 0), (limp, FACE_BLINK, 90, 10, 3, -10, -20),
        (limp, FACE_BLINK, 90, 7, 3, -6, 0), (limp, FACE_BLINK, 90, 10, 2, -3, 20),
        (limp, FACE_BLINK, 90, 10, 0, 1, 0), (limp, FACE_BLINK, 90, 10, -4, 5, 0),
    ):
        figure = Canvas()
        body = _side(who, pose, 0, 0, head(who, face, None))
        figure.paste(body.rotated(tilt), -(tilt > 45), drop)
        figure.paste(sprite(who.hat).cropped(-7, -13, 32, 32).rotated(hat_tilt), hat_x, hat_y)
        frames.append(figure)
    frames[0].shade(frames[0].mask, FIRE, 3 + frames[0].pixels[..., 1] / 110)
    return frames


def sheet(who: Costume) -> Canvas:
    cheer = (
        Pose("13,27 13,29", "19,27 18,29", "-4,2 -6,-1", "4,2 7,-1", (0, 1)),
        Pose("14,25 13,28", "18,25 18,28", "-4,-1 -7,-4", "5,-1 9,-5", (0, -1)),
        Pose("13,24 10,26", "20,23 19,26", "-4,-2 -7,-5", "6,-1 9,-6", (0, -1)),
        Pose(near_arm="-4,0 -7,-3", far_arm="5,0 9,-3"),
    )
    rows = [
        _row(who, poses.IDLE, 0, head(who)),
        _row(who, poses.RUN, 1, head(who)),
        [_climb(who, pose) for pose in poses.CLIMB],
        _row(who, poses.FALL, 1.8, head(who, FACE_SHOUT, 1)),
        [_shoot(who, *kick, i / 4) for i, kick in enumerate(((0, 0), (2, 1), (1, 1), (0, 0)))],
        _death(who),
        _row(who, poses.PUSH, 0.2, head(who)),
        _row(who, cheer, 0.8, head(who, FACE_HAPPY)),
    ]
    return grid_sheet([[figure.outlined().rimmed() for figure in row] for row in rows])

"""The treasure hunter: drawn head, hat and body on posed limbs."""

import math
from dataclasses import replace

from . import poses
from .canvas import Canvas, grid_sheet, sprite
from .palette import FIRE, GOLD, PALE, RED
from .poses import Pose, foot, limb, stamp
from .shapes import Point

HAT = """
    ......effdeed......
    .....effedeedc.....
    .....efeeeeddc.....
    .ef..bbbbbaDaa..ff.
    .deeffffffffeeeeed.
    ...ccddddddddddcc..
"""
HAIR = """
    ..bccccbbb...
    .bcddccccbbb.
    .bcccbcttbttb
"""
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
HEAD_BEHIND = """
    .abbbbbbbba.
    tbccbccbbbas
    tbcbbcbbbbas
    .abbbbbbbaa.
    ..attttssa..
"""
BODY = """
    ..lk.pqqqqqqp.
    .lkjqrRRrrrrq.
    .JIHCqqqqqrqp.
    .JIHCDEDDlrqC.
    .IDHCDDDDlkDC.
    .IHGBCDDClkCB.
    ..HGabbbbEDba.
    ....ijjjjjih..
"""
BODY_BEHIND = """
    .qrRRrrrrrq.
    CkllkkkkkjiB
    DjbjjjjjbihB
    DCJKJJJJIHCB
    CCJIIEDIIHBB
    CBIHHCBHHGBB
    .aHIIIIIHGa.
    .ijjjjjjiih.
"""
BOOT = "edc.. dccdd cbbbb"
PISTOL = "456665 344443 cb2... b....."
HAND = "vvu vuu uut"
FAR_HAND = "uut utt tts"
SHOULDER = (14, 17)


def _scarf(figure: Canvas, pose: Pose, phase: float, wind: float) -> None:
    """The loose end; it hangs at wind 0, streams at 1 and blows upward beyond that."""
    x, y = pose.at(12, 15)
    reach, droop, flutter = 1.3 + min(wind, 1) * 0.6, 0.9 - wind * 1.2, 0.12 + wind * 0.2
    points = [
        (x - i * reach, y + i * (droop + flutter * math.sin(i * 1.1 - phase * math.tau)))
        for i in range(6)
    ]
    figure.solid(figure.line(points, 2.2) | figure.line(points[:4], 3), RED, 2)


def _arm(figure: Canvas, joints: list[Point], near: bool) -> None:
    limb(figure, joints, 3, GOLD, 3 if near else 2)
    stamp(figure, sprite(HAND if near else FAR_HAND), joints[-1])


def _leg(figure: Canvas, joints: list[Point], near: bool) -> None:
    limb(figure, joints, 3.6, PALE, 4 if near else 2)


def head(face: str = FACE, hat_lift: int | None = 0) -> Canvas:
    """The head at rest in its cell; `hat_lift` is None when the hat is off."""
    picture = Canvas()
    picture.paste(sprite(HAIR), 10, 6)
    picture.paste(sprite(face), 10, 9)
    if hat_lift is not None:
        picture.paste(sprite(HAT), 7, 2 - hat_lift)
    return picture


def _side(pose: Pose, phase: float, wind: float, look: Canvas) -> Canvas:
    figure = Canvas()
    _scarf(figure, pose, phase, wind)
    _arm(figure, pose.arm((18, 17), near=False), near=False)
    for near, hip in ((False, (17, 23)), (True, (14, 23))):
        leg = pose.leg(hip, near)
        _leg(figure, leg, near)
        foot(figure, sprite(BOOT), leg)
    figure.paste(sprite(BODY), *pose.at(8, 14))
    figure.paste(look, *pose.head_at(0, 0))
    _arm(figure, pose.arm(SHOULDER, near=True), near=True)
    return figure


def _row(cycle: tuple[Pose, ...], wind: float, look: Canvas) -> list[Canvas]:
    return [_side(pose, i / len(cycle), wind, look) for i, pose in enumerate(cycle)]


def _climb(pose: Pose) -> Canvas:
    figure = Canvas()
    for left in (True, False):
        leg = pose.leg((14 if left else 18, 22), left)
        _leg(figure, leg, near=True)
        stamp(figure, sprite("ddcb cccb bbba"), (leg[-1][0] + (not left), leg[-1][1] + 0.5))
        _arm(figure, pose.arm((11 if left else 21, 17), left), near=True)
    figure.paste(sprite(HEAD_BEHIND), *pose.at(10, 9))
    figure.paste(sprite(HAIR).cropped(0, 0, 12, 2), *pose.at(10, 7))
    figure.paste(sprite(BODY_BEHIND), *pose.at(10, 14))
    figure.paste(sprite(HAT), *pose.at(6, 3))
    return figure


def _shoot(recoil: int, lift: int, phase: float) -> Canvas:
    hand = f"{9 - recoil},{2 - lift}"
    pose = Pose("13,26 11,29", "19,26 19,29", f"5,2 {hand}", "0,2 0,2", head=(-min(recoil, 1), 0))
    figure = _side(pose, phase, 0.3 + recoil * 0.3, head(FACE_BLINK if recoil > 1 else FACE))
    figure.paste(sprite(PISTOL), 24 - recoil, 16 - lift)
    stamp(figure, sprite(HAND), pose.arm(SHOULDER, near=True)[-1])
    return figure


def _death() -> list[Canvas]:
    """Thrown on his back; the hat flies off and settles on him."""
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
        figure.paste(_side(pose, 0, 0, head(face, None)).rotated(tilt), -(tilt > 45), drop)
        figure.paste(sprite(HAT).cropped(-7, -13, 32, 32).rotated(hat_tilt), hat_x, hat_y)
        frames.append(figure)
    frames[0].shade(frames[0].mask, FIRE, 3 + frames[0].pixels[..., 1] / 110)
    return frames


def sheet() -> Canvas:
    cheer = (
        Pose("13,27 13,29", "19,27 18,29", "-4,2 -6,-1", "4,2 7,-1", (0, 1)),
        Pose("14,25 13,28", "18,25 18,28", "-4,-1 -7,-4", "5,-1 9,-5", (0, -1)),
        Pose("13,24 10,26", "20,23 19,26", "-4,-2 -7,-5", "6,-1 9,-6", (0, -1)),
        Pose(near_arm="-4,0 -7,-3", far_arm="5,0 9,-3"),
    )
    rows = [
        _row(poses.IDLE, 0, head()),
        _row(poses.RUN, 1, head()),
        [_climb(pose) for pose in poses.CLIMB],
        _row(poses.FALL, 1.8, head(FACE_SHOUT, 1)),
        [_shoot(*kick, i / 4) for i, kick in enumerate(((0, 0), (2, 1), (1, 1), (0, 0)))],
        _death(),
        _row(poses.PUSH, 0.2, head()),
        _row(cheer, 0.8, head(FACE_HAPPY)),
    ]
    return grid_sheet([[figure.outlined() for figure in row] for row in rows])

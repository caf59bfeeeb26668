"""The armoured sentinel: a horned helm sunk between huge shoulders."""

from dataclasses import replace

from . import poses
from .canvas import Canvas, grid_sheet, inked, sprite
from .palette import GOLD, RED, STEEL
from .poses import Pose, foot, limb, stamp
from .shapes import Point

HELM = """
    6...........5
    65.........45
    554.45554.443
    .55456654433.
    ..4455444333.
    ..34ooo4443o.
    ..3oqREoooEr.
    ..23oqrEFFRq.
    ..2343ooRro2.
    ..12333oqo21.
    ...12221o11..
"""
HELM_BEHIND = """
    6............5
    65..........44
    554.455443.343
    .554565443323.
    ..4455443322..
    ..3444433221..
    ..2333332211..
    ..3232322121..
"""
BODY = """
    ....34444333........
    ..3455544443332.....
    .345444443333333332.
    .3444333333333344432
    .2333332222222222332
    .2333345543111134432
    .1233455444333344332
    .1223444444445433321
    ..12233444444533221.
    ..11222333333422211.
    ...011112222222110..
    ...0111111145410000.
    ...3443244323323321.
    ...2332133212212211.
"""
BODY_BEHIND = """
    ...344555444332...
    .3445554444433322.
    344554444344333221
    344444432o23333221
    33444432oqo2333221
    2334433oqRqo332211
    23333332oqo2322211
    .23333332o2222211.
    .1223333222222111.
    ..11222222221111..
    ...000111111000...
    ..23332333232221..
    ..2321.2221.1211..
"""
PAULDRON = """
    .6...6....
    .55..55...
    .4556654..
    456655443.
    4554444332
    3444433322
    2222222211
    .3444332..
"""
FIST = "45543 56443 44432 32321 .211."
BOOT = "45432.. 3445543 2222221"
KNEE = ".54 543 221"
VISOR = (*RED, GOLD[4], GOLD[5])
VISOR_OUT = (STEEL[0],) * 6


def _dimmed(part: Canvas, near: bool) -> Canvas:
    return part if near else part.recoloured(STEEL[1:], STEEL[:-1])


def _arm(figure: Canvas, joints: list[Point], near: bool) -> None:
    limb(figure, joints, 4, STEEL, 3 if near else 2)
    stamp(figure, _dimmed(inked(FIST), near), joints[-1])


def _heavy(joints: list[Point]) -> list[Point]:
    """Stretches an arm of the shared skeleton to the guard's longer reach."""
    x, y = joints[0]
    return [(x + (jx - x) * 0.8, y + (jy - y) * 1.35) for jx, jy in joints]


def _side(pose: Pose) -> Canvas:
    figure = Canvas()
    _arm(figure, _heavy(pose.arm((21, 16), near=False)), near=False)
    for near, hip in ((False, (18, 23)), (True, (14, 23))):
        leg = pose.leg(hip, near)
        limb(figure, leg, 4.6, STEEL, 3 if near else 2)
        foot(figure, _dimmed(sprite(BOOT), near), leg)
        stamp(figure, _dimmed(sprite(KNEE), near), leg[1])
    figure.paste(inked(PAULDRON), *pose.at(16, 8))
    figure.paste(inked(BODY), *pose.at(5, 8))
    figure.paste(inked(HELM), *pose.head_at(10, 2))
    _arm(figure, _heavy(pose.arm((10, 15), near=True)), near=True)
    figure.paste(inked(PAULDRON), *pose.at(3, 7))
    return figure


def _climb(pose: Pose) -> Canvas:
    figure = Canvas()
    for left in (True, False):
        leg = pose.leg((13 if left else 19, 22), left)
        limb(figure, leg, 5, STEEL, 3)
        stamp(figure, sprite("45443 34332 22211"), (leg[-1][0], leg[-1][1] + 0.5))
        _arm(figure, pose.arm((9 if left else 22, 14), left), near=True)
    figure.paste(inked(HELM_BEHIND), *pose.at(8, 3))
    figure.paste(inked(BODY_BEHIND), *pose.at(6, 10))
    sway = int(pose.arm((0, 0), near=True)[1][1] - pose.body[1] + 1) // 2
    figure.paste(inked(PAULDRON), *pose.at(2, 10 + sway))
    figure.paste(inked(PAULDRON).flipped(), *pose.at(18, 10 - sway))
    return figure


def _shoving(pose: Pose) -> Pose:
    return replace(pose, body=(1, pose.body[1]), near_arm="8,4 21,3", far_arm="4,-1 7,-2")


def _staggered() -> list[Canvas]:
    reel = Pose("12,26 10,29", "20,25 22,28", "-2,3 -2,5", "4,0 8,-2", (-1, 0), (-2, 0))
    frames = [_side(pose) for pose in (
        reel,
        replace(reel, body=(-2, 1), head=(-2, -2)),
        replace(reel, far_leg="19,26 20,29", near_arm="-1,3 1,5", far_arm="3,2 5,3", head=(0, 1)),
        Pose(body=(-1, 1), head=(0, 1)),
    )]
    frames[0] = frames[0].recoloured(STEEL[:-2], STEEL[2:])
    frames[2] = frames[2].recoloured(VISOR, VISOR_OUT)
    return frames


def _death() -> list[Canvas]:
    """The armour bursts apart and clatters into an empty heap."""
    frames = [_staggered()[0], _side(replace(poses.FALL[0], head=(0, -1)))]
    for step, (body_y, helm_x, helm_y, tilt) in enumerate(
        ((11, 12, 0, 0), (14, 14, 1, -20), (17, 15, 6, -40), (19, 16, 14, -20), (18, 16, 17, 0),
         (19, 16, 19, 0))
    ):
        heap = Canvas()
        stamp(heap, inked(FIST), (27, min(14 + step * 4, 28)))
        heap.paste(inked(BOOT), max(9 - step * 2, 2), 27)
        heap.paste(inked(BOOT), 17, 27)
        heap.paste(inked(BODY).cropped(0, 0, 22, 13), 4, body_y + 1)
        heap.paste(inked(PAULDRON), max(3 - step, 0), min(7 + step * step, 22))
        helm = inked(HELM).cropped(-2, -3, 20, 20).rotated(tilt)
        heap.paste(helm, helm_x - 2, helm_y - 3)
        frames.append(heap.recoloured(VISOR, VISOR_OUT) if step in (3, 5) else heap)
    return frames


def sheet() -> Canvas:
    rows: list[list[Canvas]] = [
        [_side(replace(pose, near_leg="13,26 11,29")) for pose in poses.IDLE],
        [_side(pose) for pose in poses.RUN],
        [_climb(pose) for pose in poses.CLIMB],
        [_side(pose) for pose in poses.FALL],
        _staggered(),
        _death(),
        [_side(_shoving(pose)) for pose in poses.PUSH],
        [],
    ]
    return grid_sheet([[figure.outlined().rimmed(RED[2]) for figure in row] for row in rows])

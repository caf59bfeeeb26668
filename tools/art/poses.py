"""The skeleton that the runner and the guard share, and the cycles that both perform."""

from dataclasses import dataclass, replace

from .canvas import Canvas
from .palette import Ramp
from .shapes import Point, grow, path


@dataclass(frozen=True)
class Pose:
    """Joints are written "x,y x,y". The near limbs are on the viewer's side of the body."""

    near_leg: str = "13,26 12,29"  # knee and ankle, in the cell
    far_leg: str = "18,26 19,29"
    near_arm: str = "-1,3 -1,5"  # elbow and hand, from the shoulder
    far_arm: str = "2,3 3,5"
    body: tuple[int, int] = (0, 0)  # px from where it stands at rest
    head: tuple[int, int] = (0, 0)  # px from its place on the body

    def at(self, x: int, y: int) -> tuple[int, int]:
        """Where a point of the body at rest is in this pose."""
        return x + self.body[0], y + self.body[1]

    def head_at(self, x: int, y: int) -> tuple[int, int]:
        return self.at(x + self.head[0], y + self.head[1])

    def arm(self, shoulder: tuple[int, int], near: bool) -> list[Point]:
        origin = self.at(*shoulder)
        return [origin, *path(self.near_arm if near else self.far_arm, origin=origin)]

    def leg(self, hip: tuple[int, int], near: bool) -> list[Point]:
        return [self.at(*hip), *path(self.near_leg if near else self.far_leg)]


def limb(figure: Canvas, joints: list[Point], width: float, ramp: Ramp, tone: float) -> None:
    """Draws a limb, with a dark line only where it crosses what is already drawn."""
    mask = figure.line(joints, width)
    figure.fill(grow(mask) & figure.mask & ~figure.disc(*joints[0], width / 2 + 1), ramp[0])
    figure.solid(mask, ramp, tone)


def stamp(figure: Canvas, part: Canvas, centre: Point) -> None:
    figure.paste(part, int(centre[0] - part.width // 2), int(centre[1] - part.height // 2))


def foot(figure: Canvas, boot: Canvas, leg: list[Point]) -> None:
    """A boot that trails behind its knee points down; one thrown forward lands heel first."""
    (knee_x, _), (x, y) = leg[1:]
    if knee_x - x >= 3 and y < 29:
        side = max(boot.width, boot.height)
        stamp(figure, boot.cropped(0, 0, side, side).rotated(-90), (x - 1, y + 1))
    else:
        stamp(figure, boot, (x + 1, y + 0.5))


def _cycle(
    legs: tuple[str, ...], arms: tuple[str, ...], bob: tuple[int, ...], lean: int
) -> tuple[Pose, ...]:
    """A gait in which the far limbs run half a cycle behind the near ones."""
    half = len(legs) // 2
    return tuple(
        Pose(legs[i], legs[i - half], arms[i], arms[i - half], (lean, bob[i % half]))
        for i in range(len(legs))
    )


IDLE = (Pose(), Pose(), Pose(body=(0, 1)), Pose(body=(0, 1)))

# Contact, down, passing, push-off; then the same leg trails, folds, swings through and reaches.
RUN = _cycle(
    ("20,25 22,29", "20,26 19,29", "16,26 15,29", "13,25 9,27",
     "12,26 8,25", "14,26 9,24", "19,25 15,26", "21,23 21,26"),
    ("-4,1 -5,4", "-3,2 -3,5", "-1,3 2,5", "2,3 6,2",
     "3,2 7,0", "2,3 6,3", "-1,3 1,5", "-4,2 -4,5"),
    bob=(0, 1, 0, -1), lean=1,
)

PUSH = tuple(
    replace(pose, near_arm="5,3 11,1", far_arm="4,0 7,-2")
    for pose in _cycle(
        ("20,26 18,29", "17,27 14,29", "14,26 10,29", "12,26 8,28", "16,26 12,28", "20,25 17,27"),
        ("",) * 6, bob=(0, 1, 0), lean=3,
    )
)

FALL = (
    Pose("12,25 11,28", "20,24 20,27", "-4,-1 -7,-4", "5,-1 9,-3"),
    Pose("13,26 11,29", "21,23 21,26", "-4,0 -8,-2", "5,-1 9,-5"),
    Pose("13,26 12,29", "20,24 19,27", "-4,-1 -7,-4", "5,-1 9,-3"),
    Pose("12,24 10,27", "19,25 20,28", "-4,-2 -6,-6", "5,0 9,-1"),
)

# Seen from behind, "near" is the left side. Each hand rises with the opposite foot.
CLIMB = tuple(
    Pose(f"12,{25 + reach / 2} 12,{27 + reach}", f"20,{25 - reach / 2} 19,{27 - reach}",
         f"-4,{-1 - reach} -4,{-5 - reach * 2}", f"4,{-1 + reach} 4,{-5 + reach * 2}",
         (0, -1 if abs(reach) < 2 else 0))
    for reach in (2, 1, -1, -2, -1, 1)
)

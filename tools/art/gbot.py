"""GBot, the one-eyed flying grinder."""

import math

import numpy as np

from .canvas import Canvas, grid_sheet, sprite
from .light import ball, choose
from .palette import GOLD, INK, PALE, STEEL, WATER
from .poses import stamp
from .shapes import mirrored, polar

EYE_OPEN = ".XYYX. XZZYYX YZYUUY YYYUUY XYYYYX .WXXW."
EYE_HALF = "...... ...... XYYYYX YZYUUY XYYUUX .WXXW."
EYE_FIERCE = "R..... RER... rEFER. rEFoER rREoER .qrrq."
EYE_TIRED = "..4444.. .444333. 44333332 33333322 .WXUUXW. .WXUUXW. ..WXXW.. ........"
EYE_OUT = "..4444.. .444333. 44333332 33333322 33333222 .o2222o. ..oooo.. ........"


def _body(eye: str, y: int) -> Canvas:
    bot = Canvas()
    bot.solid(mirrored(bot.rect(6, y - 2, 3, 5)), STEEL, 4)
    shell, light = bot.disc(16, y, 8.6), ball(bot, 16, y, 8.6)
    bot.shade(shell, PALE, np.rint(4 + light * 1.8))
    bot.shade(shell & (bot.y > y + 3), GOLD, np.rint(2.9 + light * 1.3))
    bot.shade(bot.disc(17, y, 5.7), STEEL, 2 + choose(bot.y > y + 2, 1))
    bot.fill(bot.disc(17, y, 4.6), INK)
    stamp(bot, sprite(eye), (17, y))
    return bot


def _rotor(bot: Canvas, y: int, span: float, droop: float = 0) -> None:
    bot.solid(bot.rect(15, y - 11, 2, 3), STEEL, 3)
    blade = np.abs(bot.y - (y - 11.5) - droop * (np.abs(bot.x - 16) / 8) ** 2) < 0.6
    bot.shade(blade & (np.abs(bot.x - 16) < span), STEEL, 5.5 - choose(bot.x > 16, 1))
    bot.fill(bot.rect(15, y - 12, 2, 1), GOLD[3])


def hover(frame: int) -> Canvas:
    y = 16 + (0, 0, -1, -1, 0, 0, 1, 1)[frame]
    bot = _body(EYE_HALF if frame == 6 else EYE_OPEN, y)
    _rotor(bot, y, (10, 7, 3, 7)[frame % 4])
    bot.solid(bot.rect(14, y + 8, 4, 2), STEEL, 3)
    result = Canvas()
    result.fill(result.ellipse(16, y - 11.5, 11, 1.4), STEEL[5], 80)
    jet = 1 - np.hypot((bot.x - 16) / 2.4, (bot.y - y - 10.5) / (3.4 + frame % 2 * 1.2))
    result.shade(jet > 0, WATER, np.rint(3 + jet * 3))
    result.paste(bot.outlined().rimmed())
    return result


def grinding(frame: int) -> Canvas:
    saw = Canvas()
    tooth = (saw.angle(16, 16) * 10 - frame / 4) % 1
    blade = saw.distance(16, 16) < 10.6 + tooth * 4.2
    honed = choose(~saw.disc(16, 16, 11), 1.6)
    saw.shade(blade, STEEL, np.rint(3.4 + ball(saw, 16, 16, 16) + honed))
    saw.paste(_body(EYE_FIERCE, 16).outlined(), 0, frame % 2)
    saw = saw.outlined().rimmed()
    for spark in range(3):
        turn = frame * 0.27 + spark / 3
        streak = [polar((16, 16), 13, turn), polar((16, 16), 15, turn + 0.03)]
        saw.fill(saw.line(streak, 1.3), GOLD[4])
    return saw


def flat(frame: int) -> Canvas:
    y = 18 + round(math.sin(frame / 8 * math.tau) * 1.2)
    bot = _body(EYE_OUT if frame in (3, 4, 5) else EYE_TIRED, y)
    _rotor(bot, y, (9, 9, 7, 5, 3, 5, 7, 9)[frame], droop=2.5)
    bot = bot.recoloured((*PALE[1:], *GOLD[1:]), (*PALE[:-1], *GOLD[:-1]))
    if frame < 5:
        bot.paste(sprite("kkkkkk. kroookk kroookk kkkkkk."), 24, 1)
    return bot.outlined().rimmed()


def sheet() -> Canvas:
    return grid_sheet([[draw(frame) for frame in range(8)] for draw in (hover, grinding, flat)])

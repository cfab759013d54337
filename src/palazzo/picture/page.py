"""The whole picture: the palace on the left, the state of the game on the right."""

import math
from textwrap import wrap

from palazzo.picture.shapes import FAINT_INK, PAINTS, Face, Figure, Label, Picture
from palazzo.picture.wood import Camera, wood
from palazzo.rules.game import Game
from palazzo.rules.telling import tell_die, tell_name, tell_status
from palazzo.rules.terms import Rules
from palazzo.world.palace import Palace

WIDTH, HEIGHT = 720, 512
_SMALLEST_HEIGHT = 320
_SCALE = 0.43
_TEXT_LEFT, _LINE = 390, 22


def picture_of(game: Game, palace: Palace, height: int | None = None) -> Picture:
    """A position's picture, as high as its palace needs unless a `height` is given. HEIGHT fits any."""
    storey = palace.kit.surface_height(1) * _SCALE
    height = height or max(round(HEIGHT - (palace.kit.floors - palace.floors) * storey), _SMALLEST_HEIGHT)
    figures, labels = wood(game, palace, Camera((190, height - 52), _SCALE)), []
    y = 22

    for line in wrap(tell_status(game), 29, max_lines=3, placeholder="…"):
        labels.append(Label((_TEXT_LEFT, y := y + _LINE), line, 16, bold=True))
    y += _LINE // 2
    for seat, (player, points) in enumerate(zip(game.terms.players, game.points(), strict=True)):
        y += _LINE + 2
        for index, colour in enumerate(player.colours):
            figures.append(Figure(colour, [Face(_dot(_TEXT_LEFT + 7 + 16 * index, y - 5), PAINTS[colour])]))
        name = _cut(tell_name(game, seat), 18)
        labels.append(
            Label((_TEXT_LEFT + 6 + 16 * len(player.colours), y), name, 15, bold=seat in game.to_act)
        )
        if game.terms.rules is Rules.PALAZZO:
            labels.append(Label((WIDTH - 104, y), f"{points} on the top", 13, FAINT_INK))
    y += _LINE // 2
    standing = f"Team score: {game.team_score()}" if game.terms.rules is Rules.TOGETHER else tell_die(game)
    for line in [*standing.rsplit("; ", 1), f"Floors laid: {game.floors}"]:
        labels.append(
            Label((_TEXT_LEFT, y := y + _LINE), _cut(line[0].upper() + line[1:], 42), 13, FAINT_INK)
        )
    return Picture(WIDTH, height, tell_status(game), figures, labels)


def _cut(text: str, letters: int) -> str:
    return text if len(text) <= letters else f"{text[: letters - 1]}…"


def _dot(x: float, y: float) -> list[tuple[float, float]]:
    turns = (math.tau * corner / 20 for corner in range(20))
    return [(x + 6.5 * math.cos(turn), y + 6.5 * math.sin(turn)) for turn in turns]

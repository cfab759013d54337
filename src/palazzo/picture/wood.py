"""The palace, seen from the front and a little above."""

import math
from typing import NamedTuple

from palazzo.picture.shapes import INK, PAINTS, PAPER, Face, Figure, Paint, Point, blend
from palazzo.rules.columns import COLOUR_OF, ColumnState
from palazzo.rules.game import Game
from palazzo.world.palace import Palace

_ELEVATION = math.radians(15)  # low enough to see under every floor
_LIGHT = math.radians(-125)  # from the front left
_BASE, _FLOOR, _GREY = (196, 156, 108), (230, 198, 148), (176, 172, 166)


class Camera(NamedTuple):
    middle: Point
    """Where the middle of the base is drawn."""
    scale: float
    """How many pixels stand for a millimetre."""

    def sees(self, x: float, y: float, z: float) -> Point:
        up = y * math.sin(_ELEVATION) + z * math.cos(_ELEVATION)
        return self.middle[0] + x * self.scale, self.middle[1] - up * self.scale


def wood(game: Game, palace: Palace, camera: Camera) -> list[Figure]:
    """The pieces in the order of drawing: level by level, a floor and then its columns from the back."""
    pieces = sorted(
        ["base", *palace.places()],
        key=lambda piece: (palace[piece].level, palace.kit.is_column(piece), -palace[piece].y),
    )
    return [
        Figure(_title(game, piece), _prism(palace, piece, _paint(game, piece), camera)) for piece in pieces
    ]


def _title(game: Game, piece: str) -> str:
    return f"{piece}, {game.state(piece)}" if piece in COLOUR_OF else piece


def _paint(game: Game, piece: str) -> Paint:
    if piece not in COLOUR_OF:
        return _BASE if piece == "base" else _FLOOR
    paint, state = PAINTS[COLOUR_OF[piece]], game.state(piece)
    if state is ColumnState.DEAD:
        return blend(paint, _GREY, 0.8)
    return blend(paint, INK, 0.45) if state is ColumnState.LOCKED else paint


def _prism(palace: Palace, piece: str, paint: Paint, camera: Camera) -> list[Face]:
    middle, half = palace.kit.centre_height(piece, palace[piece].level), palace.kit.height(piece) / 2
    corners = palace.outline(piece).tolist()
    foot, head = ([camera.sees(x, y, z) for x, y in corners] for z in (middle - half, middle + half))
    sides = []
    for end, (x, y) in enumerate(corners):
        dx, dy = x - corners[end - 1][0], y - corners[end - 1][1]
        if dx > 0:  # it faces the camera
            shade = 0.06 + 0.17 * (1 - math.cos(math.atan2(-dx, dy) - _LIGHT))
            sides.append(Face([foot[end - 1], foot[end], head[end], head[end - 1]], blend(paint, INK, shade)))
    return [*sides, Face(head, blend(paint, PAPER, 0.18))]

"""Five kinds of player, each of which makes a given move in the engine."""

import math
import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from palazzo.bots.mason import Mason
from palazzo.world.motion import FRAME_MS, Frame
from palazzo.world.moves import HandKind, Lay, Move
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.handling import Handling
from palazzo.world.physics.orders import Sight
from palazzo.world.physics.styles import STYLES, bot_style
from palazzo.world.physics.world import on_an_errand

FRAME = FRAME_MS / 1000  # s
STROKE = 200.0  # mm


class Person(NamedTuple):
    hand: HandKind
    speeds: tuple[float, float]
    """The least and the greatest of a stroke, in millimetres a second."""
    rest: float
    """Seconds for which the pointer stays over the place before it lets go."""


ERRANDS = {"guided": STYLES["guided"], "mason": bot_style(Mason.hand, Mason.sway)}
PEOPLE = {
    "gentle": Person("gentle", (100, 400), 0.3),
    "careful": Person("free", (100, 230), 0.5),
    "hasty": Person("free", (280, 650), 0.0),
}
PLAYERS = [*ERRANDS, *PEOPLE]


def start(palace: Palace, move: Move, player: str, seed: int) -> tuple[Handling, Iterator[Frame]]:
    """An action, and its frames as the player steers it."""
    rng = random.Random(seed)
    if player in ERRANDS:
        action = on_an_errand(palace, move, ERRANDS[player], rng)
        return action, action.frames()
    person, place = PEOPLE[player], move.place if isinstance(move, Lay) else move.spot
    speed = rng.uniform(*person.speeds)
    action = Handling(palace, move, place is not None, STYLES[person.hand], rng)
    return action, _steered(action, place, speed, person.rest)


def _steered(action: Handling, place: Place | None, speed: float, rest: float) -> Iterator[Frame]:
    """One straight stroke up the screen, which ends over the place. A piece that finds none is put back."""
    frames, steps = action.frames(), math.ceil(STROKE / speed / FRAME)
    sight = _sight_of(action.palace, place) if place else None
    for step in range(1, steps + round(rest / FRAME) + 1):
        pull = 0.0, 0.0, STROKE * min(step / steps, 1.0)
        action.orders.steer(
            pull, step * FRAME, sight if step >= steps else None, place.yaw if place else None
        )
        yield from islice(frames, 1)
    action.orders.let_go()
    for frame in frames:
        yield frame
        if action.is_waiting:
            action.orders.abandon()


def _sight_of(palace: Palace, place: Place) -> Sight:
    """From the south and a little above, as the page has it."""
    height = palace.kit.surface_height(place.level)
    return Sight((place.x, place.y - 3000, height + 1300), (place.x, place.y, height))

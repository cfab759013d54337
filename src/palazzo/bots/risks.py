"""The chances that a move goes wrong in the statics world."""

import math
from typing import NamedTuple

from palazzo.sim.game import Sim
from palazzo.world.compiled import inner
from palazzo.world.moves import Draw, Move
from palazzo.world.palace import LEVEL, Palace
from palazzo.world.statics import AMPLE, reach, way_out
from palazzo.world.statics.mutable import GIVE, has_room, lean, stray, widest_lane

_LEAST_ERROR = 0.5  # mm; even with a perfect hand, a wider margin is better
_RARE = 3.3  # standard deviations, which one error in a thousand exceeds
# Gauss and Hermite's three points for a normal error, with their weights.
_MISJUDGED = ((-math.sqrt(3), 1 / 6), (0.0, 2 / 3), (math.sqrt(3), 1 / 6))


class Chances(NamedTuple):
    """How likely a move is to stand, to be fumbled and to bring the palace down. The three add up to 1."""

    stands: float
    fumbles: float
    collapses: float


class Skill(NamedTuple):
    """The sizes of a player's errors, in millimetres."""

    eye: float
    hand: float
    sway: float


@inner
def _within(limit: float, size: float) -> float:
    """The chance that a normal error stays within a limit, either way."""
    return math.erf(max(limit, 0.0) / max(size, _LEAST_ERROR) / math.sqrt(2))


@inner
def chance_to_stand(skill: Skill, seen: float, level: int) -> float:
    """The chance that a move up to a level stands, if its margin looks to be `seen`."""
    chance = 0.0
    for error, weight in _MISJUDGED:
        chance += weight * _within(seen + error * skill.eye, lean(skill.hand, skill.sway, level))
    return chance


@inner
def chance_to_stray(room: float, size: float) -> float:
    """The chance that an error of some size takes a column too far out of a lane with `room` to spare."""
    return 1 - _within(room + GIVE, size)


@inner
def chance_to_fumble(skill: Skill, sim: Sim, column: int) -> float:
    """The chance that a hand strays too far from a column's lane while it draws that column."""
    size = stray(skill.hand, skill.sway, int(sim.palace.rows[column, LEVEL]))
    room = min(_RARE * size - GIVE, AMPLE - 1)  # more would hardly matter, and is slow to measure
    if not has_room(sim.palace, column, room):
        room = widest_lane(sim.palace, column)[2]
    return chance_to_stray(room, size)


def chances_of(skill: Skill, palace: Palace, move: Move, seen: float) -> Chances:
    """The chances of a move whose margin looks to be `seen`."""
    fumbles, steady = 0.0, chance_to_stand(skill, seen, reach(palace, move))
    if isinstance(move, Draw):
        size = stray(skill.hand, skill.sway, palace[move.column].level)
        fumbles = chance_to_stray(way_out(palace, move.column).clearance, size)
    return Chances((1 - fumbles) * steady, fumbles, (1 - fumbles) * max(0.0, 1 - steady))

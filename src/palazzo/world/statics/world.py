"""The world in which exact statics judges a move, in microseconds and with no motion.

benchmarks/hand_fit.py shows how well it stands in for the physics.
"""

import random

from palazzo.world.compiled import inner
from palazzo.world.moves import Draw, Move, Result, Verdict, stages
from palazzo.world.palace import Palace
from palazzo.world.statics.lanes import way_out
from palazzo.world.statics.margins import margin

_LEAN = 0.8
"""The margin that a hand uses up, as a share of its error."""
_UNSTEERED = 0.6
"""The share of a hand's sway that uses up margin, since the hand steers against the rest."""
GIVE = 18.0
"""How far, in millimetres, a column can shove into its neighbours before one topples or jams."""


class StaticsWorld:
    name = "statics"

    def perform(
        self, palace: Palace, move: Move, hand: float, rng: random.Random, sway: float = 0.0
    ) -> Result:
        if isinstance(move, Draw):
            error = rng.gauss(0, stray(hand, sway, palace[move.column].level))
            if abs(error) > way_out(palace, move.column).clearance + GIVE:
                return Result(Verdict.FUMBLE, palace)
        steps = stages(palace, move)
        if abs(rng.gauss(0, lean(hand, sway, reach(palace, move)))) >= min(map(margin, steps)):
            return Result(Verdict.COLLAPSE, palace)
        return Result(Verdict.STOOD, steps[-1])


@inner
def stray(hand: float, sway: float, level: int) -> float:
    """The size of the normal error by which a column that is drawn from a level leaves its lane."""
    return hand + sway * level


@inner
def lean(hand: float, sway: float, level: int) -> float:
    """The size of the normal error by which a hand at a level uses up a move's margin, in millimetres."""
    return _LEAN * (hand + _UNSTEERED * sway * level)


def reach(palace: Palace, move: Move) -> int:
    """The highest level at which a hand works in a move: where the piece goes, or else where it stood."""
    if isinstance(move, Draw):
        return (move.spot or palace[move.column]).level
    return move.place.level

"""The world in which exact statics judges a move, in microseconds and with no motion."""

import random

from palazzo.world.lanes import way_out
from palazzo.world.moves import Draw, Move, Result, Verdict, stages
from palazzo.world.palace import Palace
from palazzo.world.statics import margin


class StaticsWorld:
    name = "statics"

    def perform(self, palace: Palace, move: Move, hand: float, rng: random.Random) -> Result:
        if isinstance(move, Draw) and way_out(palace, move.column).clearance < -abs(rng.gauss(0, 10)):
            return Result(Verdict.FUMBLE, palace)
        steps = stages(palace, move)
        if min(map(margin, steps)) <= abs(rng.gauss(0, hand)):
            return Result(Verdict.COLLAPSE, palace)
        return Result(Verdict.STOOD, steps[-1])

"""The score to beat when building together."""

import random

from palazzo import referee
from palazzo.bots.architect import Architect
from palazzo.bots.bot import View
from palazzo.position import Position
from palazzo.world.moves import Result, Verdict
from palazzo.world.statics_world import StaticsWorld

_PLAYOUTS = 60  # a player is waiting for all of this game's moves at once


def score_to_beat(position: Position) -> int:
    """The team score that the architect reaches alone from here, in the statics world; always the same."""
    architect, world = Architect(_PLAYOUTS), StaticsWorld()
    head, hand = random.Random("head"), random.Random("hand")
    while position.game.to_act:
        game, palace, seat = position.game, position.palace, position.game.next_seat
        plan = referee.plan(position, seat, architect.choose(View(position, seat, architect.eye, head)))
        result = Result(Verdict.STOOD, palace)
        if plan.move:
            result = world.perform(palace, plan.move, architect.hand, hand)
        if event := plan.event(result.verdict):
            position = Position(game.play(event), result.palace)
    return position.game.team_score()

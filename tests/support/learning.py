"""For the environments: random play, and what they should show of a position."""

import math

import numpy as np

from palazzo.env import actions
from palazzo.env import observations as at
from palazzo.rules.columns import COLUMNS, POINTS_OF


def lively_action(mask, rng, asking=3):
    """At random, but asking often enough for floors."""
    odds = mask * np.where(np.arange(actions.COUNT) == actions.ASK, asking, 1)
    return rng.choice(actions.COUNT, p=odds / odds.sum())


def info_of(outcome):
    seats = {"winner": outcome.winner, "toppled_by": outcome.toppled_by}
    return {"ending": outcome.ending.value} | {key: -1 if at is None else at for key, at in seats.items()}


def observation_of(position, seat, errors=None, in_hand=None):
    """As docs/learning.md describes it, from the library's own queries."""
    game, palace, margins = position.game, position.palace, position.removal_margins()
    reach, players = palace.kit.radius("base"), len(game.terms.players)
    seats = [(seat + later) % players for later in range(players)]

    def flags(chosen):
        return [each == chosen for each in seats] + [False] * (4 - players)

    seen = []
    for column, error in zip(COLUMNS, np.zeros(len(COLUMNS)) if errors is None else errors, strict=True):
        if column in palace:
            x, y, _, level = palace[column]
            margin = (min(margins[column], 50) + error) / 50
            seen += [x / reach, y / reach, level / 6, margin, POINTS_OF[column] / 3]
            seen += [
                *(game.state(column) == state for state in ("free", "locked", "dead")),
                column == in_hand,
            ]
        else:
            seen += [0] * at.OWNER
        seen += flags(next((each for each in seats if column in game.terms.columns_of[each]), None))
    for floor in range(1, game.floors + 1):
        x, y, yaw, _ = palace[f"floor-{floor}"]
        seen += [x / reach, y / reach, 1, math.cos(yaw), math.sin(yaw)]
    seen += [0] * (at.A_FLOOR * (6 - game.floors)) + [phase is game.phase for phase in at.PHASES]
    seen += [flag for role in (game.turn, game.challenger, *game.die) for flag in flags(role)]
    return np.clip([*seen, game.idle_turns / players], -1, 1)

"""The rule of thumb: keep your own columns free to move, and pin the others' under load."""

from palazzo.bots.search.option import Option
from palazzo.rules.columns import INDEX_OF, POINTS_OF, ColumnState
from palazzo.rules.terms import Rules
from palazzo.rules.turns import FLOORS

_LOOSE = 20.0  # mm of margin without a column, at which it counts as wholly free
_RISK = 20.0  # points that a certain collapse costs for each floor to come, in which to catch up by skill
_ON_TOP = 1.0  # what a point on the top level is worth, against one that is free to get there


def promise(option: Option) -> float:
    """In points: the mover's lead over the average opponent, in columns that can still reach the top."""
    game = option.ahead.position.game
    terms, own = game.terms, game.terms.columns_of[option.seat]
    lead = 0.0
    for column, margin in option.ahead.removal_margins().items():
        index = INDEX_OF[column]
        if game.levels[index] == game.floors and game.states[index] is not ColumnState.DEAD:
            freedom = _ON_TOP
        else:
            freedom = min(max(margin / _LOOSE, 0.0), 1.0) if game.states[index] is ColumnState.FREE else 0.0
        if terms.rules is Rules.TOGETHER:
            lead += 2 * freedom
        else:
            lead += freedom * POINTS_OF[column] * (1 if column in own else -1 / (len(terms.players) - 1))
    return lead - _RISK * (FLOORS + 0.5 - game.floors) * (1 - option.chance)

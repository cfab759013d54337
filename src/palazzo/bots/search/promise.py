"""The rule of thumb: keep your own columns free to move, and pin the others' under load."""

from palazzo.bots.search.option import Option
from palazzo.rules.columns import POINTS_OF, ColumnState
from palazzo.rules.game import Game
from palazzo.rules.terms import Rules
from palazzo.rules.turns import FLOORS

_LOOSE = 20.0  # mm of margin without a column, at which it counts as wholly free
_TEAM_POINTS = 2  # when building together, every column is worth the same
_RISK = 40.0  # points at stake for each floor to come, shared among the rivals


def promise(option: Option) -> float:
    """In points: the mover's lead in columns that can still reach the top, less the risk of the move.

    Playouts undervalue staying in a long game, since their players cannot catch up by skill.
    """
    game, lead = option.ahead.position.game, 0.0
    together, opponents = game.terms.rules is Rules.TOGETHER, len(game.terms.players) - 1
    for column, margin in option.ahead.removal_margins().items():
        side = 1 if column in game.terms.columns_of[option.seat] else -1 / opponents
        lead += _freedom(game, column, margin) * (_TEAM_POINTS if together else POINTS_OF[column]) * side
    stake = _RISK / (2 if together else opponents + 1) * (FLOORS + 0.5 - game.floors)
    return lead - stake * (1 - option.chance)


def _freedom(game: Game, column: str, margin_without: float) -> float:
    """From 0 for a column that will never score again, to 1 for one that is loose or on the top."""
    state = game.state(column)
    if game.level(column) == game.floors:
        return float(state is not ColumnState.DEAD)
    return min(max(margin_without / _LOOSE, 0.0), 1.0) if state is ColumnState.FREE else 0.0

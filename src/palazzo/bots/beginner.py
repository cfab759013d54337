"""The bot for a child's first win."""

import math

from palazzo.bots.bot import Bot, View
from palazzo.bots.caution import safe_columns, safe_raises, steadiest_floor
from palazzo.intents import Accept, AskFloor, Forfeit, GiveUp, Intent, Remove
from palazzo.rules.columns import POINTS_OF
from palazzo.rules.phase import Phase

_CAUTION = 25.0  # mm
_LOW_FLOORS = 2


class Beginner(Bot):
    """Builds safely on the low floors, never challenges, and is careless of points and of the high floors."""

    def choose(self, view: View) -> Intent:
        game, caution = view.game, self._caution(view)
        columns = game.movable(game.turn)
        columns.sort(key=lambda column: (POINTS_OF[column], view.rng.random()))
        safe = safe_columns(view, columns, caution)
        match game.phase:
            case Phase.TURN:
                raises = (each for column in safe for each in safe_raises(view, column, caution))
                return next(raises, AskFloor())
            case Phase.QUESTION:
                return Accept()
            case Phase.CHALLENGE:  # in a game that it has taken over
                return next(map(Remove, safe), GiveUp())
            case Phase.FORFEIT:
                return Forfeit(view.rng.choice(game.forfeitable()), drawn=False)
        return steadiest_floor(view)

    def _caution(self, view: View) -> float:
        """The margin that a move must spare. It stays careful while its collapse would crown nobody."""
        game = view.game
        is_careless = game.floors > _LOW_FLOORS and game.die.winner_if_toppled_by(view.seat) is not None
        return -math.inf if is_careless else _CAUTION

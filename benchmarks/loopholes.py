"""Masons with one trick each, which try to break the rules of putting back and of asking.

palazzo arena benchmarks/loopholes.py:Passer mason --games 400
"""

from palazzo import AskFloor, Challenge, Intent, Phase, PutBack, View
from palazzo.bots.caution import safe_columns
from palazzo.bots.mason import Mason

SAFE = 20.0  # mm


class Passer(Mason):
    """Puts back a pinned column where a mason would ask, in the hope that this is a pass."""

    def choose(self, view: View) -> Intent:
        intent = super().choose(view)
        pinned = (each for each in view.game.drawable() if view.margin_without(each) < 0)
        return next(map(PutBack, pinned), intent) if intent == AskFloor() else intent


class Locker(Mason):
    """Locks every column that a challenger might draw before it asks."""

    def choose(self, view: View) -> Intent:
        intent = super().choose(view)
        loose = safe_columns(view, view.game.drawable(), SAFE)
        return next(map(PutBack, loose), intent) if intent == AskFloor() else intent


class Staller(Mason):
    """Never risks a raise: it locks one column in each turn, so that no turn is idle, and then asks."""

    def choose(self, view: View) -> Intent:
        if view.game.phase is not Phase.TURN:
            return super().choose(view)
        return AskFloor() if view.game.has_put_back else next(map(PutBack, view.game.drawable()), AskFloor())


class Asker(Mason):
    """Asks for a floor in every turn."""

    def choose(self, view: View) -> Intent:
        return AskFloor() if view.game.phase is Phase.TURN else super().choose(view)


class Doubter(Mason):
    """Challenges every request, since a column that leaves the game or dies puts a standstill off."""

    def choose(self, view: View) -> Intent:
        return Challenge() if view.game.phase is Phase.QUESTION else super().choose(view)


class Dawdler(Mason):
    """Waits with a move to a ledge where a mason would ask."""

    def choose(self, view: View) -> Intent:
        if (intent := super().choose(view)) != AskFloor():
            return intent
        raises = (
            each for column in safe_columns(view, view.game.drawable(), SAFE) for each in view.raises(column)
        )
        safe = [each for each in raises if view.level(each) < view.game.floors and view.margin(each) > SAFE]
        return min(safe, key=view.level, default=intent)

"""The bot that plays for points."""

from palazzo.bots.bot import Bot, View
from palazzo.bots.caution import ask_or_gamble, safe_columns, safe_raises, steadiest_floor
from palazzo.intents import Accept, Challenge, Forfeit, GiveUp, Intent, Remove
from palazzo.rules.columns import POINTS_OF
from palazzo.rules.phase import Phase
from palazzo.sim.habits import DOUBT, masons_caution


class Mason(Bot):
    """Raises its most valuable safe column, asks only when it has none, and challenges a doubtful claim."""

    def choose(self, view: View) -> Intent:
        game, caution = view.game, self._caution(view)
        columns = game.movable(game.turn)
        columns.sort(key=lambda column: (-POINTS_OF[column], view.rng.random()))
        match game.phase:
            case Phase.TURN:
                for column in safe_columns(view, columns, caution):
                    if raises := list(safe_raises(view, column, caution)):
                        return max(raises, key=view.margin)
                return ask_or_gamble(view)
            case Phase.QUESTION:
                return Challenge() if any(safe_columns(view, columns, caution + DOUBT)) else Accept()
            case Phase.CHALLENGE:
                return next(map(Remove, safe_columns(view, columns, caution)), GiveUp())
            case Phase.FORFEIT:
                dearest = max(game.forfeitable(), key=lambda column: (POINTS_OF[column], game.level(column)))
                return Forfeit(dearest, drawn=False)
        return steadiest_floor(view)

    def finish(self, view: View, column: str) -> Intent | None:
        """What to do with a column that somebody else took hold of; None to abandon it."""
        caution = self._caution(view)
        if not any(safe_columns(view, [column], caution)) or view.game.phase is Phase.FORFEIT:
            return None
        if view.game.phase is Phase.CHALLENGE:
            return Remove(column)
        return max(safe_raises(view, column, caution), key=view.margin, default=None)

    def _caution(self, view: View) -> float:
        """The margin that a move must seem to spare. It dares more while an opponent holds the die."""
        is_behind = view.game.die.holder not in (None, view.seat)
        return masons_caution(self.sway, view.game.floors, is_behind)

"""How long a bot keeps people waiting: its pause before a move, and the speed at which the move is shown."""

from palazzo.referee import Plan
from palazzo.rules.phase import Phase
from palazzo.table.host import Host
from palazzo.table.snapshot import Snapshot
from palazzo.world.statics import move_margin

_PAUSE = 0.4  # s
# A challenge is a scene, and each of its events stays in view for so many seconds.
_PAUSE_AFTER = {"ask-floor": 1.2, "challenge": 2.5, "give-up": 2.5, "remove": 3.0, "forfeit": 3.0}
_EASY = 20.0  # mm of margin
_BRISK, _RUSHED = 1.4, 6.0  # times life
_BRISK_FOR = 1.9  # s after the pause, which leaves the rush enough of three seconds for any easy move


def is_easy(plan: Plan) -> bool:
    """Whether a move has no suspense: it is no part of a challenge, and leaves a wide margin."""
    game, palace = plan.position.game, plan.position.palace
    is_ordinary = game.phase in (Phase.TURN, Phase.FLOOR)
    return is_ordinary and plan.move is not None and move_margin(palace, plan.move) > _EASY


class Pace:
    """The timing of one decision, should a bot make it."""

    def __init__(self, snapshot: Snapshot, host: Host) -> None:
        self.is_hurried = self.is_easy = False
        self._now, self._speed = host.now, host.speed
        pause = _PAUSE_AFTER.get(snapshot.recent[-1].event, _PAUSE) if snapshot.recent else _PAUSE
        self._due = self._now() + pause / self._speed

    @property
    def pause_left(self) -> float:
        """The seconds for which the bot has yet to wait."""
        return 0.0 if self.is_hurried else self._due - self._now()

    @property
    def tempo(self) -> float:
        """How many times faster than life the bot's move is shown just now."""
        is_overdue = (self._now() - self._due) * self._speed > _BRISK_FOR
        if self.is_hurried or (self.is_easy and is_overdue):
            return _RUSHED
        return _BRISK if self.is_easy else 1.0

"""The turn clock: the time that a decision may take, and the move that it makes when that has run out."""

from collections.abc import Callable

from palazzo import intents
from palazzo.rules.columns import POINTS_OF
from palazzo.rules.outlook import end_by_passing
from palazzo.rules.phase import Phase
from palazzo.table.snapshot import Snapshot
from palazzo.table.wire.intents import to_wire
from palazzo.table.wire.messages import ClockView


class Clock:
    """The time left for one decision. It cannot be paused, and with no `seconds` it never starts."""

    def __init__(self, seconds: int | None, deadline: float | None, now: Callable[[], float]) -> None:
        self._seconds, self._deadline, self._now = seconds, deadline, now

    @property
    def deadline(self) -> float | None:
        """When the clock runs out, by the host's time; None until it is started."""
        return self._deadline

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(0.0, self._deadline - self._now())

    def start(self) -> None:
        if self._seconds and self._deadline is None:
            self._deadline = self._now() + self._seconds

    def reset(self) -> None:
        self._deadline = None

    def view(self, snapshot: Snapshot) -> ClockView | None:
        if (left := self.seconds_left) is None:
            return None
        result = "set-up" if snapshot.draft else to_wire(least_move(snapshot)).kind
        assert result not in ("raise", "challenge", "remove")
        passes = result in ("ask-floor", "accept", "decline-floor")
        ends_game = passes and end_by_passing(snapshot.game) is not None
        return ClockView(left_ms=round(1000 * left), result=result, ends_game=ends_game)


def least_move(snapshot: Snapshot) -> intents.Intent:
    """The least that a player can do now, which is what the clock does for them."""
    held = snapshot.info.hold and snapshot.info.hold.column
    match snapshot.game.phase:
        case Phase.QUESTION:
            return intents.Accept()
        case Phase.CHALLENGE:
            return intents.GiveUp()
        case Phase.FORFEIT:
            cheapest = min(snapshot.game.forfeitable(), key=POINTS_OF.__getitem__)
            return intents.Forfeit(held or cheapest, drawn=False)
        case Phase.FLOOR if snapshot.may_decline:
            return intents.DeclineFloor()
        case Phase.FLOOR:
            return intents.LayFloor(*snapshot.floor_places[0][:3])
    return intents.PutBack(held) if held else intents.AskFloor()

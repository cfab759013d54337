"""The own bots that a server offers, and the few processes that all its tables share out."""

import time
from collections.abc import Callable, Iterable, Mapping
from itertools import chain, count

from palazzo.bots.entrant import Entrant
from palazzo.server.own_bots.process import BotProcess
from palazzo.server.settings import BOT_IDLE_SECONDS, MOST_BOT_PROCESSES
from palazzo.table.bot_names import OWN
from palazzo.table.limits import LONGEST_NAME


def by_name(entrants: Iterable[Entrant]) -> dict[str, Entrant]:
    """The own bots by name. Each is called by its class, and numbered if an earlier one has that name."""
    named: dict[str, Entrant] = {}
    for entrant in entrants:
        numbered = (f"{entrant.name[: LONGEST_NAME - 1 - len(str(n))]} {n}" for n in count(2))
        names = (OWN + title for title in chain([entrant.name[:LONGEST_NAME]], numbered))
        named[next(name for name in names if name not in named)] = entrant
    return named


class BotPool:
    def __init__(self, entrants: Iterable[Entrant]) -> None:
        self.offered: Mapping[str, Entrant] = by_name(entrants)
        self._is_watched: dict[BotProcess, Callable[[], bool]] = {}

    def start(self, name: str, is_watched: Callable[[], bool]) -> BotProcess | None:
        """Start a bot's process, if need be in place of an idle one; None if there is no room."""
        self._is_watched = {each: ask for each, ask in self._is_watched.items() if not each.is_stopped}
        if len(self._is_watched) >= MOST_BOT_PROCESSES:
            if (spare := self._longest_spare()) is None:
                return None
            spare.stop()
        process = BotProcess(self.offered[name])
        self._is_watched[process] = is_watched
        return process

    def close(self) -> None:
        for process in self._is_watched:
            process.stop()

    def _longest_spare(self) -> BotProcess | None:
        long_ago = time.monotonic() - BOT_IDLE_SECONDS
        spare = {
            process: since
            for process, is_watched in self._is_watched.items()
            if (since := process.idle_since) is not None and (since < long_ago or not is_watched())
        }
        return min(spare, key=spare.__getitem__, default=None)

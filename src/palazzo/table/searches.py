"""Long searches. Each result is worked out once, however many ask, and only while somebody waits for it."""

from collections.abc import AsyncIterator
from functools import partial

from async_lru import alru_cache

from palazzo.analysis.insights import Insight, insight_into
from palazzo.bots.par import ParGame
from palazzo.record.reader import Record, Step
from palazzo.table.host import Work, Workers
from palazzo.world.palace import Palace

_SET_UPS_KEPT = 1000
_STEPS_KEPT = 10_000  # some 150 games, in 30 MB


class Searches:
    """Finds scores to beat and analyses games, and remembers the results."""

    def __init__(self, workers: Workers) -> None:
        self.score_to_beat = alru_cache(_SET_UPS_KEPT)(partial(_score_to_beat, workers))
        self._insight_into = alru_cache(_STEPS_KEPT)(partial(_insight_into, workers))

    async def analysis(self, record: Record) -> AsyncIterator[Insight]:
        """An insight into each step of a record. A game that has gone on costs only its new steps."""
        before: tuple[Step, Insight] | None = None
        for step in record.steps:
            bare = step._replace(motion=None)
            before = bare, await self._insight_into(bare, before)
            yield before[1]


async def _score_to_beat(workers: Workers, set_up: Palace) -> int:
    await workers.wait_for_the_compiler()
    game = ParGame(set_up)
    while game.score is None:
        game = await workers.run(Work.SEARCH, game.play_a_move)
    return game.score


async def _insight_into(workers: Workers, step: Step, before: tuple[Step, Insight] | None) -> Insight:
    await workers.wait_for_the_compiler()
    return await workers.run(Work.SEARCH, insight_into, step, before)

"""Long searches. Each result is worked out once, however many ask, and only while somebody waits for it."""

from collections.abc import AsyncIterator

from async_lru import alru_cache

from palazzo import warm_up
from palazzo.analysis.insights import Insight, insight_into
from palazzo.bots.par import ParGame
from palazzo.record.reader import Record, Step
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.workers import in_search
from palazzo.world.palace import Palace

_SET_UPS_KEPT = 1000
_STEPS_KEPT = 10_000  # some 150 games, in 30 MB


class Searches:
    def __init__(self) -> None:
        self.score_to_beat = alru_cache(_SET_UPS_KEPT)(_score_to_beat)
        self._insight_into = alru_cache(_STEPS_KEPT)(_insight_into)

    async def analysis(self, record: Record) -> AsyncIterator[Insight]:
        """Kept step by step, so a game that has gone on since costs only its new steps."""
        before: tuple[Step, Insight] | None = None
        for step in record.steps:
            bare = step._replace(motion=None)
            before = bare, await self._insight_into(bare, before)
            yield before[1]


async def wait_for_the_compiler() -> None:
    """Raises `RefusedError` if compiling has failed."""
    try:
        await warm_up.compiled()
    except Exception as error:  # whose words may name the host's files
        cause = f"compiling failed on the server with {type(error).__name__}; its log says more"
        raise RefusedError(Refusal.NOT_COMPILED, cause) from None


async def _score_to_beat(set_up: Palace) -> int:
    await wait_for_the_compiler()
    game = ParGame(set_up)
    while game.score is None:
        game = await in_search(game.play_a_move)
    return game.score


async def _insight_into(step: Step, before: tuple[Step, Insight] | None) -> Insight:
    await wait_for_the_compiler()
    return await in_search(insight_into, step, before)

"""The architect's search, with an eye that makes no error."""

import random

from palazzo.bots.playouts.prospects import play_out
from palazzo.bots.search.halving import best_option
from palazzo.bots.search.option import Option
from palazzo.bots.search.shortlist import shortlist
from palazzo.bots.sight import Sight
from palazzo.intents import Intent
from palazzo.position import Position
from palazzo.record.reader import Step
from palazzo.rules.events import SetUp
from palazzo.world.moves import Draw

CLEARLY_BETTER = 0.15
"""The chance of winning that a move must gain: three standard errors of the comparison."""
_PLAYOUTS = 200
_SEARCH_PLAYOUTS = 100
_SEED = 0  # the same for every position, so that luck makes no swings from step to step


def chances_in(position: Position) -> tuple[float, ...]:
    """Each seat's share of wins, when equal players play on from here."""
    return tuple(wins / _PLAYOUTS for wins in play_out(_exact(position), _PLAYOUTS, _SEED).wins)


def better_move(before: Position, step: Step, chances: tuple[float, ...]) -> Intent | None:
    """A move that would clearly have beaten the `chances` that a step left its player."""
    if isinstance(step.event, SetUp):
        return None
    sight, seat, rng = _exact(before), step.event.seat, random.Random(step.line)
    enough, mishap = chances[seat] + CLEARLY_BETTER, _column_mishandled(step)
    options = shortlist(sight, seat, rng)
    options = [each for each in options if not mishap or getattr(each.intent, "column", None) != mishap]
    if enough > 1 or not options:
        return None
    # The best of several noisy trials flatters its move, so it is tried afresh.
    best = Option(sight, seat, best_option(options, _SEARCH_PLAYOUTS, rng).intent)
    for seed in (_SEED, _SEED + _PLAYOUTS // 2):
        best.try_out(_PLAYOUTS // 2, seed)
        if best.worth < enough:
            return None
    return best.intent


def _exact(position: Position) -> Sight:
    return Sight.of(position, 0.0, random.Random(_SEED))


def _column_mishandled(step: Step) -> str | None:
    """It would be no advice to try the same column again, with better luck."""
    if isinstance(step.tried, Draw):
        return step.tried.column
    return getattr(step.event, "column", None) if step.fumble else None

"""Chances and better moves, from the virtuoso's search with exact margins."""

import random

from palazzo.bots.bot import Bot
from palazzo.bots.sight import Sight
from palazzo.bots.virtuoso.choice import BestMove, best_move
from palazzo.bots.virtuoso.network import trained_weights
from palazzo.intents import Intent
from palazzo.position import Position
from palazzo.record.reader import Step
from palazzo.rules.events import SetUp
from palazzo.world.moves import Draw

CLEARLY_BETTER = 0.15
"""What a move must add to the chance of winning, in two separate searches, to be called better."""
_POSITIONS = 2000
_SEED, _FRESH_SEED = 0, 1000


def chances_in(position: Position, seed: int = _SEED) -> tuple[float, ...]:
    """Each seat's chance of winning, when virtuosos play on from here."""
    game = position.game
    if game.outcome:
        return tuple(float(seat == game.outcome.winner) for seat in range(len(game.terms.players)))
    return tuple(round(chance, 3) for chance in _best_move(position, game.next_seat, seed).chances)


def better_move(
    before: Position, step: Step, was: tuple[float, ...], now: tuple[float, ...]
) -> Intent | None:
    """A move that would clearly have kept the chance which a step cost its player."""
    if isinstance(step.event, SetUp) or now[seat := step.event.seat] > was[seat] - CLEARLY_BETTER:
        return None
    # Chance may have flattered the one position and wronged the other, so both are searched afresh.
    found = _best_move(before, seat, _FRESH_SEED)
    played = chances_in(Position(step.game, step.palace or before.palace), _FRESH_SEED)[seat]
    is_better = found.chances[seat] >= played + CLEARLY_BETTER
    return found.intent if is_better and not _is_the_same_try(found.intent, step) else None


def _best_move(position: Position, seat: int, seed: int) -> BestMove:
    exact = Sight.of(position, 0.0, random.Random(seed))
    return best_move(exact, seat, Bot.hand, trained_weights(), _POSITIONS, seed)


def _is_the_same_try(intent: Intent | None, step: Step) -> bool:
    """Whether an intent draws the very column that a step fumbled or fell with, which would be no advice."""
    column = getattr(intent, "column", None)
    if isinstance(step.tried, Draw):
        return column == step.tried.column
    return step.fumble and column == getattr(step.event, "column", None)

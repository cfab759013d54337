"""Chances and better moves, from the virtuoso's search with exact margins."""

import random

from palazzo.bots.bot import Bot
from palazzo.bots.evaluation.network import trained_weights
from palazzo.bots.lookahead.advice import Advice, advise
from palazzo.bots.sight import Sight
from palazzo.intents import Intent
from palazzo.position import Position
from palazzo.record.reader import Step
from palazzo.rules.events import SetUp
from palazzo.world.moves import Draw

CLEARLY_BETTER = 0.15
"""The chance of winning that a move must gain, in two separate searches."""
_POSITIONS = 3000
_SEED, _FRESH_SEED = 0, 1000


def chances_in(position: Position, seed: int = _SEED) -> tuple[float, ...]:
    """Each seat's chance of winning, when virtuosos play on from here."""
    game = position.game
    if game.outcome:
        return tuple(float(seat == game.outcome.winner) for seat in range(len(game.terms.players)))
    return tuple(round(chance, 3) for chance in _advice(position, game.next_seat, seed).chances)


def better_move(
    before: Position, step: Step, was: tuple[float, ...], now: tuple[float, ...]
) -> Intent | None:
    """A move that would clearly have kept the chance which a step cost its player."""
    if isinstance(step.event, SetUp) or now[seat := step.event.seat] > was[seat] - CLEARLY_BETTER:
        return None
    # Luck may have flattered the one position and wronged the other, so both are searched afresh.
    found = _advice(before, seat, _FRESH_SEED)
    played = chances_in(Position(step.game, step.palace or before.palace), _FRESH_SEED)[seat]
    is_better = found.chances[seat] >= played + CLEARLY_BETTER
    return found.intent if is_better and not _is_the_same_try(found.intent, step) else None


def _advice(position: Position, seat: int, seed: int) -> Advice:
    exact = Sight.of(position, 0.0, random.Random(seed))
    return advise(exact, seat, Bot.hand, trained_weights(), _POSITIONS, seed)


def _is_the_same_try(intent: Intent | None, step: Step) -> bool:
    """After a mishap, it would be no advice to draw the same column again, with better luck."""
    column = getattr(intent, "column", None)
    if isinstance(step.tried, Draw):
        return column == step.tried.column
    return step.fumble and column == getattr(step.event, "column", None)

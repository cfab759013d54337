"""What players would like to know before they act: who would win, and what the count says."""

from typing import NamedTuple

from palazzo.rules import events
from palazzo.rules.game import Game
from palazzo.rules.phase import Phase
from palazzo.rules.state import Ending, Outcome
from palazzo.rules.terms import DieMode


class Count(NamedTuple):
    """The columns of one level, as they were counted for the die (rule 5.2)."""

    level: int
    points: tuple[int, ...]
    columns: tuple[list[str], ...]
    """Each seat's columns that were counted."""


def winner_if_it_fell(game: Game) -> int | None:
    """Who would win if whoever is to touch the palace next brought it down."""
    if game.outcome:
        return game.outcome.winner
    return game.die.winner_if_toppled_by(game.turn if game.phase is Phase.QUESTION else game.next_seat)


def next_master_builder(game: Game) -> int | None:
    """Who would have the die if the top were counted now."""
    return game.die.after_count(game.points()).holder


def end_by_passing(game: Game) -> Outcome | None:
    """How the game would end at once, if a floor were asked for and accepted, or else declined."""
    if game.outcome:
        return None
    if game.phase is Phase.TURN:
        game = game.play(events.Asked(game.turn))
    elif game.phase is Phase.FLOOR:
        game = game.play(events.Declined(game.turn))
    while game.phase is Phase.QUESTION:
        game = game.play(events.Accepted(game.next_seat))
    return game.outcome


def count_at(event: events.Event, game: Game) -> Count | None:
    """The count that a floor or a standstill brought, given the game after the event."""
    if game.die.holder is None:
        return None
    if isinstance(event, events.Laid) and game.terms.die is DieMode.EACH_FLOOR:
        game = game._replace(floors=game.floors - 1)
    elif not (game.outcome and game.outcome.ending is Ending.STANDSTILL):
        return None
    seats = range(len(game.terms.players))
    on_top = tuple([each for each in game.live(seat) if game.level(each) == game.floors] for seat in seats)
    return Count(game.floors, game.points(), on_top)

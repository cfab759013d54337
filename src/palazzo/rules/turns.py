"""What each lawful event does to a game (rules 3 to 6)."""

from typing import TypeVar

from palazzo.rules import events
from palazzo.rules.columns import INDEX_OF, ColumnState
from palazzo.rules.die import Die
from palazzo.rules.phase import Phase
from palazzo.rules.state import FIRST_SCORING_LEVEL, Ending, GameState, Outcome
from palazzo.rules.terms import DieMode, PutBackMode, Rules

FLOORS = 6
FEWEST_SUPPORTS = 3

G = TypeVar("G", bound=GameState)


def after(game: G, event: events.Event) -> G:
    had_put_back = game.has_put_back
    if had_put_back:
        game = game._replace(has_put_back=False)
    match event:
        case events.SetUp():
            return game._replace(phase=Phase.TURN, floors=1)
        case events.Raised(seat, column, level):
            return _end_turn(_raise(game, seat, column, game.floors if level is None else level))
        case events.Abandoned(column=column):
            return _put_back(game, column)
        case events.Asked(seat):
            idle_turns = 0 if had_put_back else game.idle_turns + 1  # locking a column is a change (rule 6.4)
            return _ask(game._replace(idle_turns=idle_turns), _opponents_at_stake(game, seat))
        case events.Accepted(seat):
            return _ask(game, tuple(other for other in game.asked if other != seat))
        case events.Challenged(seat):
            return game._replace(phase=Phase.CHALLENGE, asked=(), challenger=seat)
        case events.Removed(column=column):
            return _end_turn(_change(game, column, None, ColumnState.OUT))
        case events.GaveUp():
            return game._replace(phase=Phase.FORFEIT)
        case events.Forfeited(column=column, drawn=True):
            return _offer_floor(_change(game, column, None, ColumnState.OUT))
        case events.Forfeited(column=column):
            return _offer_floor(_change(game, column, game.level(column), ColumnState.DEAD))
        case events.Laid():
            counted = _count(game) if game.terms.die is DieMode.EACH_FLOOR else game
            return _end_turn(counted._replace(floors=game.floors + 1, idle_turns=0))
        case events.Declined():
            return _end_turn(game)
        case events.Collapsed(seat):
            return _finish(game, Outcome(Ending.COLLAPSE, game.die.winner_if_toppled_by(seat), seat))


def _raise(game: G, seat: int, column: str, level: int) -> G:
    if level == FIRST_SCORING_LEVEL and game.die.holder is None and game.terms.rules is Rules.PALAZZO:
        game = game._replace(die=Die(seat))
    return _change(game, column, level, ColumnState.FREE)


def _put_back(game: G, column: str) -> G:
    game = _change(game, column, game.level(column), ColumnState.LOCKED)
    if game.terms.put_back is PutBackMode.ENDS_TURN:
        return _end_turn(game)
    return game._replace(has_put_back=True)


def _change(game: G, column: str, level: int | None, state: ColumnState) -> G:
    index = INDEX_OF[column]
    game = game._replace(
        levels=(*game.levels[:index], level, *game.levels[index + 1 :]),
        states=(*game.states[:index], state, *game.states[index + 1 :]),
        idle_turns=0,
    )
    return _count(game) if game.terms.die is DieMode.EVERY_MOVE else game


def _count(game: G) -> G:
    return game._replace(die=game.die.after_count(game.points()))


def _opponents_at_stake(game: GameState, asker: int) -> tuple[int, ...]:
    if game.terms.rules is Rules.TOGETHER or not game.movable(asker):
        return ()
    return tuple(sorted(seat for seat in game.terms.seats_after(asker) if game.live(seat)))


def _ask(game: G, opponents: tuple[int, ...]) -> G:
    game = game._replace(phase=Phase.QUESTION, asked=opponents)
    return game if opponents else _offer_floor(game)


def floor_can_follow(game: GameState) -> bool:
    return game.floors < FLOORS and game.levels.count(game.floors) >= FEWEST_SUPPORTS


def _offer_floor(game: G) -> G:
    if floor_can_follow(game):
        return game._replace(phase=Phase.FLOOR, challenger=None)
    return _end_turn(game)


def is_standstill(game: GameState) -> bool:
    return game.idle_turns >= len(game.terms.players)


def _end_turn(game: G) -> G:
    players = len(game.terms.players)
    if is_standstill(game):
        game = _count(game)
        return _finish(game, Outcome(Ending.STANDSTILL, game.die.holder))
    return game._replace(phase=Phase.TURN, turn=(game.turn + 1) % players, challenger=None)


def _finish(game: G, outcome: Outcome) -> G:
    return game._replace(phase=Phase.OVER, challenger=None, outcome=outcome)

"""A `Game` as one array of whole numbers, which compiled code can copy and change in place.

A set of columns or of seats is a number with one bit for each.
"""

from collections.abc import Iterable

import numpy as np

from palazzo.rules.columns import COLUMNS, INDEX_OF, LIVE, POINTS_OF, ColumnState
from palazzo.rules.game import Game
from palazzo.rules.terms import MOST_PLAYERS, DieMode, PutBackMode, Rules
from palazzo.sim.observations import PHASES
from palazzo.world.compiled import Ints1, inner

NOBODY = -1
POINTS = np.array([POINTS_OF[column] for column in COLUMNS])

PLAYERS, EVERY_MOVE, TOGETHER, PUT_BACK_ENDS_TURN = range(4)
PHASE, TURN, FLOORS_LAID, ASKED, CHALLENGER, IDLE_TURNS, HAS_PUT_BACK = range(4, 11)
HOLDER, PREVIOUS, WINNER = range(11, 14)
FREE_COLUMNS, LIVE_COLUMNS, TOP_COLUMNS, COLUMNS_OF = range(14, 18)  # the last has a field for each seat

IN_TURN, IN_QUESTION, IN_CHALLENGE, IN_FORFEIT, IN_FLOOR, OVER = range(len(PHASES))

_PRIME = 29  # by which the powers of two all leave different remainders
_BIT_BY_REMAINDER = np.zeros(_PRIME, np.int64)
_BIT_BY_REMAINDER[2 ** np.arange(len(COLUMNS)) % _PRIME] = np.arange(len(COLUMNS))


def packed(game: Game) -> Ints1:
    """A game that has been set up, as one array of whole numbers."""
    terms, state = game.terms, np.zeros(COLUMNS_OF + MOST_PLAYERS, np.int64)
    die, winner = game.die, game.outcome.winner if game.outcome else None
    seats = {CHALLENGER: game.challenger, HOLDER: die.holder, PREVIOUS: die.previous, WINNER: winner}
    fields = {
        PLAYERS: len(terms.players),
        EVERY_MOVE: terms.die is DieMode.EVERY_MOVE,
        TOGETHER: terms.rules is Rules.TOGETHER,
        PUT_BACK_ENDS_TURN: terms.put_back is PutBackMode.ENDS_TURN,
        PHASE: PHASES.index(game.phase),
        TURN: game.turn,
        FLOORS_LAID: game.floors,
        ASKED: _bits(game.asked),
        IDLE_TURNS: game.idle_turns,
        HAS_PUT_BACK: game.has_put_back,
        FREE_COLUMNS: _bits(i for i, each in enumerate(game.states) if each is ColumnState.FREE),
        LIVE_COLUMNS: _bits(i for i, each in enumerate(game.states) if each in LIVE),
        TOP_COLUMNS: _bits(i for i, level in enumerate(game.levels) if level == game.floors),
    }
    fields |= {field: NOBODY if seat is None else seat for field, seat in seats.items()}
    for seat, own in enumerate(terms.columns_of):
        fields[COLUMNS_OF + seat] = _bits(map(INDEX_OF.__getitem__, own))
    state[list(fields)] = list(fields.values())
    return state


def _bits(members: Iterable[int]) -> int:
    return sum(1 << member for member in members)


@inner
def has(members: int, member: int) -> bool:
    return (members >> member) & 1 == 1


@inner
def take_first(members: int) -> tuple[int, int]:
    """Split a set into its lowest member and the rest, without a branch that would slow a hot loop."""
    return int(_BIT_BY_REMAINDER[(members & -members) % _PRIME]), members & (members - 1)


@inner
def list_members(members: int, listed: Ints1) -> int:
    """Write a set's members in ascending order, and return how many there are."""
    found = 0
    while members:
        listed[found], members = take_first(members)
        found += 1
    return found


@inner
def count(members: int) -> int:
    found = 0
    while members:
        found, members = found + 1, members & (members - 1)
    return found


@inner
def live(state: Ints1, seat: int) -> int:
    return int(state[COLUMNS_OF + seat] & state[LIVE_COLUMNS])


@inner
def movable(state: Ints1, seat: int) -> int:
    return int(state[COLUMNS_OF + seat] & state[FREE_COLUMNS] & ~state[TOP_COLUMNS])


@inner
def next_seat(state: Ints1) -> int:
    """Who acts. Opponents answer in turn order after the asker."""
    seat = int(state[CHALLENGER if state[PHASE] == IN_CHALLENGE else TURN])
    while state[ASKED] and not has(state[ASKED], seat):
        seat = (seat + 1) % state[PLAYERS]
    return seat

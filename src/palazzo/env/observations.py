"""What an agent sees: SIZE numbers from -1 to 1. Seats are counted from the observer's own, which is 0."""

import math

import numpy as np
from numpy.typing import NDArray

from palazzo.position import Position
from palazzo.rules.columns import COLUMNS, INDEX_OF, POINTS_OF, ColumnState
from palazzo.rules.phase import Phase
from palazzo.rules.terms import MOST_PLAYERS, Terms
from palazzo.rules.turns import FLOORS
from palazzo.world.compiled import Floats1
from palazzo.world.kit import BASE

Numbers = NDArray[np.float32]

# The numbers for each column. OWNER is the first of four, one for each seat.
X, Y, LEVEL, MARGIN, WORTH, FREE, LOCKED, DEAD, IN_HAND, OWNER = range(10)
A_COLUMN = OWNER + MOST_PLAYERS
A_FLOOR = 5  # x, y, whether it is laid, and the cosine and sine of its turn
PHASES = (Phase.TURN, Phase.QUESTION, Phase.CHALLENGE, Phase.FORFEIT, Phase.FLOOR, Phase.OVER)
ROLES = 4  # the player in turn, the challenger, the master builder and the one before

ALL_COLUMNS = slice(0, len(COLUMNS) * A_COLUMN)
ALL_FLOORS = slice(ALL_COLUMNS.stop, ALL_COLUMNS.stop + FLOORS * A_FLOOR)
PHASE = slice(ALL_FLOORS.stop, ALL_FLOORS.stop + len(PHASES))
SEATS = slice(PHASE.stop, PHASE.stop + ROLES * MOST_PLAYERS)
IDLE_TURNS = SEATS.stop
SIZE = IDLE_TURNS + 1

WIDEST_MARGIN = 50.0  # mm; any more looks the same

_STATES = {state: number for number, state in enumerate(ColumnState)}
_STATE_FLAGS = np.eye(len(ColumnState), 3, dtype=np.float32)  # a column that is out has none


class Observer:
    """Builds one seat's observations."""

    def __init__(self, terms: Terms, seat: int) -> None:
        self._seat, self._players = seat, len(terms.players)
        self._blank = np.zeros(SIZE, np.float32)
        columns = self._blank[ALL_COLUMNS].reshape(-1, A_COLUMN)
        for owner, own in enumerate(terms.columns_of):
            for column in own:
                columns[INDEX_OF[column], WORTH] = POINTS_OF[column] / max(POINTS_OF.values())
                columns[INDEX_OF[column], OWNER + self._relative(owner)] = 1

    def observe(self, position: Position, margins: Floats1, in_hand: str | None) -> Numbers:
        """`margins` are by column, as `perceived` gives them."""
        game, palace, seen = position.game, position.palace, self._blank.copy()
        reach = palace.kit.radius("base")

        columns = seen[ALL_COLUMNS].reshape(-1, A_COLUMN)
        columns[:, :LEVEL] = palace.rows[:BASE, :2] / reach
        columns[:, LEVEL] = palace.rows[:BASE, -1] / FLOORS
        columns[:, MARGIN] = margins
        columns[:, FREE:IN_HAND] = _STATE_FLAGS.take([_STATES[state] for state in game.states], axis=0)
        if in_hand:
            columns[INDEX_OF[in_hand], IN_HAND] = 1

        floors = seen[ALL_FLOORS].reshape(-1, A_FLOOR)
        for floor, (x, y, yaw, _) in enumerate(palace.rows[BASE + 1 :][: game.floors].tolist()):
            floors[floor] = x / reach, y / reach, 1, math.cos(yaw), math.sin(yaw)

        seen[PHASE.start + PHASES.index(game.phase)] = 1
        for role, seat in enumerate((game.turn, game.challenger, *game.die)):
            if seat is not None:
                seen[SEATS.start + role * MOST_PLAYERS + self._relative(seat)] = 1
        seen[IDLE_TURNS] = game.idle_turns / self._players
        return seen

    def _relative(self, seat: int) -> int:
        return (seat - self._seat) % self._players


def perceived(position: Position, eye: float, rng: np.random.Generator) -> Floats1:
    """By column, the margin without it, blurred by an eye and scaled; -1 for a column that is out."""
    exact = position.removal_margins()
    blurred = rng.normal(0, eye, len(COLUMNS)) + [exact.get(column, -math.inf) for column in COLUMNS]
    return np.minimum(np.maximum(blurred / WIDEST_MARGIN, -1), 1)

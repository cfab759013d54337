"""Where things are in an observation: SIZE numbers from -1 to 1. Seat 0 is always the observer's own."""

from palazzo.rules.columns import COLUMNS
from palazzo.rules.phase import Phase
from palazzo.rules.terms import MOST_PLAYERS
from palazzo.rules.turns import FLOORS

# The numbers for each column. OWNER is the first of four, one for each seat.
X, Y, LEVEL, MARGIN, WORTH, FREE, LOCKED, DEAD, IN_HAND, OWNER = range(10)
A_COLUMN = OWNER + MOST_PLAYERS
# The numbers for each floor, after its X and Y.
LAID, COSINE, SINE, A_FLOOR = range(2, 6)

PHASES = (Phase.TURN, Phase.QUESTION, Phase.CHALLENGE, Phase.FORFEIT, Phase.FLOOR, Phase.OVER)
ROLES = ("in turn", "challenger", "master builder", "previous master builder")

ALL_COLUMNS = slice(0, len(COLUMNS) * A_COLUMN)
ALL_FLOORS = slice(ALL_COLUMNS.stop, ALL_COLUMNS.stop + FLOORS * A_FLOOR)
PHASE = slice(ALL_FLOORS.stop, ALL_FLOORS.stop + len(PHASES))
SEATS = slice(PHASE.stop, PHASE.stop + len(ROLES) * MOST_PLAYERS)
IDLE_TURNS = SEATS.stop
SIZE = IDLE_TURNS + 1

WIDEST_MARGIN = 50.0  # mm; any more looks the same

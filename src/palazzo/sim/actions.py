"""The numbered actions. A raise takes two, as it does at the table: take hold, then stand or put back."""

from palazzo.rules.columns import COLUMNS
from palazzo.rules.turns import FLOORS
from palazzo.world.statics import PATTERN

SPOTS_A_FLOOR = len(PATTERN)
FLOOR_PLACES = 12

TAKE = range(len(COLUMNS))
"""By column: take hold of it, to raise it, to prove a challenge, or as a forfeit."""
LEAVE_DEAD = range(TAKE.stop, TAKE.stop + len(COLUMNS))
"""By column: leave it standing dead, as a forfeit."""
STAND = range(LEAVE_DEAD.stop, LEAVE_DEAD.stop + FLOORS * SPOTS_A_FLOOR)
"""By floor, from the top down, and then by spot, from the middle out: stand the column in hand."""
LAY = range(STAND.stop, STAND.stop + FLOOR_PLACES)
"""By place, from the steadiest: lay the next floor."""
PUT_BACK, ASK, ACCEPT, CHALLENGE, GIVE_UP, DECLINE, COUNT = range(LAY.stop, LAY.stop + 7)

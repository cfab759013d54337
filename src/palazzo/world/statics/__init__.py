"""Exact statics: margins, loads, spots, ways out and floor places, and the world that judges moves by them.

Python imports the queries from here, and compiled code from `mutable`. The other modules are private.
"""

from palazzo.world.statics.balance import Balance, balances, floor_load, load
from palazzo.world.statics.floors import FEWEST_SUPPORTS, floor_at, floor_fits, floor_places
from palazzo.world.statics.lanes import AMPLE, Lane, is_in_the_open, way_out, ways_out
from palazzo.world.statics.margins import margin, move_margin, removal_margins, supports
from palazzo.world.statics.plausible import implausibility
from palazzo.world.statics.spots import PATTERN, ROOM, open_spots, spot_at, spot_near, spot_table
from palazzo.world.statics.world import StaticsWorld, lean, reach

__all__ = [
    "AMPLE",
    "FEWEST_SUPPORTS",
    "PATTERN",
    "ROOM",
    "Balance",
    "Lane",
    "StaticsWorld",
    "balances",
    "floor_at",
    "floor_fits",
    "floor_load",
    "floor_places",
    "implausibility",
    "is_in_the_open",
    "lean",
    "load",
    "margin",
    "move_margin",
    "open_spots",
    "reach",
    "removal_margins",
    "spot_at",
    "spot_near",
    "spot_table",
    "supports",
    "way_out",
    "ways_out",
]

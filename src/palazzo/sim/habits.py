"""The numbers by which the apprentice and the mason decide, both as bots and inside the compiled game."""

from palazzo.world.compiled import inner

SPOTS_TRIED = 6
"""How many of a column's spots a bot looks at."""
SUSPICION = 0.3
"""How often the apprentice checks a claim at all."""
DOUBT = 8.0
"""The millimetres more that a column must seem to spare before the mason thinks it worth a challenge."""

_APPRENTICES_CAUTION = 22.0  # mm
_APPRENTICES_CARE = 34.0  # mm; with less, a poor eye ends many games before anybody can win them
_APPRENTICES_FLOORS = 3  # above these, it sees no need for a margin
_MASONS_CAUTION = 12.0  # mm, for a hand that does not sway
_WARY, _BOLD = 1.5, 0.5  # what the mason adds to that, as shares of its sway at the top


@inner
def apprentices_caution(floors: int, would_crown_nobody: bool) -> float:
    """The margin that the apprentice wants a move to spare. It takes care if a fall would spoil the game."""
    if would_crown_nobody:
        return _APPRENTICES_CARE
    return _APPRENTICES_CAUTION if floors <= _APPRENTICES_FLOORS else 0.0


@inner
def masons_caution(sway: float, floors: int, is_behind: bool) -> float:
    """The margin that the mason wants a move to spare. It dares more while it is behind."""
    return _MASONS_CAUTION + (_BOLD if is_behind else _WARY) * sway * floors

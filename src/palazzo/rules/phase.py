"""The steps of a turn."""

from enum import StrEnum


class Phase(StrEnum):
    SET_UP = "set-up"
    TURN = "turn"
    """The player raises a column or asks for a floor (rule 3)."""
    QUESTION = "question"
    """Opponents accept or challenge (rule 4.2)."""
    CHALLENGE = "challenge"
    """The challenger draws one of the asker's columns, or gives up (rule 4.3)."""
    FORFEIT = "forfeit"
    """The asker names one of the challenger's columns (rule 4.5)."""
    FLOOR = "floor"
    """The asker lays the next floor (rule 4.6)."""
    OVER = "over"

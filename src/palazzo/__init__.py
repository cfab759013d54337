"""Palazzo Paletti: the rules, two worlds to play them in, and bots.

The public interface is what docs/library.md and docs/learning.md show. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from palazzo.bots.bot import Bot, View
    from palazzo.bots.risks import Chances
    from palazzo.bots.roster import BOTS
    from palazzo.errors import UnlawfulError
    from palazzo.intents import (
        Accept,
        AskFloor,
        Challenge,
        DeclineFloor,
        Forfeit,
        GiveUp,
        Intent,
        LayFloor,
        PutBack,
        Raise,
        Remove,
    )
    from palazzo.match import Match
    from palazzo.position import Position
    from palazzo.record.errors import RecordError
    from palazzo.rules.events import (
        Abandoned,
        Accepted,
        Asked,
        Challenged,
        Collapsed,
        Declined,
        Event,
        Forfeited,
        GaveUp,
        Laid,
        Raised,
        Removed,
        SetUp,
    )
    from palazzo.rules.game import Game
    from palazzo.rules.phase import Phase
    from palazzo.rules.state import Ending, Outcome
    from palazzo.world.moves import BlowUpError
    from palazzo.world.palace import Place

__all__ = [
    "BOTS",
    "Abandoned",
    "Accept",
    "Accepted",
    "AskFloor",
    "Asked",
    "BlowUpError",
    "Bot",
    "Challenge",
    "Challenged",
    "Chances",
    "Collapsed",
    "DeclineFloor",
    "Declined",
    "Ending",
    "Event",
    "Forfeit",
    "Forfeited",
    "Game",
    "GaveUp",
    "GiveUp",
    "Intent",
    "Laid",
    "LayFloor",
    "Match",
    "Outcome",
    "Phase",
    "Place",
    "Position",
    "PutBack",
    "Raise",
    "Raised",
    "RecordError",
    "Remove",
    "Removed",
    "SetUp",
    "UnlawfulError",
    "View",
]

# Names load at first use, from the lightest module that has them, so that the rules can be had without NumPy.
_LIGHT = ("errors", "intents", "rules.events", "rules.state", "rules.game", "record.errors")
_HEAVY = ("world.moves", "position", "match", "bots.bot", "bots.roster")


def __getattr__(name: str) -> object:
    for home in _LIGHT + _HEAVY if name in __all__ else ():
        if hasattr(module := import_module(f"{__name__}.{home}"), name):
            return globals().setdefault(name, getattr(module, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__

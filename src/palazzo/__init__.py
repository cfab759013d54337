"""Palazzo Paletti: the rules, two worlds to play them in, and bots.

The public interface is what docs/library.md and docs/learning.md show. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from palazzo.bots.bot import Bot, View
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

# Names load at first use, so that the rules can be had without NumPy.
_HOMES = {
    "bots.bot": "Bot View",
    "bots.roster": "BOTS",
    "errors": "UnlawfulError",
    "intents": "Accept AskFloor Challenge DeclineFloor Forfeit GiveUp Intent LayFloor PutBack Raise Remove",
    "match": "Match",
    "position": "Position",
    "record.errors": "RecordError",
    "rules.events": (
        "Event SetUp Raised Abandoned Asked Accepted Challenged Removed GaveUp Forfeited Laid Declined "
        "Collapsed"
    ),
    "rules.game": "Game",
    "rules.state": "Ending Outcome",
    "rules.phase": "Phase",
    "world.moves": "BlowUpError",
    "world.palace": "Place",
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names.split():
            return globals().setdefault(name, getattr(import_module(f"{__name__}.{home}"), name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__

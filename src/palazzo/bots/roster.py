"""The bots that come with the game, by name."""

from typing import Literal

from palazzo.bots.apprentice import Apprentice
from palazzo.bots.architect import Architect
from palazzo.bots.beginner import Beginner
from palazzo.bots.bot import Bot
from palazzo.bots.mason import Mason
from palazzo.bots.random_bot import RandomBot
from palazzo.bots.virtuoso import Virtuoso

BotName = Literal["random", "beginner", "apprentice", "mason", "architect", "virtuoso"]
BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "beginner": Beginner,
    "apprentice": Apprentice,
    "mason": Mason,
    "architect": Architect,
    "virtuoso": Virtuoso,
}
SEARCHING: frozenset[type[Bot]] = frozenset({Architect, Virtuoso})
"""The bots that need compiled code and a good part of a second for a move."""

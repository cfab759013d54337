"""The bots that come with the game, by name."""

from palazzo.bots.bot import Bot
from palazzo.bots.random_bot import RandomBot

BOTS: dict[str, type[Bot]] = {"random": RandomBot}

"""The bot that plays at random."""

from palazzo.bots.bot import Bot, View
from palazzo.intents import Intent


class RandomBot(Bot):
    """Makes any lawful move. It is for tests, and no yardstick, since most of its games have no winner."""

    def choose(self, view: View) -> Intent:
        return view.rng.choice(view.intents())

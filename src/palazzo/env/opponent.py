"""The bot that a learner plays against."""

import inspect

from palazzo.bots.apprentice import Apprentice
from palazzo.bots.bot import Bot
from palazzo.bots.entrant import ERRORS, Entrant, EntrantError
from palazzo.bots.mason import Mason
from palazzo.bots.roster import BOTS
from palazzo.sim import opponents

Opponent = str | type[Bot] | Bot

_KINDS: dict[type[Bot], int] = {Apprentice: opponents.APPRENTICE, Mason: opponents.MASON}


def checked_opponent(opponent: Opponent) -> Entrant | type[Bot] | Bot:
    """A valid opponent. A name becomes an entrant, which can be pickled, unlike the class that it loads."""
    if isinstance(opponent, str):
        try:
            (entrant := Entrant.named(opponent)).load()
        except EntrantError as error:
            raise ValueError(str(error)) from None
        return entrant
    if isinstance(opponent, Bot) or (inspect.isclass(opponent) and issubclass(opponent, Bot)):
        return opponent
    raise TypeError(f"the opponent must be a bot's name, a subclass of Bot or an instance, not {opponent!r}")


def compiled_opponent(opponent: Opponent | None) -> opponents.Opponent | None:
    """An opponent as the compiled game takes it; None if only Python can play it, as with any subclass."""
    if opponent is None:
        return opponents.Opponent()
    bot = checked_opponent(opponent)
    if isinstance(bot, Entrant):
        kind, bot = None if bot.path else _KINDS.get(BOTS[bot.name]), bot.load()
    else:
        kind = _KINDS.get(type(bot) if isinstance(bot, Bot) else bot)
    return None if kind is None else opponents.Opponent(kind, *(float(getattr(bot, each)) for each in ERRORS))

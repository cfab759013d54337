"""The names of seats that nobody has named.

A record needs a name for every seat, and gets an English one. A page is told only that none was given, and
shows its own in the player's language.
"""

import re
from collections.abc import Sequence

from palazzo.table.bot_names import OWN, AnyBotName
from palazzo.table.limits import LONGEST_NAME

TUTOR = "Tutor"

# Pages once stored these names in their own language. The lists are history, and no new language joins them.
_PLAYER = re.compile(r"(?:Player|Joueur|Spieler) (\d)")
_TUTORS = {TUTOR, "Maestro", "Lehrer"}
_BOTS = {
    *("Scatterbrain", "Apprentice", "Mason", "Architect", "Virtuoso"),
    *("Étourdi", "Apprenti", "Maçon", "Architecte", "Virtuose"),
    *("Wirrkopf", "Lehrling", "Maurer", "Architekt"),
}


def usual_name(seat: int, bots: Sequence[AnyBotName | None]) -> str:
    """The record's name for an unnamed seat. A bot that plays several seats is numbered by seat."""
    if (bot := bots[seat]) is None:
        return f"Player {seat + 1}"
    return _numbered(bot, seat) if bots.count(bot) > 1 else _title(bot)


def given_name(stored: str, seat: int, bot: AnyBotName | None = None) -> str:
    """The name that somebody gave a seat, or "" if the stored one is only a usual name."""
    if (player := _PLAYER.fullmatch(stored)) and int(player[1]) == seat + 1:
        return ""
    if bot is None:
        return stored
    is_translated = not bot.startswith(OWN) and stored.removesuffix(f" {seat + 1}") in _BOTS | _TUTORS
    return "" if is_translated or stored in (_title(bot), _numbered(bot, seat)) else stored


def is_tutor(stored: str, bot: AnyBotName | None) -> bool:
    """Whether a seat is the lesson's tutor. Only its name says so in a record."""
    return bot is not None and not bot.startswith(OWN) and stored in _TUTORS


def _title(bot: AnyBotName) -> str:
    return bot.removeprefix(OWN) if bot.startswith(OWN) else bot.title()


def _numbered(bot: AnyBotName, seat: int) -> str:
    return f"{_title(bot)[: LONGEST_NAME - 2]} {seat + 1}"

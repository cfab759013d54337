"""How messages and the store name a bot. A name is only ever looked up, so none can lead to a file."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from palazzo.bots.roster import BotName
from palazzo.table.limits import LONGEST_NAME

OWN = "own:"
"""The prefix of the name of a bot that the host has added, so that it hides none of the game's bots."""

OwnBotName = Annotated[str, Field(pattern=rf"^{OWN}.{{1,{LONGEST_NAME}}}$")]
AnyBotName = BotName | OwnBotName

Lapse = Literal["failed", "missing", "busy", "not-compiled"]
"""Why the mason plays for a bot: it has failed, is not offered, has no process, or is not compiled yet."""


_NAMES: TypeAdapter[AnyBotName] = TypeAdapter(AnyBotName)


def bot_named(text: str | None) -> AnyBotName | None:
    """The bot that a record names for a seat. The mason takes the place of one that no server could have."""
    with suppress(ValidationError):
        return _NAMES.validate_python(text)
    return "mason" if text else None

"""The building blocks of messages."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from palazzo.record.header import plain_name
from palazzo.table.limits import LARGEST_COUNT, LONGEST_NAME, MOST_TOKENS
from palazzo.table.refusals import Refusal, RefusedError

TABLE_ID = re.compile(r"^[A-Za-z0-9_-]{22}$")
_TURNS_TEXT_AROUND = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Incoming(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, allow_inf_nan=False)


class Outgoing(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


def checked_id(table_id: str) -> str:
    """A table's id as a page gave it. Raises `RefusedError` if no table could have it."""
    if not TABLE_ID.fullmatch(table_id):
        raise RefusedError(Refusal.NO_SUCH_TABLE, "there is no such table")
    return table_id


def _cleaned(text: str) -> str:
    name = plain_name(_TURNS_TEXT_AROUND.sub("", text))
    return name if any(letter.isprintable() and not letter.isspace() for letter in name) else ""


def fitted_name(text: str) -> str:
    return _cleaned(text)[:LONGEST_NAME]


def _name(text: str) -> str:
    if not 0 < len(name := _cleaned(text)) <= LONGEST_NAME:
        raise ValueError(f"a name must have 1 to {LONGEST_NAME} characters")
    return name


Name = Annotated[str, AfterValidator(_name)]
SeatNumber = Annotated[int, Field(ge=0, le=3)]
Count = Annotated[int, Field(ge=0, le=LARGEST_COUNT)]
ColumnName = Annotated[str, Field(max_length=20)]
Millimetres = Annotated[float, Field(ge=-2000, le=2000)]
Radians = Annotated[float, Field(ge=-1000, le=1000)]
TableId = Annotated[str, Field(pattern=TABLE_ID.pattern)]
Token = Annotated[str, Field(max_length=100)]
NewToken = Annotated[Token, Field(min_length=43)]  # 256 bits, in base 64
Tokens = Annotated[list[Token], Field(max_length=MOST_TOKENS)]
Animal = Literal["fox", "cat", "bear", "rabbit", "frog", "panda"]
Reaction = Literal["cheer", "gasp", "laugh"]

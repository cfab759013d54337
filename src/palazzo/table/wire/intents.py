"""Intents on the wire: the fields of `palazzo.intents`, bounded, and a `kind`."""

import dataclasses
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from palazzo import intents
from palazzo.table.wire.base import ColumnName, Incoming, Millimetres, Radians


class _Intent(Incoming):
    meaning: ClassVar[type[intents.Intent]]

    def to_intent(self) -> intents.Intent:
        return self.meaning(**self.model_dump(exclude={"kind"}))


class Raise(_Intent):
    meaning = intents.Raise
    kind: Literal["raise"]
    column: ColumnName
    x: Millimetres
    y: Millimetres


class PutBack(_Intent):
    meaning = intents.PutBack
    kind: Literal["put-back"]
    column: ColumnName


class AskFloor(_Intent):
    meaning = intents.AskFloor
    kind: Literal["ask-floor"]


class Accept(_Intent):
    meaning = intents.Accept
    kind: Literal["accept"]


class Challenge(_Intent):
    meaning = intents.Challenge
    kind: Literal["challenge"]


class Remove(_Intent):
    meaning = intents.Remove
    kind: Literal["remove"]
    column: ColumnName


class GiveUp(_Intent):
    meaning = intents.GiveUp
    kind: Literal["give-up"]


class Forfeit(_Intent):
    meaning = intents.Forfeit
    kind: Literal["forfeit"]
    column: ColumnName
    drawn: bool


class LayFloor(_Intent):
    meaning = intents.LayFloor
    kind: Literal["lay-floor"]
    x: Millimetres
    y: Millimetres
    yaw: Radians


class DeclineFloor(_Intent):
    meaning = intents.DeclineFloor
    kind: Literal["decline-floor"]


_Any = Raise | PutBack | AskFloor | Accept | Challenge | Remove | GiveUp | Forfeit | LayFloor | DeclineFloor
WireIntent = Annotated[_Any, Field(discriminator="kind")]


def to_wire(intent: intents.Intent) -> _Any:
    model: type[_Any] = next(each for each in get_args(_Any) if each.meaning is type(intent))
    (kind,) = get_args(model.model_fields["kind"].annotation)
    return model(kind=kind, **dataclasses.asdict(intent))

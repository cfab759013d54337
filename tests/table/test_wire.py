"""What the wire states a second time agrees with the first."""

import dataclasses
from typing import get_args

import pytest
from pydantic import TypeAdapter

from palazzo import intents
from palazzo.bots.roster import BOTS, BotName
from palazzo.errors import Reason
from palazzo.record.errors import Flaw
from palazzo.rules.events import Event
from palazzo.rules.terms import MOST_PLAYERS
from palazzo.table.refusals import Refusal
from palazzo.table.wire.base import SeatNumber
from palazzo.table.wire.intents import to_wire
from palazzo.table.wire.views import EventName, EventView

EXAMPLES = {"column": "red-thick", "x": 1.0, "y": 2.0, "yaw": 3.0, "drawn": True}


def test_it_names_the_bots_of_the_roster():
    assert set(get_args(BotName)) == set(BOTS)


def test_it_has_every_event_with_its_fields():
    assert set(get_args(EventName)) == {kind.name for kind in get_args(Event)}
    fields = {field.name for kind in get_args(Event) for field in dataclasses.fields(kind)}
    assert fields <= set(EventView.model_fields)


@pytest.mark.parametrize("kind", get_args(intents.Intent))
def test_every_intent_crosses_it_unchanged(kind):
    intent = kind(**{field.name: EXAMPLES[field.name] for field in dataclasses.fields(kind)})
    assert to_wire(intent).to_intent() == intent


def test_it_has_as_many_seats_as_a_game():
    seats = TypeAdapter(SeatNumber).json_schema()
    assert (seats["minimum"], seats["maximum"]) == (0, MOST_PLAYERS - 1)


def test_no_code_has_two_meanings():
    codes = [*Refusal, *Reason, *Flaw]
    assert len(set(map(str, codes))) == len(codes)

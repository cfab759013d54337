"""docs/hosting.md agrees with the server."""

from pathlib import Path
from typing import get_args

import pytest

from palazzo.server import settings
from palazzo.table import limits
from palazzo.table.wire.commands import Command
from palazzo.table.wire.messages import Message

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "words",
    [
        f"| {settings.USUAL_PORT}, or else",
        f"| {settings.TABLES_PER_DAY} a day",
        f"| {limits.LONGEST_NAME} characters",
        f"| {limits.MOST_MESSAGE_BYTES:,} bytes",
        f"| {settings.MESSAGES_A_SECOND} a second, in bursts of {settings.MESSAGE_BURST} |",
        f"| {settings.MOST_REQUEST_BYTES:,} bytes",
        f"| {limits.MOST_WATCHERS} of spectators",
        f"| {limits.MOST_ACTIONS}, from which",
        f"| {settings.BOT_LOADING_SECONDS} s to load, and {settings.BOT_MOVE_SECONDS} s for a move",
        f"At most {settings.MOST_BOT_PROCESSES} such processes",
        f"no move for {settings.BOT_IDLE_SECONDS} s",
    ],
)
def test_it_states_the_limits_that_hold(words):
    assert words in MANUAL


def test_it_names_every_message():
    models = [*get_args(get_args(Command)[0]), *get_args(Message)]
    kinds = [get_args(model.model_fields["type"].annotation)[0] for model in models]
    assert [kind for kind in kinds if f"`{kind}`" not in MANUAL] == []

"""Prints the JSON Schema of everything on the wire, from which the client's types are generated."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from palazzo.table import limits
from palazzo.table.bot_names import OWN
from palazzo.table.scenarios.puzzle import PUZZLES
from palazzo.table.wire import commands, messages, requests

SENT: dict[str, Any] = {
    "Message": messages.Message,
    "Opened": requests.Opened,
    "Summary": requests.Summary,
    "NetworkView": requests.NetworkView,
    "Story": requests.Story,
    "MotionView": requests.MotionView,
    "InsightView": requests.InsightView,
    "JudgedSheet": requests.JudgedSheet,
}
RECEIVED: dict[str, Any] = {
    "Command": commands.Command,
    "NewTable": requests.NewTable,
    "PlayOn": requests.PlayOn,
    "NetworkChoice": requests.NetworkChoice,
    "Sheet": requests.Sheet,
}
LIMITS = {
    "longest_name": limits.LONGEST_NAME,
    "tables_listed": limits.MOST_LISTED,
    "tokens": limits.MOST_TOKENS,
    "largest_count": limits.LARGEST_COUNT,
    "puzzles": PUZZLES,
}


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        """Each title would become a type of its own."""
        return False

    def str_schema(self, schema: Any) -> dict[str, Any]:
        """As a plain string, an own bot's name would swallow the names of the game's bots."""
        names_a_bot = schema.get("pattern", "").startswith(f"^{OWN}")
        return super().str_schema(schema) | ({"tsType": f"`{OWN}${{string}}`"} if names_a_bot else {})


def wire_schema() -> dict[str, Any]:
    roots, definitions = TypeAdapter.json_schemas(
        [
            *((name, "serialization", TypeAdapter(kind)) for name, kind in SENT.items()),
            *((name, "validation", TypeAdapter(kind)) for name, kind in RECEIVED.items()),
        ],
        schema_generator=ForTypeScript,
    )
    properties = {name: root for (name, _), root in roots.items()}
    exact = {name: {"const": value} for name, value in LIMITS.items()}
    properties["Limits"] = {"type": "object", "properties": exact, "required": list(exact)}
    return {"title": "Wire", "properties": properties, "required": list(properties), **definitions}


if __name__ == "__main__":
    print(json.dumps(wire_schema()))

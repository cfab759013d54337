"""The modes of play. A new one is a `Scenario` in a file of its own, and its name in `AnyScenario`."""

from typing import Annotated

from pydantic import Field

from palazzo.rules.terms import Rules
from palazzo.table.scenarios.lesson import Lesson
from palazzo.table.scenarios.ordinary import OrdinaryGame
from palazzo.table.scenarios.puzzle import Puzzle
from palazzo.table.scenarios.short import ShortGame
from palazzo.table.scenarios.team import DailyPalace, TeamGame

AnyScenario = Annotated[
    OrdinaryGame | ShortGame | Lesson | Puzzle | TeamGame | DailyPalace, Field(discriminator="name")
]


def usual_scenario(rules: Rules) -> AnyScenario:
    """The scenario to assume for a game of which only the record is known."""
    return TeamGame() if rules is Rules.TOGETHER else OrdinaryGame()

"""Building together, against the score that the architect reaches on the same set-up."""

import datetime
from typing import Literal

from palazzo.record.reader import Step
from palazzo.rules.terms import Rules, Terms
from palazzo.server.scenarios.scenario import Scenario, SetUpKind, quick_opening
from palazzo.server.searches import Searches
from palazzo.world.palace import Palace


class TeamGame(Scenario):
    """A set-up by hand has no score to beat."""

    rules = Rules.TOGETHER
    name: Literal["team"] = "team"
    set_up: SetUpKind = "quick"
    head_start: bool = False
    """It went on from a position of another game, so its score is not the players' own."""

    def opening(self, terms: Terms) -> list[Step]:
        return quick_opening(terms) if self.set_up == "quick" else []

    async def score_to_beat(self, set_up: Palace, searches: Searches) -> int | None:
        return await searches.score_to_beat(set_up) if self.set_up == "quick" else None

    def rematch(self) -> Scenario:
        return TeamGame(set_up=self.set_up)

    def played_on(self) -> Scenario:
        return TeamGame(set_up=self.set_up, head_start=True)


class DailyPalace(Scenario):
    """A team game with the same set-up for everyone on a date."""

    rules = Rules.TOGETHER
    name: Literal["daily"] = "daily"
    date: datetime.date

    def opening(self, terms: Terms) -> list[Step]:
        return quick_opening(terms, self.date.toordinal())

    async def score_to_beat(self, set_up: Palace, searches: Searches) -> int | None:
        return await searches.score_to_beat(set_up)

    def played_on(self) -> Scenario:
        return TeamGame(head_start=True)

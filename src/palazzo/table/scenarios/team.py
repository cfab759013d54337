"""Building together, against the score that the architect reaches on the same set-up."""

import datetime
import random
from typing import Literal

from palazzo.record.reader import Step
from palazzo.rules.terms import Rules, Terms
from palazzo.table.scenarios.scenario import Scenario, SetUpKind, quick_opening


class TeamGame(Scenario):
    """A game in which all build together. Only one with the quick set-up has a score to beat."""

    rules = Rules.TOGETHER
    name: Literal["team"] = "team"
    set_up: SetUpKind = "quick"
    head_start: bool = False
    """Whether it went on from a position of another game, so that its score is not the team's own."""

    def opening(self, terms: Terms, rng: random.Random) -> list[Step]:
        return quick_opening(terms, rng) if self.set_up == "quick" else []

    def has_score_to_beat(self) -> bool:
        return self.set_up == "quick"

    def rematch(self) -> Scenario:
        return TeamGame(set_up=self.set_up)

    def played_on(self) -> Scenario:
        return TeamGame(set_up=self.set_up, head_start=True)


class DailyPalace(Scenario):
    """A team game with the same set-up for everyone on a date."""

    rules = Rules.TOGETHER
    name: Literal["daily"] = "daily"
    date: datetime.date

    def opening(self, terms: Terms, rng: random.Random) -> list[Step]:
        return quick_opening(terms, random.Random(self.date.toordinal()))

    def has_score_to_beat(self) -> bool:
        return True

    def played_on(self) -> Scenario:
        return TeamGame(head_start=True)

"""The ordinary game, by the printed rules."""

import random
from typing import Literal

from palazzo.record.reader import Step
from palazzo.rules.terms import Terms
from palazzo.table.scenarios.scenario import Scenario, SetUpKind, quick_opening


class OrdinaryGame(Scenario):
    name: Literal["game"] = "game"
    set_up: SetUpKind = "quick"
    seed: int | None = None
    """A seed that fixes the quick set-up."""
    head_start: bool = False
    """Whether it went on from a position of another game, so that its result is not the players' own."""

    def opening(self, terms: Terms, rng: random.Random) -> list[Step]:
        rng = rng if self.seed is None else random.Random(self.seed)
        return quick_opening(terms, rng) if self.set_up == "quick" else []

    def rematch(self) -> Scenario:
        return OrdinaryGame(set_up=self.set_up, seed=self.seed)

    def played_on(self) -> Scenario:
        return self.model_copy(update={"head_start": True})

"""A short game, which begins where the scoring does: with floor 2 laid."""

import dataclasses
import random
from typing import Annotated, Literal

from pydantic import Field

from palazzo import intents
from palazzo.errors import Reason, UnlawfulError
from palazzo.record.reader import Step
from palazzo.rules.terms import DieMode, Player, Terms
from palazzo.table.scenarios.ordinary import OrdinaryGame
from palazzo.table.scenarios.scenario import Scenario, prepared, quick_opening
from palazzo.world.statics import margin

_SIZES = ("thick", "medium", "thin-1")
_INWARD = 0.85  # of a column's distance from the middle, so that the smaller floor 2 covers it
_STEADY = 40.0  # mm of margin


class ShortGame(Scenario):
    """A game that starts on floor 2. Every colour has raised the same columns, so it favours nobody."""

    name: Literal["short"] = "short"
    seed: int | None = None
    """A seed that fixes who begins, and the set-up."""
    opener: Annotated[int | None, Field(ge=0, exclude=True)] = None
    """The seat that has the first real turn, which wins the die. With none it goes by lot."""

    def terms(self, players: tuple[Player, ...], die: DieMode, rng: random.Random) -> Terms:
        terms = super().terms(players, die, rng)
        if self.opener is None:
            return dataclasses.replace(terms, first=self._own(rng).randrange(len(players)))
        if self.opener >= len(players):
            raise UnlawfulError(Reason.BAD_PLAYERS, f"there is no seat {self.opener} to open the game")
        # The prepared moves end with the first seat's floor, so play begins with the seat after it.
        return dataclasses.replace(terms, first=(self.opener - 1) % len(players))

    def opening(self, terms: Terms, rng: random.Random) -> list[Step]:
        rng = self._own(rng)
        while True:
            steps = short_opening(terms, rng.getrandbits(32))
            if all(step.palace and margin(step.palace) > _STEADY for step in steps):
                return steps

    def played_on(self) -> Scenario:
        return OrdinaryGame(head_start=True)

    def _own(self, rng: random.Random) -> random.Random:
        return rng if self.seed is None else random.Random(self.seed)


def short_opening(terms: Terms, seed: int) -> list[Step]:
    steps = quick_opening(terms, random.Random(seed))
    base = steps[0].palace
    assert base is not None
    in_turn = [terms.players[seat].colours for seat in (terms.first, *terms.seats_after(terms.first))]
    columns = [
        f"{colour}-{size}" for size in _SIZES for each in zip(*in_turn, strict=True) for colour in each
    ]
    raises = [intents.Raise(each, _INWARD * base[each].x, _INWARD * base[each].y) for each in columns]
    answers = [intents.Accept()] * (len(terms.players) - 1)
    return prepared(steps, [*raises, intents.AskFloor(), *answers, intents.LayFloor(0.0, 0.0, 0.0)])

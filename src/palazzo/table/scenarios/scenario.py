"""What a mode of play may decide: how a table starts, who the opponents are, and what it is played for."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from palazzo import referee
from palazzo.bots.bot import Bot
from palazzo.bots.roster import BOTS
from palazzo.intents import Intent
from palazzo.position import Position, quick_start
from palazzo.record.reader import Step
from palazzo.record.writer import new_step
from palazzo.rules.events import SetUp
from palazzo.rules.terms import DieMode, Player, Rules, Terms
from palazzo.world.palace import Place

SetUpKind = Literal["quick", "by-hand"]


class Scenario(BaseModel, ABC):
    """A mode of play. Its fields, `name` among them, are stored with the table and sent to the page."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

    rules: ClassVar[Rules] = Rules.PALAZZO

    @abstractmethod
    def opening(self, terms: Terms, rng: random.Random) -> list[Step]:
        """The events that a new table begins with. With none, the players set up by hand."""

    def terms(self, players: tuple[Player, ...], die: DieMode, rng: random.Random) -> Terms:
        """The terms of a game for these players. Raises `UnlawfulError` if they cannot play the scenario."""
        return Terms(players, die=die, rules=self.rules)

    def bot(self, name: str) -> Bot:
        return BOTS[name]()

    def offered_places(self) -> tuple[Place, ...]:
        """The places that the page suggests for the piece in hand. With none, the statics finds some."""
        return ()

    def is_solved_by(self, step: Step) -> bool | None:
        """Whether a step meets the scenario's task; None if it does not decide. A decision ends the play."""
        return None

    def has_score_to_beat(self) -> bool:
        """Whether the players are shown the score that the architect reaches on their set-up."""
        return False

    def rematch(self) -> "Scenario":
        return self

    def played_on(self) -> "Scenario":
        """The scenario of a new table that goes on from a position in this one's game."""
        return self


def quick_opening(terms: Terms, rng: random.Random) -> list[Step]:
    """The one step of a record that begins with a quick set-up."""
    start = quick_start(terms, rng)
    return [Step(2, SetUp(), start.game, start.palace)]


def prepared(steps: list[Step], script: Iterable[Intent]) -> list[Step]:
    """The steps, followed by one for each intent of a script. Every move is taken to have stood."""
    steps = list(steps)
    for intent in script:
        last = steps[-1]
        assert last.palace is not None
        plan = referee.plan(Position(last.game, last.palace), last.game.next_seat, intent)
        steps.append(new_step(last.line + 1, referee.assume(plan)))
    return steps

"""One move to find, in a position from a played game. `scripts/find_puzzles.py` wrote the puzzles."""

import dataclasses
import random
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter, computed_field

from palazzo.errors import Reason, UnlawfulError
from palazzo.record.reader import Record, Step, read_record
from palazzo.rules import events
from palazzo.rules.terms import DieMode, Player, Terms
from palazzo.table.scenarios.ordinary import OrdinaryGame
from palazzo.table.scenarios.scenario import Scenario
from palazzo.world.moves import Draw, Lay, Move
from palazzo.world.palace import Place

PUZZLES = 32
SOLVER = 0

PuzzleKind = Literal["column", "spot", "floor", "bluff"]


class Choice(BaseModel):
    """A column to take away, a column and its spot, or a place for the floor."""

    column: str | None = None
    place: Place | None = None
    stands: bool

    @property
    def move(self) -> Move:
        if self.column:
            return Draw(self.column, self.place)
        assert self.place is not None
        return Lay(self.place)


class Problem(BaseModel):
    kind: PuzzleKind
    line: int
    """The last line of the puzzle's record."""
    choices: list[Choice]
    """The moves on offer. In a puzzle about a claim, the claim is a bluff if one of them stands."""


@cache
def problems() -> list[Problem]:
    return TypeAdapter(list[Problem]).validate_json(
        (files(__package__) / "puzzles" / "index.json").read_bytes()
    )


class Puzzle(Scenario):
    """A puzzle, by its number. The engine judges the move, so any that stands is a solution."""

    name: Literal["puzzle"] = "puzzle"
    number: Annotated[int, Field(ge=1, le=PUZZLES)]

    @property
    def problem(self) -> Problem:
        return problems()[self.number - 1]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def kind(self) -> PuzzleKind:
        return self.problem.kind

    @computed_field  # type: ignore[prop-decorator]
    @property
    def column(self) -> str | None:
        """The column for which a spot is sought, in a puzzle of that kind."""
        return self.problem.choices[0].column if self.kind == "spot" else None

    def record(self) -> Record:
        return read_record((files(__package__) / "puzzles" / f"{self.number:02}.jsonl").read_bytes())

    def terms(self, players: tuple[Player, ...], die: DieMode, rng: random.Random) -> Terms:
        terms = self.record().header.terms
        if len(players) != len(terms.players):
            raise UnlawfulError(Reason.BAD_PLAYERS, "a puzzle takes a solver and an opponent")
        renamed = (Player(new.name, old.colours) for new, old in zip(players, terms.players, strict=True))
        return dataclasses.replace(terms, players=tuple(renamed))

    def opening(self, terms: Terms, rng: random.Random) -> list[Step]:
        return self.record().steps

    def offered_places(self) -> tuple[Place, ...]:
        choices = self.problem.choices if self.kind in ("spot", "floor") else []
        return tuple(choice.place for choice in choices if choice.place)

    def is_solved_by(self, step: Step) -> bool | None:
        if step.line <= self.problem.line:
            return None
        match step.event:
            case events.Challenged():
                return None
            case events.Accepted():
                return not any(choice.stands for choice in self.problem.choices)
            case events.Raised(column=column):
                return self.column in (None, column)
        return isinstance(step.event, events.Removed | events.Laid)

    def rematch(self) -> Scenario:
        raise UnlawfulError(Reason.WRONG_MOMENT, "a puzzle has no rematch: open it anew")

    def played_on(self) -> Scenario:
        return OrdinaryGame(head_start=True)

"""A contest's bots and settings, which are all that a process needs to play one of its games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from palazzo.bots.bot import Bot
from palazzo.bots.entrant import Entrant
from palazzo.match import WorldName


class ArenaError(Exception):
    """The contest cannot be played, for a reason that its user can mend."""


class Errors(NamedTuple):
    """The sizes of a bot's errors of eye, hand and sway, in millimetres."""

    eye: float
    hand: float
    sway: float


@dataclass(frozen=True)
class Contest:
    command: ClassVar[str] = "arena"

    entrants: Sequence[Entrant]
    games: int = 100
    """How many games the same entrants play together."""
    seed: int = 0
    world: WorldName = "statics"
    eye: float | None = None
    hand: float | None = None
    sway: float | None = None
    """Eye, hand and sway in millimetres, for all without such a parameter. None leaves each its own."""
    seconds: float = 10.0
    """How long a bot may think about one move."""
    keeps_records: bool = False
    is_timed: bool = False
    """Whether the results tell CPU times, which no seed can fix."""

    @property
    def all_games(self) -> int:
        return self.games

    @property
    def names(self) -> list[str]:
        """The entrants' names, numbered where two are alike."""
        names = [entrant.label for entrant in self.entrants]
        return [
            f"{name} {names[:index].count(name) + 1}" if names.count(name) > 1 else name
            for index, name in enumerate(names)
        ]

    def errors(self, entrant: int, bot: type[Bot]) -> Errors:
        """The eye, hand and sway that an entrant plays with, given the class that it was loaded as."""
        own, common = dict(self.entrants[entrant].parameters), Errors._fields
        sizes = {
            name: size for name in common if name not in own and (size := getattr(self, name)) is not None
        }
        return Errors(bot.eye, bot.hand, bot.sway)._replace(**sizes)

    def seating(self, game: int) -> list[int]:
        """The entrant in each seat. Everyone moves on by one seat from game to game."""
        return [(seat - game) % len(self.entrants) for seat in range(len(self.entrants))]

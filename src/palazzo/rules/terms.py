"""What is agreed before a game: who plays, with which colours, by which rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from palazzo.errors import Reason, UnlawfulError
from palazzo.rules.columns import COLOUR_OF, COLUMNS, Colour

MOST_PLAYERS = len(Colour)


class DieMode(StrEnum):
    EACH_FLOOR = "each-floor"
    EVERY_MOVE = "every-move"


class PutBackMode(StrEnum):
    """What becomes of the turn when a column is put back (rule 3.3)."""

    GOES_ON = "goes-on"
    ENDS_TURN = "ends-turn"


class Rules(StrEnum):
    PALAZZO = "palazzo"
    TOGETHER = "together"
    """One team moves all colours, with no challenge and no die."""


@dataclass(frozen=True)
class Player:
    name: str
    colours: tuple[Colour, ...]


@dataclass(frozen=True)
class Terms:
    players: tuple[Player, ...]
    first: int = 0
    die: DieMode = DieMode.EACH_FLOOR
    rules: Rules = Rules.PALAZZO
    put_back: PutBackMode = PutBackMode.GOES_ON

    def __post_init__(self) -> None:
        if fault := self._fault():
            raise UnlawfulError(Reason.BAD_PLAYERS, fault)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """The columns in play: with three players, one colour stays in the box (rule 2.1)."""
        return tuple(column for column in COLUMNS if any(column in own for own in self.columns_of))

    @cached_property
    def columns_of(self) -> tuple[tuple[str, ...], ...]:
        """Each seat's columns."""
        return tuple(
            tuple(column for column in COLUMNS if COLOUR_OF[column] in player.colours)
            for player in self.players
        )

    def seats_after(self, seat: int) -> list[int]:
        """The other seats, in turn order."""
        count = len(self.players)
        return [(seat + step) % count for step in range(1, count)]

    def _fault(self) -> str | None:
        count = len(self.players)
        if fault := _count_fault(count, self.rules):
            return fault
        if not 0 <= self.first < count:
            return f"the first seat must be from 0 to {count - 1}, not {self.first}"
        each = len(usual_colours(count, self.rules)[0])
        for player in self.players:
            if not len(player.colours) == len(set(player.colours)) == each:
                needed = "one colour" if each == 1 else f"{each} different colours"
                return f"each of {count} players takes {needed}, and {player.name} does not"
        taken = [colour for player in self.players for colour in player.colours]
        shared = [colour for colour in Colour if taken.count(colour) > 1]
        if shared and self.rules is Rules.PALAZZO:
            return f"two players have taken {shared[0]}"
        return None


def usual_colours(players: int, rules: Rules = Rules.PALAZZO) -> Sequence[tuple[Colour, ...]]:
    """Each seat's colours, for players who do not choose."""
    if fault := _count_fault(players, rules):
        raise UnlawfulError(Reason.BAD_PLAYERS, fault)
    if rules is Rules.TOGETHER:
        return [tuple(Colour)] * players
    if players == 2:
        return [(Colour.RED, Colour.YELLOW), (Colour.BLUE, Colour.GREEN)]
    return [(colour,) for colour in Colour][:players]


def _count_fault(players: int, rules: Rules) -> str | None:
    fewest = 1 if rules is Rules.TOGETHER else 2
    if fewest <= players <= MOST_PLAYERS:
        return None
    return f"a game takes {fewest} to {MOST_PLAYERS} players, not {players}"

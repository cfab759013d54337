"""The state of a game, and what can be read from it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from palazzo.rules.columns import COLUMNS, INDEX_OF, LIVE, POINTS_OF, ColumnState
from palazzo.rules.die import Die
from palazzo.rules.phase import Phase
from palazzo.rules.terms import Terms

FIRST_SCORING_LEVEL = 2

_NOBODY_ACTS = (Phase.SET_UP, Phase.OVER)


class Ending(StrEnum):
    COLLAPSE = "collapse"
    STANDSTILL = "standstill"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended (rule 6)."""

    ending: Ending
    winner: int | None
    toppled_by: int | None = None


class GameState(NamedTuple):
    """The fields and queries of a `Game`, which the rules in `lawful` and `turns` are written against."""

    terms: Terms
    turn: int
    """The seat whose turn it is: the asker, all through rule 4."""
    levels: tuple[int | None, ...]
    """Each column's level, in the order of `COLUMNS`; None for a column that is out."""
    states: tuple[ColumnState, ...]
    phase: Phase = Phase.SET_UP
    floors: int = 0
    """How many floors are laid, which is also the top level."""
    asked: tuple[int, ...] = ()
    """The opponents who have yet to answer."""
    challenger: int | None = None
    die: Die = Die()
    idle_turns: int = 0
    """Turns in a row that changed nothing, the present one included (rule 6.4)."""
    has_put_back: bool = False
    """Whether the player in turn has put a column back, and has yet to raise another or to ask (rule 3.3)."""
    outcome: Outcome | None = None

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may act now, ascending."""
        return self.asked or (() if self.phase in _NOBODY_ACTS else (self.next_seat,))

    @property
    def next_seat(self) -> int:
        """The one seat that acts next, if opponents answer in turn order after the asker."""
        if self.asked:
            return next((seat for seat in self.asked if seat > self.turn), self.asked[0])
        return self.challenger if self.challenger is not None and self.phase is Phase.CHALLENGE else self.turn

    def level(self, column: str) -> int | None:
        return self.levels[INDEX_OF[column]]

    def state(self, column: str) -> ColumnState:
        return self.states[INDEX_OF[column]]

    def live(self, seat: int) -> list[str]:
        """A seat's free and locked columns."""
        return [column for column in self.terms.columns_of[seat] if self.state(column) in LIVE]

    def movable(self, seat: int) -> list[str]:
        """A seat's free columns below the top."""
        free, states, levels = ColumnState.FREE, self.states, self.levels
        return [
            column
            for column in self.terms.columns_of[seat]
            if states[index := INDEX_OF[column]] is free and levels[index] != self.floors
        ]

    def drawable(self) -> list[str]:
        """The columns that whoever is acting may take hold of now."""
        if self.phase in (Phase.TURN, Phase.CHALLENGE):
            return self.movable(self.turn)
        return [column for column in self.forfeitable() if self.state(column) is ColumnState.FREE]

    def forfeitable(self) -> list[str]:
        """The columns that the asker may name now, after a failed challenge (rule 4.5)."""
        if self.phase is not Phase.FORFEIT or self.challenger is None:
            return []
        return self.live(self.challenger)

    def points(self) -> tuple[int, ...]:
        """Each seat's points on the top level (rule 5.1)."""
        if self.floors < FIRST_SCORING_LEVEL:
            return (0,) * len(self.terms.players)
        floors, columns = self.floors, zip(COLUMNS, self.levels, self.states, strict=True)
        on_top = [column for column, level, state in columns if level == floors and state in LIVE]
        return tuple(
            [sum([POINTS_OF[each] for each in on_top if each in own]) for own in self.terms.columns_of]
        )

    def team_score(self) -> int:
        """The score when building together: each column counts the number of its floor."""
        return sum(level for level in self.levels if level)

"""A contest's statistics: counts, which come out the same in any order of games, and CPU times."""

import math
from collections import Counter
from statistics import NormalDist
from typing import Any

from palazzo.arena.contest import Contest, Errors
from palazzo.arena.result import GameResult, Offence
from palazzo.rules.state import Ending
from palazzo.rules.turns import FLOORS

_Z = NormalDist().inv_cdf(0.975)


class Tally:
    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.games = 0
        self.winners: Counter[int | None] = Counter()
        self.endings: Counter[Ending | None] = Counter()
        self.floors: Counter[int] = Counter()
        self.faults: Counter[tuple[int, Offence]] = Counter()
        self.first_faults: dict[tuple[int, Offence], tuple[int, str]] = {}
        """For each entrant and offence, the earliest game's number and what happened in it."""
        self.meetings: Counter[tuple[frozenset[int], int | None]] = Counter()
        """How many games each set of entrants played together, by winner."""
        self.topples: Counter[tuple[frozenset[int], int]] = Counter()
        """For each set of entrants, how many collapses crowned nobody, by who caused them."""
        self.played_out: Counter[int] = Counter()
        """For each entrant, how many of its games ended without anybody's fault."""
        self.errors: tuple[Errors, ...] = ()
        """Each entrant's eye, hand and sway; empty before the first game."""
        self._moves, self._cpu_seconds = [0] * len(contest.entrants), [0.0] * len(contest.entrants)

    def add(self, result: GameResult) -> None:
        seated = frozenset(self.contest.seating(result.number))
        self.games += 1
        self.winners[result.winner] += 1
        self.endings[result.ending] += 1
        self.floors[result.floors] += 1
        self.meetings[seated, result.winner] += 1
        if result.winner is None and result.toppled_by is not None:
            self.topples[seated, result.toppled_by] += 1
        self.errors = result.errors
        for entrant, moves, cpu_seconds in result.thinking:
            self._moves[entrant] += moves
            self._cpu_seconds[entrant] += cpu_seconds
        if result.fault:
            kind, case = (result.fault.entrant, result.fault.offence), (result.number, result.fault.detail)
            self.faults[kind] += 1
            self.first_faults[kind] = min(case, self.first_faults.get(kind, case))
        else:
            self.played_out.update(seated)

    def faults_of(self, entrant: int) -> int:
        return sum(self.faults[entrant, offence] for offence in Offence)

    @property
    def broken(self) -> list[int]:
        """The entrants that have faults, and have not played a single game to its end."""
        entrants = range(len(self.contest.entrants))
        return [each for each in entrants if self.faults_of(each) and not self.played_out[each]]

    @property
    def wins(self) -> list[int]:
        return [self.winners[entrant] for entrant in range(len(self.contest.entrants))]

    @property
    def decided(self) -> int:
        """How many games somebody won."""
        return self.games - self.winners[None]

    @property
    def move_ms(self) -> list[float | None]:
        """Each entrant's mean CPU time for a move."""
        spent = zip(self._cpu_seconds, self._moves, strict=True)
        return [round(1000 * seconds / moves, 3) if moves else None for seconds, moves in spent]

    @property
    def heights(self) -> dict[int, int]:
        """How many games ended with each number of floors."""
        return {floors: self.floors[floors] for floors in range(1, FLOORS + 1)}

    @property
    def unfinished(self) -> int:
        return self.endings[None] - self.faults.total()

    def interval(self, count: int) -> tuple[float, float]:
        return wilson_interval(count, self.games)

    def to_fields(self) -> dict[str, Any]:
        """The results as JSON's fields, for a contest in which every entrant plays every game."""
        wins, decided = self.wins, self.decided
        return self.common_fields() | {
            "intervals": [_rounded(self.interval(count)) for count in wins],
            "decided_shares": [round(count / decided, 4) if decided else None for count in wins],
            "decided_intervals": [_rounded(wilson_interval(count, decided)) for count in wins],
        }

    def common_fields(self) -> dict[str, Any]:
        return {
            "bots": self.contest.names,
            **{name: [getattr(each, name) for each in self.errors] for name in Errors._fields},
            **({"move_ms": self.move_ms} if self.contest.is_timed else {}),
            "games": self.games,
            "wins": self.wins,
            "no_winner": self.winners[None],
            "collapses": self.endings[Ending.COLLAPSE],
            "standstills": self.endings[Ending.STANDSTILL],
            "unfinished": self.unfinished,
            "heights": list(self.heights.values()),
            "faults": [
                {"bot": bot, "offence": offence.name.lower(), "games": self.faults[bot, offence]}
                | {"first_game": number, "detail": detail}
                for (bot, offence), (number, detail) in sorted(self.first_faults.items())
            ],
        }


def wilson_interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of all games that a count stands for."""
    if not games:
        return 0.0, 1.0
    spread = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4)
    middle, scale = count + _Z**2 / 2, games + _Z**2
    return max((middle - spread) / scale, 0.0), min((middle + spread) / scale, 1.0)


def _rounded(interval: tuple[float, float]) -> list[float]:
    return [round(bound, 4) for bound in interval]

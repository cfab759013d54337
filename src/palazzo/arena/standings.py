"""Where a league's games leave each bot."""

from typing import Any

from palazzo.arena.ratings import rate
from palazzo.arena.tally import Tally


class Standings:
    """Every list is in the order of the entrants. Games that nobody won move no rating."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        bots, meetings = range(len(tally.contest.entrants)), tally.meetings
        self.wins = [[meetings[frozenset((bot, other)), bot] for other in bots] for bot in bots]
        self.undecided = [[meetings[frozenset((bot, other)), None] for other in bots] for bot in bots]
        self.ratings = rate(self.wins)
        self.ranking = sorted(bots, key=lambda bot: -round(self.ratings[bot].points, 1))
        """The entrants, from the strongest down."""

    def losses(self, bot: int) -> int:
        return sum(row[bot] for row in self.wins)

    def share(self, bot: int, other: int) -> float | None:
        """Of the decided games between two bots, the share that the first won; None if there are none."""
        decided = self.wins[bot][other] + self.wins[other][bot]
        return self.wins[bot][other] / decided if decided else None

    def to_fields(self) -> dict[str, Any]:
        return self.tally.common_fields() | {
            "ratings": [round(rating.points, 1) for rating in self.ratings],
            "rating_intervals": [[round(bound, 1) for bound in rating.interval] for rating in self.ratings],
            "wins_against": self.wins,
            "no_winner_against": self.undecided,
        }

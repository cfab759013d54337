"""A league's ratings and ranking."""

from typing import Any

from palazzo.arena.ratings import rate
from palazzo.arena.tally import Tally


class Standings:
    """A league's results, with every list in the entrants' order.

    In the ratings, whoever topples a palace that crowns nobody has lost. Other games without a winner move
    no rating.
    """

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        bots, meetings = range(len(tally.contest.entrants)), tally.meetings
        self.wins = [[meetings[frozenset((bot, other)), bot] for other in bots] for bot in bots]
        self.undecided = [[meetings[frozenset((bot, other)), None] for other in bots] for bot in bots]
        self.toppled = [[tally.topples[frozenset((bot, other)), bot] for other in bots] for bot in bots]
        rated = [bot for bot in bots if tally.played_out[bot]]
        wins = [[self.wins[bot][other] + self.toppled[other][bot] for other in rated] for bot in rated]
        self.ratings = dict(zip(rated, rate(wins), strict=True))
        """The ratings by entrant. One that finished no game has none, and wins over it count for nobody."""
        self.ranking = sorted(rated, key=lambda bot: -round(self.ratings[bot].points, 1))
        """The rated entrants, from the strongest down."""
        self.unrated = [bot for bot in bots if bot not in rated]

    def losses(self, bot: int) -> int:
        return sum(row[bot] for row in self.wins)

    def share(self, bot: int, other: int) -> float | None:
        """Of all games between two bots, the share that the first won; None if there are none."""
        games = self.wins[bot][other] + self.wins[other][bot] + self.undecided[bot][other]
        return self.wins[bot][other] / games if games else None

    def to_fields(self) -> dict[str, Any]:
        ratings = [self.ratings.get(bot) for bot in range(len(self.wins))]
        return self.tally.common_fields() | {
            "ratings": [each and round(each.points, 1) for each in ratings],
            "rating_intervals": [each and [round(bound, 1) for bound in each.interval] for each in ratings],
            "wins_against": self.wins,
            "no_winner_against": self.undecided,
            "toppled_against": self.toppled,
        }

"""A contest in which every two entrants meet."""

from functools import cached_property
from itertools import combinations

from palazzo.arena.contest import Contest


class League(Contest):
    command = "league"

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.entrants)), 2))

    @property
    def all_games(self) -> int:
        return self.games * len(self.pairs)

    def seating(self, game: int) -> list[int]:
        """The entrant in each seat. Each pair plays once a round, so a league cut short is still even."""
        round_number, pair = divmod(game, len(self.pairs))
        one, other = self.pairs[pair]
        return [other, one] if (round_number + pair) % 2 else [one, other]

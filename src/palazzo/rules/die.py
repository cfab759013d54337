"""The master builder's die (rule 5)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Die(NamedTuple):
    holder: int | None = None
    """The master builder's seat."""
    previous: int | None = None
    """The seat whose colour the die shows."""

    def after_count(self, points: Sequence[int]) -> Die:
        """Hand the die on. A tie leaves it where it is (rule 5.4)."""
        if self.holder is None:
            return self
        from_holder = [(self.holder + step) % len(points) for step in range(len(points))]
        leader = max(from_holder, key=points.__getitem__)
        return self if leader == self.holder else Die(leader, self.holder)

    def winner_if_toppled_by(self, seat: int) -> int | None:
        """Who wins if a seat brings the palace down; None if nobody does (rules 6.1 to 6.3)."""
        return self.previous if seat == self.holder else self.holder

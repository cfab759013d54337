"""How a game ended, as rewards and as `infos` tell it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from palazzo.sim.batch import TRUNCATED
from palazzo.sim.state import NOBODY

NAMES = (None, "collapse", "standstill", "masked-action", "truncated")
"""Each ending's word in `infos`, by the compiled game's number for it."""


class GameEnd(NamedTuple):
    kind: int
    winner: int = NOBODY
    toppled_by: int = NOBODY

    @property
    def is_truncation(self) -> bool:
        return self.kind == TRUNCATED

    def reward(self, seat: int) -> float:
        return 0.0 if self.is_truncation else 1.0 if seat == self.winner else -1.0

    def info(self) -> dict[str, Any]:
        return {"ending": NAMES[self.kind], "winner": self.winner, "toppled_by": self.toppled_by}


def all_rewards(
    terminated: NDArray[np.bool_], winners: NDArray[np.int64], players: int
) -> NDArray[np.float64]:
    """Every seat's reward in each of many games, indexed by game and then by seat."""
    rewards, ended = np.zeros((len(winners), players)), terminated.nonzero()[0]
    rewards[ended] = np.where(winners[ended, None] == np.arange(players), 1.0, -1.0)
    return rewards

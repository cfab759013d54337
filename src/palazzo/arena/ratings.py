"""Bradley-Terry ratings on the Elo scale. They depend only on how often each bot beat each other."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

AVERAGE = 1500.0
_ELO = 400 / math.log(10)  # points for one unit of log-odds
_PRIOR_SPREAD = 600 / _ELO  # weak, but it keeps a bot that wins or loses every game finite
_LONGEST_STEP = 1.0  # in log-odds; a longer one could overshoot
_MOST_STEPS = 200
_EXACT = 1e-6
_Z = NormalDist().inv_cdf(0.975)


class Rating(NamedTuple):
    points: float
    error: float
    """Half the width of the 95% interval."""

    @property
    def interval(self) -> tuple[float, float]:
        return self.points - self.error, self.points + self.error


def rate(wins: Sequence[Sequence[int]]) -> list[Rating]:
    """The most probable ratings, by Newton's method, given the wins of each row's bot over each column's."""
    if not wins:
        return []
    won = np.array(wins, dtype=float)
    decided, strengths = won + won.T, np.zeros(len(won))
    for _ in range(_MOST_STEPS):
        chances = 1 / (1 + np.exp(strengths - strengths[:, None]))
        slope = (won * chances.T - won.T * chances).sum(axis=1) - strengths / _PRIOR_SPREAD**2
        evidence = decided * chances * chances.T
        precision = np.diag(evidence.sum(axis=1) + 1 / _PRIOR_SPREAD**2) - evidence
        step = np.linalg.solve(precision, slope)
        if (longest := np.abs(step).max()) < _EXACT:
            break
        strengths += step * min(1, _LONGEST_STEP / longest)
    # Measured from a plain mean, one bot of which little is known would widen everybody's interval.
    from_average = np.eye(len(won)) - precision.diagonal() / precision.trace()
    variances = (from_average @ np.linalg.inv(precision) @ from_average.T).diagonal()
    points, errors = AVERAGE + _ELO * from_average @ strengths, _Z * _ELO * np.sqrt(variances)
    return list(map(Rating, points.tolist(), errors.tolist()))

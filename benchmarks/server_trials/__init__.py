"""The trials of benchmarks/server.py."""

from collections.abc import Sequence
from statistics import quantiles

Finding = tuple[str, bool]
"""The figures in words, and whether they meet the target."""


def p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]

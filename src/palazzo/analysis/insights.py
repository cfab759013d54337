"""What there is to say about each step of a record."""

from collections.abc import Iterator
from typing import NamedTuple

from palazzo.analysis.hindsight import better_move, chances_in
from palazzo.intents import Intent
from palazzo.position import Position
from palazzo.record.reader import Record
from palazzo.rules.terms import Rules
from palazzo.world.statics import margin

TURNING = 0.25
"""A step that changes somebody's chance by this much is a turning point."""


class Insight(NamedTuple):
    line: int
    margin_mm: float | None
    """After the step; after a collapse, of the last palace that stood. None without places."""
    chances: tuple[float, ...] | None
    """By seat, of winning; the rest is the chance that nobody does. None without places or opponents."""
    turning_point: bool
    better: Intent | None
    """A clearly better move than the one played."""


def analyse(record: Record) -> Iterator[Insight]:
    """One insight for each step, worked out when it is asked for. A record always gives the same ones."""
    is_contest = record.header.terms.rules is Rules.PALAZZO
    before: tuple[Position, tuple[float, ...]] | None = None
    for step in record.steps:
        margin_mm = margin(step.palace) if step.palace else None
        if step.palace is None or not is_contest:
            yield Insight(step.line, margin_mm, None, False, None)
            continue
        position = Position(step.game, step.palace)
        chances, is_turning, better = chances_in(position), False, None
        if before:
            is_turning = any(abs(now - was) >= TURNING for now, was in zip(chances, before[1], strict=True))
            better = better_move(before[0], step, chances)
        yield Insight(step.line, margin_mm, chances, is_turning, better)
        before = position, chances

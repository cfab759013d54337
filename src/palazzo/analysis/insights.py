"""The margin, the chances and the advice for each step of a record."""

from collections.abc import Iterator
from typing import NamedTuple

from palazzo.analysis.hindsight import better_move, chances_in
from palazzo.intents import Intent
from palazzo.position import Position
from palazzo.record.reader import Record, Step
from palazzo.rules.terms import Rules
from palazzo.world.statics import margin

TURNING = 0.25
"""A step that changes somebody's chance by this much is a turning point."""


class Insight(NamedTuple):
    line: int
    margin_mm: float | None
    """The margin after the step, or for a collapse the last standing palace's. None without places."""
    chances: tuple[float, ...] | None
    """Each seat's chance of winning; the rest is that of no winner. None without places or opponents."""
    turning_point: bool
    better: Intent | None
    """A clearly better move than the one played."""


def analyse(record: Record) -> Iterator[Insight]:
    """One insight for each step, worked out when it is asked for. A record always gives the same ones."""
    before: tuple[Step, Insight] | None = None
    for step in record.steps:
        before = step, insight_into(step, before)
        yield before[1]


def insight_into(step: Step, before: tuple[Step, Insight] | None) -> Insight:
    """The insight into one step, given the step before it with its insight."""
    margin_mm = margin(step.palace) if step.palace else None
    if step.palace is None or step.game.terms.rules is not Rules.PALAZZO:
        return Insight(step.line, margin_mm, None, False, None)
    chances = chances_in(Position(step.game, step.palace))
    earlier, known = before or (None, None)
    if not (earlier and earlier.palace and known and known.chances):
        return Insight(step.line, margin_mm, chances, False, None)
    is_turning = any(abs(now - was) >= TURNING for now, was in zip(chances, known.chances, strict=True))
    better = better_move(Position(earlier.game, earlier.palace), step, known.chances, chances)
    return Insight(step.line, margin_mm, chances, is_turning, better)

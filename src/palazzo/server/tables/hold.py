"""A column in somebody's hand."""

from dataclasses import dataclass

from palazzo.referee import Plan
from palazzo.world.palace import Place
from palazzo.world.physics.steering import Steering


@dataclass
class Hold:
    """It is never stored: after a restart the action begins again."""

    plan: Plan
    column: str
    load: float
    spots: list[Place]
    steering: Steering | None = None

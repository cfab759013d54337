"""The kinds of hand: how much each sways, and how much of a player's haste it lets through."""

from typing import NamedTuple

from palazzo.world.moves import HandKind


class Style(NamedTuple):
    """Lengths are in millimetres, and speeds in millimetres a second."""

    tremor: float
    """The root mean square of the sway at the base, along each axis."""
    sway: float
    """How much each floor adds to that."""
    drift: float
    """The share of the sway that moves the landing place."""
    drawing_speed: float
    """The fastest pull."""
    stray: float
    """Seconds. Multiplied by a pull's excess of speed, it gives how far the second hand drags the floor."""
    landing_speed: float
    """The fastest landing."""
    weight: float
    """Newtons with which the hand rests on a piece while its fingers open."""
    is_forgiving: bool
    """It slows down in a tight lane, and moves a floor to where the palace bears it."""

    @property
    def is_steady(self) -> bool:
        return not (self.tremor or self.sway)

    def sway_at(self, level: int) -> float:
        return self.tremor + self.sway * level


STYLES: dict[HandKind, Style] = {
    "guided": Style(0.0, 0.0, 0.0, 240, 0.0, 0.0, 0.0, is_forgiving=True),
    "gentle": Style(0.8, 0.6, 0.3, 300, 0.05, 80, 0.2, is_forgiving=True),
    "free": Style(1.5, 3.0, 1.0, 600, 0.35, 600, 1.5, is_forgiving=False),
}
_BOTS_DRIFT = 0.15  # the share of a bot's sway that moves the landing place; it corrects the rest


def bot_style(hand: float, sway: float) -> Style:
    """The free hand with a bot's own unsteadiness, or the guided one if it has none."""
    if not (hand or sway):
        return STYLES["guided"]
    return STYLES["free"]._replace(tremor=hand, sway=sway, drift=_BOTS_DRIFT)

"""What looks safe to a bot that does not search."""

from collections.abc import Iterable, Iterator

from palazzo.bots.bot import View
from palazzo.intents import DeclineFloor, Intent, Raise

_SPOTS_TRIED = 6


def safe_columns(view: View, columns: Iterable[str], caution: float) -> Iterator[str]:
    """The columns that look to leave `caution` millimetres of margin, and have a clear way out."""
    return (each for each in columns if view.margin_without(each) > caution and view.room(each) > 0)


def safe_raises(view: View, column: str, caution: float) -> Iterator[Raise]:
    """Those among a few random spots, all as high as there is room, that look safe."""
    spots = view.raises(column)
    highest = [spot for spot in spots if view.level(spot) == view.game.floors] or spots
    tried = view.rng.sample(highest, min(len(highest), _SPOTS_TRIED))
    return (spot for spot in tried if view.margin(spot) > caution)


def steadiest_floor(view: View) -> Intent:
    """Declining is lawful only when the floor would stand nowhere."""
    intents = view.intents()
    return DeclineFloor() if DeclineFloor() in intents else max(intents, key=view.margin)

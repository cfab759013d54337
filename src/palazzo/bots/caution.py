"""Rules of thumb that the bots share: what looks safe, and what to risk when all else would lose."""

from collections.abc import Iterable, Iterator

from palazzo.bots.bot import View, sight_of
from palazzo.intents import AskFloor, DeclineFloor, Intent, Raise
from palazzo.rules.outlook import next_master_builder
from palazzo.rules.terms import Rules
from palazzo.rules.turns import floor_can_follow
from palazzo.sim.habits import SPOTS_TRIED
from palazzo.world.statics import floor_fits


def safe_columns(view: View, columns: Iterable[str], caution: float) -> Iterator[str]:
    """The columns that look to leave `caution` millimetres of margin, and have a clear way out."""
    return (each for each in columns if view.margin_without(each) > caution and view.room(each) > 0)


def safe_raises(view: View, column: str, caution: float) -> Iterator[Raise]:
    """The raises that look safe, among a few random spots that are as high as there is room."""
    highest = _highest_raises(view, column)
    tried = view.rng.sample(highest, min(len(highest), SPOTS_TRIED))
    return (spot for spot in tried if view.margin(spot) > caution)


def ask_or_gamble(view: View) -> Intent:
    """With no good raise, ask for a floor; but if a standstill would lose, make the least bad raise."""
    game = view.game
    if game.terms.rules is Rules.TOGETHER or next_master_builder(game) == view.seat:
        return AskFloor()
    if floor_can_follow(game) and floor_fits(sight_of(view).position.palace):
        return AskFloor()
    for column in sorted(game.drawable(), key=view.margin_without, reverse=True):
        if spots := _highest_raises(view, column):
            return max(spots, key=view.margin)
    return AskFloor()


def _highest_raises(view: View, column: str) -> list[Raise]:
    spots = view.raises(column)
    return [spot for spot in spots if view.level(spot) == view.game.floors] or spots


def steadiest_floor(view: View) -> Intent:
    """Lay the floor where it looks steadiest, or decline it if it would stand nowhere."""
    intents = view.intents()
    return DeclineFloor() if DeclineFloor() in intents else max(intents, key=view.margin)

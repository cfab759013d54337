"""The few moves that are worth playing out."""

import math
import random
from collections.abc import Iterable, Iterator
from contextlib import suppress
from heapq import nlargest

from palazzo.bots.architect.options import Option, heuristic, rough_chance_to_stand
from palazzo.bots.sight import Sight
from palazzo.errors import UnlawfulError
from palazzo.intents import Accept, AskFloor, DeclineFloor, GiveUp, Intent, LayFloor, Raise
from palazzo.rules.game import Game
from palazzo.rules.outlook import next_master_builder
from palazzo.rules.phase import Phase
from palazzo.rules.turns import floor_can_follow
from palazzo.world.kit import floor_name
from palazzo.world.statics import floor_fits, open_spots

_SPOTS_TRIED, _LEDGES_TRIED, _SPOTS_KEPT = 8, 1, 2  # for each column
_RAISES_KEPT = 10
_FLOORS_TRIED, _FLOORS_KEPT = 200, 8
_FLOOR_SCATTER = 50.0  # mm


def shortlist(sight: Sight, seat: int, rng: random.Random) -> list[Option]:
    match sight.position.game.phase:
        case Phase.TURN:
            return [*_raises(sight, seat, rng), Option(sight, seat, AskFloor())]
        case Phase.QUESTION if not _is_doubtful(sight):
            return [Option(sight, seat, Accept())]
        case Phase.FLOOR if floor_fits(sight.position.palace):
            floors = [*sight.position.intents(), *_random_floors(sight, rng)]
            return nlargest(_FLOORS_KEPT, _options(sight, seat, floors), key=heuristic)
        case Phase.FLOOR:
            return [Option(sight, seat, DeclineFloor())]
    options = [option for option in _options(sight, seat, sight.position.intents()) if option.chance > 0]
    if _can_only_stall(sight.position.game, seat):
        return [option for option in options if not isinstance(option.intent, GiveUp)] or options
    return options


def _is_doubtful(sight: Sight) -> bool:
    game, margins = sight.position.game, sight.removal_margins()
    return any(margins[column] > 0 for column in game.movable(game.turn))


def _can_only_stall(game: Game, seat: int) -> bool:
    """Whether a seat is behind with no move left, and could only challenge and give up to drag a game out."""
    return not (game.movable(seat) or floor_can_follow(game) or next_master_builder(game) == seat)


def _options(sight: Sight, seat: int, intents: Iterable[Intent]) -> Iterator[Option]:
    for intent in intents:
        with suppress(UnlawfulError):
            yield Option(sight, seat, intent)


def _raises(sight: Sight, seat: int, rng: random.Random) -> list[Option]:
    palace, margins, kept = sight.position.palace, sight.removal_margins(), []
    for column in sight.position.game.drawable():
        if rough_chance_to_stand(sight, margins[column], palace.floors) > 0:
            spots = open_spots(palace, column)
            rng.shuffle(spots)
            tops = [spot for spot in spots if spot.level == palace.floors][:_SPOTS_TRIED]
            ledges = [spot for spot in spots if spot.level < palace.floors][:_LEDGES_TRIED]
            raises = (Raise(column, spot.x, spot.y) for spot in tops + ledges)
            kept += nlargest(_SPOTS_KEPT, _options(sight, seat, raises), key=heuristic)
    return nlargest(_RAISES_KEPT, kept, key=heuristic)


def _random_floors(sight: Sight, rng: random.Random) -> Iterator[LayFloor]:
    """Random places for the next floor, lawful or not. One off centre may rest on opponents alone."""
    palace = sight.position.palace
    below = palace[floor_name(palace.floors)]
    for _ in range(_FLOORS_TRIED):
        x, y = rng.gauss(below.x, _FLOOR_SCATTER), rng.gauss(below.y, _FLOOR_SCATTER)
        yield LayFloor(round(x), round(y), round(rng.uniform(0, math.tau), 2))

"""Which actions are lawful in a position, and the intent that each stands for."""

import math
from contextlib import suppress

import numpy as np

from palazzo import intents
from palazzo.env import actions
from palazzo.errors import UnlawfulError
from palazzo.position import Position
from palazzo.rules.columns import COLUMNS, INDEX_OF
from palazzo.rules.phase import Phase
from palazzo.world.bench import new_bench
from palazzo.world.compiled import Floats2, Floats3, kernel
from palazzo.world.floors import floor_at, floor_fits, floor_places
from palazzo.world.kit import BASE
from palazzo.world.moves import Lay, move_margin
from palazzo.world.palace import LEVEL, Palace, Place, X, Y
from palazzo.world.patches import top_level
from palazzo.world.spots import PATTERN, level_of_spot, pattern_spot

_ROOMY = 15.0  # mm of margin; a floor that has this much needs no better place

_WITHOUT_WOOD: dict[int, intents.Intent] = {
    actions.ASK: intents.AskFloor(),
    actions.ACCEPT: intents.Accept(),
    actions.CHALLENGE: intents.Challenge(),
    actions.GIVE_UP: intents.GiveUp(),
    actions.DECLINE: intents.DeclineFloor(),
}


class Menu:
    """The choice before whoever is to act, who may have a column `in_hand`."""

    def __init__(self, position: Position, in_hand: str | None = None) -> None:
        game, palace = position.game, position.palace
        self.position = position
        self.in_hand = in_hand
        self.mask = mask = np.zeros(actions.COUNT, np.int8)
        if in_hand:
            self._spots = _spots.run(*palace.arrays, INDEX_OF[in_hand])
            mask[actions.STAND.start : actions.STAND.stop] = ~np.isnan(self._spots[:, X])
            mask[actions.PUT_BACK] = True
            return
        for column in game.drawable():
            mask[actions.TAKE[INDEX_OF[column]]] = True
        for column in game.forfeitable():
            mask[actions.LEAVE_DEAD[INDEX_OF[column]]] = True
        mask[actions.ASK] = game.phase is Phase.TURN
        mask[actions.ACCEPT] = mask[actions.CHALLENGE] = game.phase is Phase.QUESTION
        mask[actions.GIVE_UP] = game.phase is Phase.CHALLENGE
        if game.phase is Phase.FLOOR:
            self._places, fits = _places_for_a_floor(palace)
            mask[actions.LAY[: len(self._places)]] = True
            mask[actions.DECLINE] = not fits

    def intent(self, action: int) -> intents.Intent | None:
        """What a lawful action sets out to do; None for the first half of a raise."""
        phase = self.position.game.phase
        if self.in_hand and action in actions.STAND:
            return intents.Raise(self.in_hand, *self._spots[action - actions.STAND.start].tolist())
        if self.in_hand:
            return intents.PutBack(self.in_hand)
        if action in actions.TAKE:
            if phase is Phase.FORFEIT:
                return intents.Forfeit(COLUMNS[action], drawn=True)
            return intents.Remove(COLUMNS[action]) if phase is Phase.CHALLENGE else None
        if action in actions.LEAVE_DEAD:
            return intents.Forfeit(COLUMNS[action - actions.LEAVE_DEAD.start], drawn=False)
        if action in actions.LAY:
            return intents.LayFloor(*self._places[action - actions.LAY.start][:3])
        return _WITHOUT_WOOD[action]


@kernel
def _spots(outlines: Floats3, traits: Floats2, rows: Floats2, column: int) -> Floats2:
    """By STAND action, its x and y; NaN if the column cannot stand there."""
    bench, top = new_bench(rows), top_level(rows)
    found = np.full(((len(rows) - BASE - 1) * len(PATTERN), 2), math.nan)
    for level in range(top, int(rows[column, LEVEL]), -1):
        for slot in range(len(PATTERN)):
            x, y = pattern_spot(outlines, traits, rows, column, level, slot, bench)
            if level_of_spot(outlines, traits, rows, column, x, y, bench) == level:
                action = (top - level) * len(PATTERN) + slot
                found[action, X], found[action, Y] = x, y
    return found


def _places_for_a_floor(palace: Palace) -> tuple[list[Place], bool]:
    """Lawful places, steadiest first, and whether any would stand.

    A search takes a hundred times as long as a step, so the middle of the top's columns is tried first.
    """
    columns = palace.rows[:BASE]
    x, y = columns[columns[:, LEVEL] == palace.floors][:, (X, Y)].mean(axis=0).tolist()
    margins = {}
    for turn in range(actions.FLOOR_PLACES):
        with suppress(UnlawfulError):
            place = floor_at(palace, x, y, math.tau * turn / actions.FLOOR_PLACES)
            margins[place] = move_margin(palace, Lay(place))
    if max(margins.values(), default=0.0) >= _ROOMY:
        return sorted(margins, key=lambda place: -margins[place]), True
    return [place for place, _ in floor_places(palace)[: actions.FLOOR_PLACES]], floor_fits(palace)

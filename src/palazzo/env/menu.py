"""Which actions are lawful in a position, and the intent that each stands for."""

import numpy as np

from palazzo import intents
from palazzo.env import actions
from palazzo.env.places import places_for_a_floor, spots_for
from palazzo.position import Position
from palazzo.rules.columns import COLUMNS, INDEX_OF
from palazzo.rules.phase import Phase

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
            self._spots = spots_for(palace, in_hand)
            mask[actions.STAND.start : actions.STAND.stop] = np.isfinite(self._spots[:, 0])
            mask[actions.PUT_BACK] = 1
            return
        for column in game.drawable():
            mask[actions.TAKE[INDEX_OF[column]]] = 1
        match game.phase:
            case Phase.TURN:
                mask[actions.ASK] = 1
            case Phase.QUESTION:
                mask[actions.ACCEPT] = mask[actions.CHALLENGE] = 1
            case Phase.CHALLENGE:
                mask[actions.GIVE_UP] = 1
            case Phase.FORFEIT:
                mask[[actions.LEAVE_DEAD[INDEX_OF[column]] for column in game.forfeitable()]] = 1
            case Phase.FLOOR:
                self._places, fits = places_for_a_floor(palace)
                mask[actions.LAY.start : actions.LAY.start + len(self._places)] = 1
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
            return intents.LayFloor(*self._places[action - actions.LAY.start])
        return _WITHOUT_WOOD[action]

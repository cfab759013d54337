"""Turns a ply of the compiled game into the library's intent."""

from palazzo import intents
from palazzo.rules.columns import COLUMNS
from palazzo.sim import rule_book as book
from palazzo.sim.game import Ply

_WITHOUT_WOOD: dict[int, intents.Intent] = {
    book.ASKED: intents.AskFloor(),
    book.ACCEPTED: intents.Accept(),
    book.CHALLENGED: intents.Challenge(),
    book.GAVE_UP: intents.GiveUp(),
    book.DECLINED: intents.DeclineFloor(),
}


def intent_of(ply: Ply) -> intents.Intent:
    match ply.event:
        case book.RAISED:
            return intents.Raise(COLUMNS[ply.column], float(ply.x), float(ply.y))
        case book.ABANDONED:
            return intents.PutBack(COLUMNS[ply.column])
        case book.REMOVED:
            return intents.Remove(COLUMNS[ply.column])
        case book.FORFEITED_DRAWN | book.FORFEITED_DEAD:
            return intents.Forfeit(COLUMNS[ply.column], drawn=ply.event == book.FORFEITED_DRAWN)
        case book.LAID:
            return intents.LayFloor(float(ply.x), float(ply.y), float(ply.yaw))
    return _WITHOUT_WOOD[ply.event]

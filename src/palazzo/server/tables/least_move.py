"""The least that a player can do in each phase, which is what a clock that runs out does for them."""

from palazzo import intents
from palazzo.rules.columns import POINTS_OF
from palazzo.rules.phase import Phase
from palazzo.server.tables.hold import Hold
from palazzo.server.tables.saved import Saved


def least_move(saved: Saved, hold: Hold | None) -> intents.Intent:
    held = hold.column if hold else None
    match saved.game.phase:
        case Phase.QUESTION:
            return intents.Accept()
        case Phase.CHALLENGE:
            return intents.GiveUp()
        case Phase.FORFEIT:
            cheapest = min(saved.game.forfeitable(), key=POINTS_OF.__getitem__)
            return intents.Forfeit(held or cheapest, drawn=False)
        case Phase.FLOOR if saved.may_decline:
            return intents.DeclineFloor()
        case Phase.FLOOR:
            return intents.LayFloor(*saved.floor_places[0][:3])
    return intents.PutBack(held) if held else intents.AskFloor()

"""What happens in each phase when the turn clock runs out."""

from palazzo import intents
from palazzo.rules.columns import POINTS_OF
from palazzo.rules.phase import Phase
from palazzo.server.tables.table import Table


def intent_on_timeout(table: Table) -> intents.Intent:
    """The least that a player can do. In the set-up by hand, the quick one is taken instead."""
    game, held = table.game, table.hold.column if table.hold else None
    match game.phase:
        case Phase.QUESTION:
            return intents.Accept()
        case Phase.CHALLENGE:
            return intents.GiveUp()
        case Phase.FORFEIT:
            return intents.Forfeit(held or min(game.forfeitable(), key=POINTS_OF.__getitem__), drawn=False)
        case Phase.FLOOR:
            return (
                intents.DeclineFloor() if table.may_decline else intents.LayFloor(*table.floor_places[0][:3])
            )
    return intents.PutBack(held) if held else intents.AskFloor()

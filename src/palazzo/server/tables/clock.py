"""What happens in each phase when the turn clock runs out."""

from palazzo import intents
from palazzo.rules.columns import POINTS_OF
from palazzo.rules.phase import Phase
from palazzo.server.tables.drafting import set_up
from palazzo.server.tables.play import play
from palazzo.server.tables.saved import Saved
from palazzo.server.tables.table import Table
from palazzo.server.wire.commands import QuickSetUp


async def time_out(table: Table, seat: int) -> None:
    saved = table.saved
    if saved.draft:
        await set_up(table, QuickSetUp(type="quick-set-up", seat=seat))
    else:
        await play(table, saved.at, seat, _least_intent(saved, table.hold.column if table.hold else None))


def _least_intent(saved: Saved, held: str | None) -> intents.Intent:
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

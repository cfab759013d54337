"""The set-up by hand at a table: what each order makes of the draft, and which one a bot gives."""

import random

from palazzo.errors import Reason, UnlawfulError
from palazzo.position import Position
from palazzo.record.reader import Cause, Step
from palazzo.referee import Plan
from palazzo.rules.events import SetUp
from palazzo.table.scenarios.scenario import quick_opening
from palazzo.table.snapshot import Snapshot
from palazzo.table.stored import StoredDraft, TableInfo
from palazzo.table.wire import commands
from palazzo.world.moves import Lay
from palazzo.world.statics import move_margin

_STEADY_ENOUGH = 15.0  # mm, for a bot to agree to floor 1
_MOST_PROPOSALS = 20  # after which the table cannot agree, and falls back on the quick set-up (rule 2.3)


def after(snapshot: Snapshot, order: commands.SetUpCommand, rng: random.Random) -> StoredDraft | Plan | Step:
    """A new draft, the plan to lay floor 1 once all agree, or the event of a quick set-up."""
    if (draft := snapshot.draft) is None:
        raise UnlawfulError(Reason.WRONG_MOMENT, "the palace is set up already")
    match order:
        case commands.QuickSetUp():
            return quick_opening(draft.terms, rng)[0]
        case commands.Stand(seat=seat, column=column, x=x, y=y):
            draft = draft.stand(seat, column, x, y)
        case commands.StandTheRest(seat=seat):
            draft = draft.stand_the_rest(seat, rng)
        case commands.Propose(seat=seat, x=x, y=y, yaw=yaw):
            draft = draft.propose(seat, x, y, yaw)
        case commands.Agree(seat=seat, proposal=number):
            draft = draft.agree(seat, number)
    if draft.proposal and draft.is_agreed:  # which is stored only with the floor, so a restart asks again
        return Plan(Position(snapshot.game, draft.palace), order.seat, SetUp(), Lay(draft.proposal.place))
    return StoredDraft(places=draft.palace.places(), proposal=draft.proposal, proposals=draft.proposals)


def credited(step: Step, seat: int) -> Step:
    """The step, marked with the seat if it is a set-up that a stand-in completed for that seat."""
    is_stand_ins = isinstance(step.event, SetUp) and step.cause is Cause.STAND_IN
    return step._replace(played_for=seat) if is_stand_ins else step


def without_proposal(info: TableInfo) -> TableInfo:
    """The table with its proposal for floor 1 withdrawn, since that floor did not stand."""
    return info.but(draft=info.draft and info.draft.but(proposal=None))


def order_of_bot(snapshot: Snapshot, seat: int) -> commands.SetUpCommand:
    draft = snapshot.draft
    assert draft is not None
    if not draft.is_ready_for_floor and snapshot.base_spots:
        return commands.StandTheRest(type="stand-the-rest", seat=seat)
    if not snapshot.floor_places or snapshot.may_decline or draft.proposals >= _MOST_PROPOSALS:
        return commands.QuickSetUp(type="quick-set-up", seat=seat)
    best = snapshot.floor_places[0]
    enough = min(_STEADY_ENOUGH, move_margin(draft.palace, Lay(best)) - 1)
    if draft.proposal and move_margin(draft.palace, Lay(draft.proposal.place)) >= enough:
        return commands.Agree(type="agree", seat=seat, proposal=draft.proposals)
    return commands.Propose(type="propose", seat=seat, x=best.x, y=best.y, yaw=best.yaw)

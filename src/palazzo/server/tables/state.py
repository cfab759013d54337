"""A table as the message that shows it."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from palazzo.server.wire.messages import DraftView, HoldView, SeatView, State
from palazzo.server.wire.views import GameView, PlaceView, places_view
from palazzo.setting_up import Draft

if TYPE_CHECKING:
    from palazzo.server.tables.table import Hold, Table


def state_of(table: Table) -> State:
    """The state as a spectator gets it."""
    card, draft, hold = table.card, table.draft, table.hold
    spots = hold.spots if hold else []
    if draft and not draft.is_ready_for_floor:
        waiting = (column for column in draft.terms.columns if column not in draft.palace)
        spots = draft.open_spots(max(waiting, key=draft.palace.kit.radius))
    return State(
        at=table.at,
        kind=card.kind,
        game=GameView.of(table.game),
        places=places_view(table.palace),
        poses=table.poses,
        recent=list(table.recent),
        seats=[
            SeatView(
                bot=seat.bot, taken=not seat.is_free, present=table.is_present(number), stand_in=seat.stand_in
            )
            for number, seat in enumerate(card.seats)
        ],
        mine=[],
        spectators=sum(not table.seats_of(watcher) for watcher in table.watchers),
        draft=_draft_view(draft) if draft else None,
        hold=_hold_view(hold) if hold else None,
        moving=table.moving,
        spots=[PlaceView.of(spot) for spot in spots],
        floor_places=[PlaceView.of(place) for place in table.floor_places],
        may_decline=table.may_decline,
        clock_ms=None
        if table.deadline is None
        else max(0, round(1000 * (table.deadline - time.monotonic()))),
        daily=card.daily,
        score_to_beat=card.score_to_beat,
        rematch=card.rematch,
    )


def _hold_view(hold: Hold) -> HoldView:
    stage = hold.steering.stage if hold.steering else None
    return HoldView(seat=hold.plan.seat, column=hold.column, load=round(hold.load, 3), stage=stage)


def _draft_view(draft: Draft) -> DraftView:
    return DraftView(
        to_act=draft.to_act(),
        unplaced=[draft.unplaced(seat) for seat in range(len(draft.terms.players))],
        proposal=PlaceView.of(draft.proposal.place) if draft.proposal else None,
        number=draft.proposals,
        agreed=list(draft.proposal.agreed) if draft.proposal else [],
    )

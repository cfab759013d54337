"""A table as the message that shows it."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from palazzo.server.tables.hold import Hold
from palazzo.server.tables.least_move import least_move
from palazzo.server.wire.intents import to_wire
from palazzo.server.wire.messages import ClockView, DraftView, HoldView, SeatView, State
from palazzo.server.wire.views import GameView, PlaceView, places_view
from palazzo.setting_up import Draft

if TYPE_CHECKING:
    from palazzo.server.tables.table import Table


def state_of(table: Table) -> State:
    """The state as a spectator gets it."""
    saved, card, hold = table.saved, table.saved.card, table.hold
    return State(
        at=saved.at,
        kind=card.kind,
        game=GameView.of(saved.game),
        places=places_view(saved.palace),
        poses=saved.rubble or table.poses,
        recent=list(saved.recent),
        timed_out=[event.line for event in saved.recent if event.line in card.timed_out],
        seats=[
            SeatView(
                bot=seat.bot, taken=not seat.is_free, present=table.is_present(number), stand_in=seat.stand_in
            )
            for number, seat in enumerate(card.seats)
        ],
        mine=[],
        spectators=sum(not table.seats_of(watcher) for watcher in table.watchers),
        draft=_draft_view(saved.draft) if saved.draft else None,
        hold=_hold_view(hold) if hold else None,
        moving=table.moving,
        spots=[PlaceView.of(spot) for spot in (hold.spots if hold else saved.base_spots)],
        floor_places=[PlaceView.of(place) for place in saved.floor_places],
        may_decline=saved.may_decline,
        clock=None if table.deadline is None else _clock_view(table, table.deadline),
        daily=card.daily,
        score_to_beat=card.score_to_beat,
        rematch=card.rematch,
    )


def _clock_view(table: Table, deadline: float) -> ClockView:
    result = "set-up" if table.saved.draft else to_wire(least_move(table.saved, table.hold)).kind
    assert result not in ("raise", "challenge", "remove")
    return ClockView(left_ms=max(0, round(1000 * (deadline - time.monotonic()))), result=result)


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

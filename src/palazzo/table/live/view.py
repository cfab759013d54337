"""Builds the `state` message, which shows a whole table to a page."""

from palazzo.setting_up import Draft
from palazzo.table.live.animation import Animation
from palazzo.table.live.clock import Clock
from palazzo.table.live.faces import Faces
from palazzo.table.live.hold import Hold
from palazzo.table.live.seats import Seats
from palazzo.table.snapshot import Snapshot
from palazzo.table.wire.messages import DraftView, StateView
from palazzo.table.wire.views import GameView, PlaceView, places_view
from palazzo.world.palace import Palace


def state_view(
    snapshot: Snapshot,
    seats: Seats,
    faces: Faces,
    clock: Clock,
    hold: Hold | None,
    moving: bool,
    animation: Animation | None,
    attempt: int,
) -> StateView:
    """The `state` message for a spectator. A player's also lists their own seats."""
    info = snapshot.info
    return StateView(
        at=snapshot.at,
        attempt=attempt,
        scenario=info.scenario,
        coach=info.settings.coach,
        game=GameView.of(snapshot.game, info.bots, faces.of(info.seats)),
        required_hand=info.settings.hand,
        places=places_view(snapshot.palace),
        poses=animation.poses if animation else snapshot.rubble,
        feel=animation.feel if animation else None,
        recent=[event.named(snapshot.header) for event in snapshot.recent],
        seats=seats.views(info.hand_of),
        mine=[],
        reclaimable=[],
        spectators=seats.spectators,
        draft=snapshot.draft and _draft_view(snapshot.draft),
        hold=hold.view(animation.stage, is_falling=animation.is_falling) if hold and animation else None,
        moving=moving,
        spots=[PlaceView.of(spot) for spot in (hold.spots if hold else snapshot.base_spots)],
        floor_places=[PlaceView.of(place) for place in snapshot.floor_places],
        may_decline=snapshot.may_decline,
        clock=clock.view(snapshot) if seats.people_among(snapshot.to_act) else None,
        height=round(_height(snapshot.palace)),
        solved=snapshot.solved,
        score_to_beat=info.score_to_beat,
        rematch=info.rematch,
    )


def _height(palace: Palace) -> float:
    kit, places = palace.kit, palace.places().items()
    return max(
        (kit.centre_height(piece, at.level) + kit.height(piece) / 2 for piece, at in places), default=0
    )


def _draft_view(draft: Draft) -> DraftView:
    return DraftView(
        to_act=draft.to_act(),
        unplaced=[draft.unplaced(seat) for seat in range(len(draft.terms.players))],
        proposal=PlaceView.of(draft.proposal.place) if draft.proposal else None,
        number=draft.proposals,
        agreed=list(draft.proposal.agreed) if draft.proposal else [],
    )

"""What the statics can tell a player: previews of a place, safe columns, and why a palace fell."""

from palazzo.errors import Reason, UnlawfulError
from palazzo.table.snapshot import Snapshot
from palazzo.table.wire.commands import Aim
from palazzo.table.wire.messages import Advice, Ghost, Safety
from palazzo.table.wire.views import BalanceView, PlaceView
from palazzo.world.moves import Draw, Lay, Move, stages
from palazzo.world.palace import Palace, Place
from palazzo.world.statics import balances, floor_at, move_margin, spot_at, spot_near, supports, way_out

_SAFE = 6.0  # mm of margin, above which the engine all but always agrees with the statics


def ghost(snapshot: Snapshot, aim: Aim) -> Ghost | None:
    """A preview of where an aimed piece would come down; None if the seat has no such piece to place."""
    palace, draft, hold = snapshot.palace, snapshot.draft, snapshot.info.hold
    if aim.level > palace.floors + 1 or not (draft or aim.seat in snapshot.to_act):
        return None
    if aim.column is None:
        return _floor_ghost(palace, aim) if snapshot.awaits_a_floor else None
    placeable = draft.terms.columns_of[aim.seat] if draft else (hold.column,) if hold else ()
    return _column_ghost(palace, aim, aim.column) if aim.column in placeable else None


def advice(snapshot: Snapshot, spots: tuple[Place, ...]) -> Advice:
    """How safe each column is to draw and each spot is for the one in hand; or why the palace fell."""
    at, palace, held = snapshot.at, snapshot.palace, snapshot.info.hold and snapshot.info.hold.column
    if snapshot.fatal_move:
        return _why_it_fell(at, palace, snapshot.fatal_move)
    return Advice(
        at=at,
        columns={column: _column_safety(palace, column) for column in snapshot.game.drawable()},
        spots=[_safety(palace, Draw(held, spot)) for spot in spots] if held else [],
        balances=[BalanceView.of(each) for each in balances(palace.without(held) if held else palace)],
    )


def _column_ghost(palace: Palace, aim: Aim, column: str) -> Ghost:
    """The preview of a column, which is moved to the nearest lawful spot if one is near."""
    spot, reason = spot_near(palace, column, aim.x, aim.y, aim.level), None
    if spot is None:
        reason = Reason.OFF_THE_FLOOR
        try:
            spot_at(palace, column, aim.x, aim.y)
        except UnlawfulError as error:
            reason = error.reason
    elif column in palace and palace.floors and spot.level <= palace[column].level:
        reason = Reason.NOT_HIGHER
    place = PlaceView.of(spot or Place(aim.x, aim.y, 0.0, aim.level))
    safety = _safety(palace, Draw(column, spot)) if palace.floors and not reason else None
    return Ghost(seat=aim.seat, number=aim.number, piece=column, place=place, reason=reason, safety=safety)


def _floor_ghost(palace: Palace, aim: Aim) -> Ghost:
    place, reason = Place(aim.x, aim.y, aim.yaw, palace.floors + 1), None
    try:
        place = floor_at(palace, aim.x, aim.y, aim.yaw)
    except UnlawfulError as error:
        reason = error.reason
    (laid,) = stages(palace, Lay(place))
    return Ghost(
        seat=aim.seat,
        number=aim.number,
        piece=palace.next_floor,
        place=PlaceView.of(place),
        reason=reason,
        supports=tuple(supports(laid, place.level)),
        safety=_safety(palace, Lay(place)),
        balance=BalanceView.of(balances(laid)[-1]),
    )


def _why_it_fell(at: int, palace: Palace, tried: Move) -> Advice:
    lost = [each for stage in stages(palace, tried) for each in reversed(balances(stage)) if not each.holds]
    drawn: dict[str, Safety] = {tried.column: "fatal"} if isinstance(tried, Draw) else {}
    return Advice(at=at, columns=drawn, spots=[], balances=[BalanceView.of(each) for each in lost[:1]])


def _column_safety(palace: Palace, column: str) -> Safety:
    safety = _safety(palace, Draw(column))
    return "risky" if safety == "safe" and way_out(palace, column).clearance < 0 else safety


def _safety(palace: Palace, move: Move) -> Safety:
    left = move_margin(palace, move)
    return "safe" if left > _SAFE else "risky" if left > 0 else "fatal"

"""A piece in somebody's hand, and what may still be done with it."""

import dataclasses
import random
from dataclasses import dataclass
from typing import Self

from palazzo import referee
from palazzo.record.reader import Cause
from palazzo.referee import Plan
from palazzo.rules.events import Raised
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.snapshot import Snapshot
from palazzo.table.wire import commands
from palazzo.table.wire.messages import HoldView
from palazzo.world.motion import Stage
from palazzo.world.moves import Draw, HandKind, Lay
from palazzo.world.palace import Place
from palazzo.world.physics.handling import Handling
from palazzo.world.physics.orders import Errand, Sight
from palazzo.world.physics.styles import STYLES, Style
from palazzo.world.physics.world import on_an_errand
from palazzo.world.statics import load, open_spots


@dataclass(frozen=True)
class Hold:
    plan: Plan
    action: Handling
    hand: HandKind | None
    """The kind of hand that a person holds the piece with; None for a bot and for the clock."""
    load: float = 0.0
    spots: tuple[Place, ...] = ()

    @classmethod
    def due(cls, snapshot: Snapshot, rng: random.Random) -> Self | None:
        """The hold that a stored table calls for, if any: a column that was taken, or a person's floor."""
        position, palace = snapshot.position, snapshot.position.palace
        offered = snapshot.info.scenario.offered_places()
        if stored := snapshot.info.hold:
            plan, column = referee.plan_draw(position, stored.seat, stored.column), stored.column
            raises = isinstance(plan.success, Raised)
            action = Handling(palace, Draw(column), raises, STYLES[stored.hand], rng)
            spots = (offered or open_spots(palace, column)) if raises else ()
            return cls(plan, action, stored.hand, load(palace, column), tuple(spots))
        if snapshot.draft or not snapshot.awaits_a_floor:
            return None
        (seat,) = snapshot.to_act
        if (hand := snapshot.info.hand_of(seat)) is None:
            return None
        move = Lay(next(iter(snapshot.floor_places), Place(0.0, 0.0, 0.0, palace.floors + 1)))
        action = Handling(palace, move, False, STYLES[hand], rng, offered)
        return cls(referee.plan_lay(position, seat), action, hand)

    @classmethod
    def on_an_errand(cls, plan: Plan, style: Style, hand: HandKind | None, rng: random.Random) -> Self:
        """A hand that carries out a whole plan by itself."""
        assert plan.move is not None
        palace = plan.position.palace
        borne = load(palace, plan.move.column) if isinstance(plan.move, Draw) else 0.0
        return cls(plan, on_an_errand(palace, plan.move, style, rng), hand, borne)

    def view(self, stage: Stage, *, is_falling: bool) -> HoldView:
        return HoldView(
            seat=self.plan.seat,
            piece=self.action.piece,
            hand=self.hand,
            load=round(self.load, 3),
            stage=stage,
            is_falling=is_falling,
        )

    def obey(self, order: commands.HandCommand) -> None:
        orders = self.action.orders
        match order:
            case commands.Steer(pull=pull, seconds=seconds, sight=sight, yaw=yaw):
                seen = Sight(sight.eye.as_tuple(), sight.toward.as_tuple()) if sight else None
                orders.steer(pull.as_tuple(), seconds, seen, yaw)
            case commands.HoldStill():
                orders.hold_still()
            case commands.LetGo():
                orders.let_go()
            case commands.HoldBreath():
                orders.hold_breath()

    def finish(self, plan: Plan, cause: Cause) -> Self:
        """Give the hand its last order: to put the piece back, or to carry out a plan by itself."""
        action, move = self.action, plan.move
        is_same_piece = action.piece == (move.column if isinstance(move, Draw) else action.palace.next_floor)
        is_column = action.palace.kit.is_column(action.piece)
        if is_column and not (is_same_piece if move else plan.success == self.plan.abandoned):
            raise RefusedError(Refusal.HAND_BUSY, f"{action.piece} is in hand: draw it out or abandon it")
        # A stand-in waits for rest, so that it can neither stop the player's fall nor be charged with it.
        if action.stage is Stage.SETTLING or (cause is Cause.STAND_IN and not action.is_waiting):
            raise RefusedError(Refusal.HAND_BUSY, "the palace must first come to rest")
        if move is None:
            action.orders.abandon()
            return dataclasses.replace(self, plan=self.plan._replace(abandoned=plan.success))
        place = move.place if isinstance(move, Lay) else move.spot
        action.orders.send_on(Errand(place, is_sure=cause is Cause.CLOCK))
        return dataclasses.replace(self, plan=plan, hand=self.hand if cause is Cause.PLAYER else None)

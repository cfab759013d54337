"""Turns at a table: taking hold, steering, and playing an intent."""

import asyncio
import random

from palazzo import intents, referee
from palazzo.record.writer import new_step
from palazzo.referee import Plan
from palazzo.rules.events import Raised
from palazzo.server import metrics
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.tables.live import in_engine, show
from palazzo.server.tables.table import Hold, Table
from palazzo.server.wire.commands import HandKind
from palazzo.server.wire.messages import Notice
from palazzo.world.balance import load
from palazzo.world.moves import BlowUpError, Draw, Result, Verdict
from palazzo.world.physics.action import Action
from palazzo.world.physics.steering import FULL_SPEED, GENTLE_SPEED, Stage, Steering
from palazzo.world.physics.world import guided
from palazzo.world.spots import open_spots


async def take_hold(table: Table, at: int, seat: int, column: str, hand: HandKind) -> None:
    async with table.lock:
        _check_fresh(table, at)
        if table.hold:
            raise RefusedError(Refusal.HAND_BUSY, f"{table.hold.column} is in hand already")
        plan = referee.plan_draw(table.position, seat, column)
        table.hold = hold = await in_engine(lambda: _new_hold(table, plan, column, hand))
        table.publish()
        if hold.steering:
            table.start(_carry_out(table, hold.steering, plan))


async def play(table: Table, at: int, seat: int, intent: intents.Intent, tremor: float = 0.0) -> None:
    async with table.lock:
        _check_fresh(table, at)
        plan = await in_engine(lambda: referee.plan(table.position, seat, intent))
        hold, palace = table.hold, table.palace
        if hold and plan.success != hold.plan.abandoned and not _draws(plan, hold.column):
            raise RefusedError(Refusal.HAND_BUSY, f"{hold.column} is in hand: draw it out or abandon it")
        if hold and hold.steering:
            _order(hold, hold.steering, plan)
            table.moving = True
            table.steered.set()
        elif move := plan.move:
            action = await in_engine(lambda: guided(palace, move, tremor, random.Random()))
            if isinstance(move, Draw):
                table.hold = Hold(plan, move.column, load(palace, move.column), [])
            table.moving = True
            table.start(_carry_out(table, action, plan))
        else:
            result = Result(Verdict.STOOD, palace)
            await table.commit(table.card, new_step(table.line + 1, table.game, plan.success, None, result))
            return
        table.publish()


def steer(table: Table, seats: list[int], target: tuple[float, float] | None) -> None:
    """Move the steered column toward a target, or with none hold it still. Late orders are let pass."""
    if (hold := table.hold) and hold.steering and hold.plan.seat in seats:
        if target:
            hold.steering.steer(*target)
        else:
            hold.steering.hold_still()
        table.steered.set()


def _check_fresh(table: Table, at: int) -> None:
    if at != table.at:
        raise RefusedError(Refusal.STALE, f"this answers line {at}, and the table is at line {table.at}")
    if table.moving:
        raise RefusedError(Refusal.HAND_BUSY, "an action is under way")


def _new_hold(table: Table, plan: Plan, column: str, hand: HandKind) -> Hold:
    palace, raising = table.palace, isinstance(plan.success, Raised)
    hold = Hold(plan, column, load(palace, column), open_spots(palace, column) if raising else [])
    if hand != "guided":
        hold.steering = Steering(palace, column, GENTLE_SPEED if hand == "gentle" else FULL_SPEED, raising)
    return hold


def _draws(plan: Plan, column: str) -> bool:
    return isinstance(plan.move, Draw) and plan.move.column == column


def _order(hold: Hold, steering: Steering, plan: Plan) -> None:
    if plan.move is None and steering.stage is not Stage.SETTLING:
        steering.abandoned = True
    elif isinstance(plan.move, Draw) and steering.stage is Stage.OUT:
        hold.plan, steering.spot = plan, plan.move.spot
    else:
        raise RefusedError(Refusal.HAND_BUSY, f"{hold.column} must first be out, and the palace at rest")


async def _carry_out(table: Table, action: Action, plan: Plan) -> None:
    try:
        if result := await show(table, action):
            async with table.lock:
                await _conclude(table, action, table.hold.plan if table.hold else plan, result)
    except BlowUpError:
        metrics.BLOW_UPS.inc()
        table.broadcast(Notice(notice="blow-up"))
        start_again(table)
    except RefusedError as error:
        table.report(error)
        start_again(table)


async def _conclude(table: Table, action: Action, plan: Plan, result: Result) -> None:
    if (event := plan.event(result.verdict)) is None:
        table.broadcast(Notice(notice="floor-again"))
        start_again(table)
        return
    if isinstance(action, Steering) and action.abandoned and result.verdict is Verdict.FUMBLE:
        result = result._replace(verdict=Verdict.STOOD)  # put back on purpose, which is no fumble
    step = await asyncio.to_thread(new_step, table.line + 1, table.game, event, plan.move, result)
    await table.commit(table.card, step)


def start_again(table: Table) -> None:
    """Void the action under way, with no penalty."""
    table.end_action()
    table.deadline = None
    table.publish()

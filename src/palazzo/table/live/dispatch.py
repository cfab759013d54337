"""Hands each message from a page to the table, or to the coach."""

from typing import assert_never

from palazzo.table.host import Work
from palazzo.table.live import coach
from palazzo.table.live.audience import Watcher
from palazzo.table.live.table import Moving, OpenRematch, Table
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.wire import commands
from palazzo.table.wire.messages import Pong


async def obey(table: Table, page: Watcher, command: commands.Command, open_rematch: OpenRematch) -> None:
    """Carry out a page's message. If it raises `RefusedError` or `UnlawfulError`, nothing has changed."""
    match command:
        case commands.Hello():
            raise RefusedError(Refusal.MALFORMED, "hello comes once, as the first message")
        case commands.Ping():
            page.send(Pong())
        case commands.TakeHold():
            await table.take_hold(page, command.at, command.seat, command.column)
        case commands.Steer() | commands.HoldStill() | commands.LetGo() | commands.HoldBreath():
            table.steer(page, command)
        case commands.Play():
            await table.play(page, command.at, command.seat, command.intent.to_intent())
        case commands.Aim():
            await _aim(table, page, command)
        case commands.AskAdvice():
            await _advise(table, page)
        case (
            commands.Stand()
            | commands.StandTheRest()
            | commands.Propose()
            | commands.Agree()
            | commands.QuickSetUp()
        ):
            await table.set_up(page, command)
        case commands.Sit():
            await table.sit(page, command.seat, command.name, command.token)
        case commands.Leave():
            await table.leave(page, command.seat)
        case commands.ChooseHand():
            await table.choose_hand(page, command.seat, command.hand)
        case commands.ChooseFace():
            table.choose_face(page, command.seat, command.face)
        case commands.React():
            table.react(page, command.seat, command.reaction)
        case commands.Hurry():
            table.hurry(page, command.at)
        case commands.CallStandIn():
            await table.call_stand_in(page, command.seat)
        case commands.OfferSeat():
            await table.offer_seat(page, command.seat)
        case commands.Rematch():
            await table.rematch(page, open_rematch)
        case _:
            assert_never(command)


async def _aim(table: Table, page: Watcher, aim: commands.Aim) -> None:
    """Show everyone where a piece hovers, and a coached player how safe that is. A late aim is ignored."""
    table.seats.check_owner(page, aim.seat)
    if isinstance(table.state, Moving):
        return
    snapshot = table.snapshot
    ghost = await table.host.workers.run(Work.COACHING, coach.ghost, snapshot, aim)
    if ghost and table.snapshot.at == snapshot.at and not isinstance(table.state, Moving):
        plain = ghost.model_copy(update={"safety": None, "balance": None}).model_dump_json()
        for watcher in table.audience:
            is_coached = snapshot.info.seats[aim.seat].coached and aim.seat in table.seats.of(watcher)
            watcher.send(ghost if is_coached else plain)


async def _advise(table: Table, page: Watcher) -> None:
    """Send the coach's advice to a player who is to act, or to anyone once the game is over."""
    if table.snapshot.game.outcome or await table.call_coach(page):
        spots = table.hold.spots if table.hold else ()
        page.send(await table.host.workers.run(Work.COACHING, coach.advice, table.snapshot, spots))

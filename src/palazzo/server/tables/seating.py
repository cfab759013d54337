"""Who sits where: arriving, sitting down, leaving, and the bot that stands in."""

import dataclasses

from palazzo.errors import Reason, UnlawfulError
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.settings import MOST_WATCHERS
from palazzo.server.storage.card import hashed, new_token
from palazzo.server.tables.play import start_again, steer
from palazzo.server.tables.table import Table
from palazzo.server.tables.watcher import Watcher
from palazzo.server.wire.messages import Seated


def arrive(table: Table, watcher: Watcher) -> None:
    if len(table.watchers) >= MOST_WATCHERS:
        raise RefusedError(Refusal.SERVER_FULL, f"a table takes at most {MOST_WATCHERS} open pages")
    table.watchers.add(watcher)
    table.publish()


async def reclaim(table: Table, watcher: Watcher) -> None:
    """A player who is back takes over from the stand-in."""
    async with table.lock:
        card = table.card
        for seat in table.seats_of(watcher):
            card = card.with_seat(seat, stand_in=False)
        if card != table.card:
            await table.commit(card)


def depart(table: Table, watcher: Watcher) -> None:
    steer(table, table.seats_of(watcher), None)
    table.watchers.discard(watcher)
    if not table.closed:
        table.publish()


def check_owner(table: Table, watcher: Watcher, seat: int) -> None:
    if seat not in table.seats_of(watcher):
        raise RefusedError(Refusal.NOT_YOUR_SEAT, f"seat {seat} is not yours")


def check_seated(table: Table, watcher: Watcher) -> None:
    if not table.seats_of(watcher):
        raise RefusedError(Refusal.NOT_YOUR_SEAT, "only a player at the table may do that")


async def sit(table: Table, watcher: Watcher, seat: int, name: str) -> None:
    async with table.lock:
        if table.game.outcome:
            raise UnlawfulError(Reason.GAME_OVER, "the game is over")
        if seat >= len(table.card.seats) or not table.card.seats[seat].is_free:
            raise RefusedError(Refusal.SEAT_TAKEN, f"seat {seat} is not free")
        if not table.seats_of(watcher):
            # Sent first: should the connection drop, a seat is never stored whose token nobody has.
            token = new_token()
            watcher.token_hash = hashed(token)
            watcher.send(Seated(token=token))
        terms = table.header.terms
        players = [*terms.players]
        players[seat] = dataclasses.replace(players[seat], name=name)
        header = table.header._replace(terms=dataclasses.replace(terms, players=tuple(players)))
        await table.commit(
            table.card.with_seat(seat, token_hash=watcher.token_hash, stand_in=False), header=header
        )


async def leave(table: Table, watcher: Watcher, seat: int) -> None:
    async with table.lock:
        check_owner(table, watcher, seat)
        await table.commit(table.card.with_seat(seat, token_hash=None))
        _empty_the_hand(table, seat)


async def call_stand_in(table: Table, watcher: Watcher, seat: int) -> None:
    async with table.lock:
        check_seated(table, watcher)
        if seat >= len(table.card.seats) or table.card.seats[seat].is_automatic or table.is_present(seat):
            raise RefusedError(Refusal.SEAT_TAKEN, f"somebody is playing seat {seat}")
        await table.commit(table.card.with_seat(seat, stand_in=True))
        _empty_the_hand(table, seat)


def _empty_the_hand(table: Table, seat: int) -> None:
    hold = table.hold
    if (
        hold
        and hold.plan.seat == seat
        and not table.moving
        and (not hold.steering or hold.steering.is_waiting)
    ):
        start_again(table)

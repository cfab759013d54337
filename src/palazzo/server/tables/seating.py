"""Who sits where: arriving, sitting down, leaving, and the bot that stands in."""

import dataclasses
from itertools import chain, count

from palazzo.errors import Reason, UnlawfulError
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.settings import LONGEST_NAME, MOST_WATCHERS
from palazzo.server.storage.card import hashed, new_token
from palazzo.server.tables.play import empty_a_deserted_hand, steer
from palazzo.server.tables.table import Table
from palazzo.server.tables.watcher import Watcher
from palazzo.server.wire.messages import Seated


def arrive(table: Table, watcher: Watcher) -> None:
    """Spectators cannot crowd a player out."""
    seats = table.seats_of(watcher)
    if sum(table.seats_of(other) == seats for other in table.watchers) >= MOST_WATCHERS:
        detail = f"a table takes {MOST_WATCHERS} pages of spectators, and as many of each player"
        raise RefusedError(Refusal.SERVER_FULL, detail)
    table.watchers.add(watcher)
    if table.closed:
        watcher.dismissed.set()
    else:
        table.publish()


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
        card, header = table.saved.card, table.saved.header
        if table.saved.game.outcome:
            raise UnlawfulError(Reason.GAME_OVER, "the game is over")
        if seat >= len(card.seats) or not card.seats[seat].is_free:
            raise RefusedError(Refusal.SEAT_TAKEN, f"seat {seat} is not free")
        if not table.seats_of(watcher):
            # Sent first: should the connection drop, a seat is never stored whose token nobody has.
            token = new_token()
            watcher.token_hash = hashed(token)
            watcher.send(Seated(token=token))
        players = [*header.terms.players]
        taken = {player.name for player, each in zip(players, card.seats, strict=True) if not each.is_free}
        players[seat] = dataclasses.replace(players[seat], name=_told_apart(name, taken))
        header = header._replace(terms=dataclasses.replace(header.terms, players=tuple(players)))
        await table.commit(card.with_seat(seat, token_hash=watcher.token_hash, stand_in=False), header=header)


async def leave(table: Table, watcher: Watcher, seat: int) -> None:
    async with table.lock:
        check_owner(table, watcher, seat)
        await table.commit(table.saved.card.with_seat(seat, token_hash=None))
        steer(table, [seat], None)  # the column stays in hand, or leaving would take back taking hold


async def call_stand_in(table: Table, watcher: Watcher, seat: int) -> None:
    async with table.lock:
        check_seated(table, watcher)
        card = table.saved.card
        if seat >= len(card.seats) or card.seats[seat].is_automatic or table.is_present(seat):
            raise RefusedError(Refusal.SEAT_TAKEN, f"somebody is playing seat {seat}")
        await table.commit(card.with_seat(seat, stand_in=True))
        empty_a_deserted_hand(table)


async def send_stand_in_away(table: Table, seat: int) -> None:
    async with table.lock:
        await table.commit(table.saved.card.with_seat(seat, stand_in=False))


def _told_apart(name: str, taken: set[str]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)

"""Who sits where, who is there, and who may act for whom."""

import dataclasses
from collections.abc import Callable, Iterable
from itertools import chain, count

from palazzo.record.header import FormerPlayer, Header
from palazzo.record.reader import Cause
from palazzo.table.bot_names import Lapse
from palazzo.table.limits import DESERTION, LONG_ABSENCE, LONGEST_NAME, MOST_WATCHERS
from palazzo.table.live.audience import Audience, Watcher
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.stored import FIRST_EVENT_LINE, Seat
from palazzo.table.wire.messages import SeatView
from palazzo.world.moves import HandKind


class Seats:
    """A table's seats, and the pages open at them. A change returns new seats, for the table to store."""

    def __init__(self, seats: tuple[Seat, ...], audience: Audience) -> None:
        self._seats, self._audience = seats, audience

    def of(self, watcher: Watcher) -> list[int]:
        return [number for number, seat in enumerate(self._seats) if seat.token_hash in watcher.token_hashes]

    def reclaimable_by(self, watcher: Watcher) -> list[int]:
        seats = enumerate(self._seats)
        return [number for number, seat in seats if watcher.token_hashes.intersection(seat.former_hashes)]

    def own_part(self, watcher: Watcher) -> dict[str, list[int]]:
        """The fields of a state that differ from page to page."""
        return {"mine": self.of(watcher), "reclaimable": self.reclaimable_by(watcher)}

    def hashes_of(self, watcher: Watcher) -> list[str]:
        return [each for seat in self.of(watcher) if (each := self._seats[seat].token_hash)]

    def is_present(self, seat: int) -> bool:
        return any(seat in self.of(watcher) for watcher in self._audience)

    def people_among(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if not self._seats[seat].is_automatic]

    @property
    def everyone_has_joined(self) -> bool:
        return all(seat.is_automatic or seat.joined for seat in self._seats)

    @property
    def has_newcomers(self) -> bool:
        return self.welcomed() != self._seats

    @property
    def spectators(self) -> int:
        return sum(not self.of(watcher) for watcher in self._audience)

    def views(self, hand_of: Callable[[int], HandKind | None]) -> list[SeatView]:
        return [
            SeatView(
                bot=seat.bot,
                lapse=seat.lapse,
                taken=not seat.is_free,
                present=self.is_present(number),
                stand_in=seat.stand_in,
                coached=seat.coached,
                offered_by=list(seat.offered_by),
                offered=bool(seat.former_hashes),
                hand=hand_of(number),
            )
            for number, seat in enumerate(self._seats)
        ]

    def check_room_for(self, watcher: Watcher) -> None:
        """Refuse a page if too many have the same seats, so that spectators cannot crowd a player out."""
        seats = self.of(watcher)
        if sum(self.of(other) == seats for other in self._audience) >= MOST_WATCHERS:
            detail = f"a table takes {MOST_WATCHERS} pages of spectators, and as many of each player"
            raise RefusedError(Refusal.SERVER_FULL, detail)

    def check_owner(self, watcher: Watcher, seat: int) -> None:
        if seat not in self.of(watcher):
            raise RefusedError(Refusal.NOT_YOUR_SEAT, f"seat {seat} is not yours")

    def check_seated(self, watcher: Watcher) -> None:
        if not self.of(watcher):
            raise RefusedError(Refusal.NOT_YOUR_SEAT, "only a player at the table may do that")

    def cause_of_bot(self, seat: int) -> Cause:
        """Whether a bot's move counts as its own or a stand-in's. Refused if the seat's player is back."""
        if not self._seats[seat].is_automatic or self.is_present(seat):
            raise RefusedError(Refusal.SEAT_TAKEN, f"somebody is playing seat {seat}")
        return Cause.STAND_IN if self._seats[seat].stand_in or self._seats[seat].lapse else Cause.PLAYER

    def taken(self, seat: int, by: Watcher, token: str | None) -> tuple[Seat, ...]:
        if seat in self.reclaimable_by(by):
            return self._with(seat, **dict(self._seats[seat].reclaimed(by.token_hashes)))
        if seat >= len(self._seats) or not self._seats[seat].is_free:
            raise RefusedError(Refusal.SEAT_TAKEN, f"seat {seat} is not free")
        if token is None:
            raise RefusedError(Refusal.MALFORMED, 'taking a free seat needs a "token"')
        return self._with(seat, token_hash=by.take_token(token), stand_in=False, joined=True)

    def left(self, seat: int) -> tuple[Seat, ...]:
        return self._with(seat, token_hash=None, joined=True, offered_by=(), hand=None)

    def with_stand_in(self, seat: int) -> tuple[Seat, ...]:
        if seat >= len(self._seats) or self._seats[seat].is_automatic or self.is_present(seat):
            raise RefusedError(Refusal.SEAT_TAKEN, f"somebody is playing seat {seat}")
        return self._with(seat, stand_in=True)

    def offered(self, seat: int, by: Watcher) -> tuple[Seat, ...]:
        """The seats after a vote to free one. It is freed once all who are not long absent have agreed."""
        absences = {
            number: self._audience.absence_of(each.token_hash)
            for number, each in enumerate(self._seats)
            if each.token_hash
        }
        if seat not in absences:
            raise RefusedError(Refusal.NOT_YOUR_SEAT, f"no person holds seat {seat}")
        if not self.of(by) and min(absences.values()) < DESERTION:
            raise RefusedError(
                Refusal.NOT_AWAY_LONG, f"only a player may ask, until all are away for {DESERTION} s"
            )
        if absences[seat] < LONG_ABSENCE:
            raise RefusedError(Refusal.NOT_AWAY_LONG, f"its player must have been away for {LONG_ABSENCE} s")
        absent = self._seats[seat]
        agreed = {*absent.offered_by, *self.of(by)}
        if any(absence < LONG_ABSENCE and number not in agreed for number, absence in absences.items()):
            return self._with(seat, offered_by=tuple(sorted(agreed)))
        former = (*absent.former_hashes, absent.token_hash)
        return self._with(seat, token_hash=None, former_hashes=former, offered_by=())

    def welcomed(self) -> tuple[Seat, ...]:
        """The seats once each player who is present has theirs back from a stand-in or an open offer."""
        seats = [*self._seats]
        for watcher in self._audience:
            for number in self.of(watcher):
                seats[number] = seats[number].but(joined=True, stand_in=False, offered_by=())
            for number in self.reclaimable_by(watcher):
                if seats[number].is_free:
                    seats[number] = seats[number].reclaimed(watcher.token_hashes)
        return tuple(seats)

    def coached(self, seat: int) -> tuple[Seat, ...]:
        return self._with(seat, coached=True)

    def with_lapse(self, seat: int, lapse: Lapse | None) -> tuple[Seat, ...]:
        return self._with(seat, lapse=lapse)

    def with_hand(self, seat: int, hand: HandKind) -> tuple[Seat, ...]:
        return self._with(seat, hand=hand)

    def named(self, header: Header, seat: int, name: str, line: int) -> Header:
        """The header with a newcomer's name, which is numbered if somebody at the table has it.

        The moves up to `line` stay those of whoever had the seat.
        """
        if self._seats[seat].former_hashes:  # it is still its owner's, who may come back
            return header
        players, former = [*header.terms.players], header.former_players
        taken = {player.name for player, each in zip(players, self._seats, strict=True) if not each.is_free}
        numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
        name = next(each for each in chain([name], numbered) if each not in taken)
        has_played = self._seats[seat].joined and line > (header.prepared_until or FIRST_EVENT_LINE)
        if has_played and name != players[seat].name and header.former_name(seat, line) is None:
            former += (FormerPlayer(seat, players[seat].name, line),)
        players[seat] = dataclasses.replace(players[seat], name=name)
        terms = dataclasses.replace(header.terms, players=tuple(players))
        return header._replace(terms=terms, former_players=former)

    def _with(self, seat: int, **changes: object) -> tuple[Seat, ...]:
        return (*self._seats[:seat], self._seats[seat].but(**changes), *self._seats[seat + 1 :])

"""A live table, as a state machine.

             take_hold               play, time_out
    Waiting ───────────▶ Holding ──────────────────▶ Moving
      ▲ │                   │                          ▲ │
      │ └───────────────────┼── play, time_out, set_up ┘ │
      └─────────────────────┴──── the action ends ───────┘

A person's floor is held at once. A held piece is steered, and may be let go, in Holding.

A `@command` is the only thing that changes a table. Commands run one at a time, and each stores its change
before it shows it. One that raises `RefusedError` or `UnlawfulError` has changed nothing.
"""

import random
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from palazzo import intents, referee
from palazzo.errors import Reason, UnlawfulError
from palazzo.record.header import Header
from palazzo.record.reader import Cause, Step
from palazzo.record.writer import header_line, new_step, step_line
from palazzo.referee import Plan
from palazzo.rules.terms import Terms
from palazzo.table.bot_names import Lapse
from palazzo.table.host import Host, Work
from palazzo.table.live import set_up
from palazzo.table.live.animation import Actions, Animation
from palazzo.table.live.audience import Audience, Watcher
from palazzo.table.live.clock import Clock, least_move
from palazzo.table.live.faces import Faces
from palazzo.table.live.hold import Hold
from palazzo.table.live.pace import Pace, is_easy
from palazzo.table.live.seats import Seats
from palazzo.table.live.tasks import Tasks
from palazzo.table.live.view import state_view
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.snapshot import Snapshot
from palazzo.table.stored import Seat, StoredHold, TableInfo
from palazzo.table.wire.base import Animal, Reaction
from palazzo.table.wire.commands import HOLD_STILL, HandCommand, QuickSetUp, SetUpCommand
from palazzo.table.wire.messages import Notice, Reacted, Refused
from palazzo.world.moves import HandKind, Result, Verdict
from palazzo.world.physics.styles import STYLES, Style

P = ParamSpec("P")
R = TypeVar("R")


class Waiting(NamedTuple):
    """The table waits for a decision, and no piece is in hand. A game that is over stays in this state."""


class Holding(NamedTuple):
    """A player has a piece in hand, and must now move it or abandon it."""

    hold: Hold


class Moving(NamedTuple):
    """A hand is finishing a move by itself, and takes no more orders."""

    hold: Hold
    cause: Cause


State = Waiting | Holding | Moving
OpenRematch = Callable[[Terms, TableInfo], Awaitable[str]]
"""Opens the table for a rematch, and gives its id."""


def command(
    method: Callable[Concatenate["Table", P], Coroutine[Any, Any, R]],
) -> Callable[Concatenate["Table", P], Coroutine[Any, Any, R]]:
    """Make a method of `Table` wait its turn, so that only one at a time changes the table."""

    @wraps(method)
    async def in_its_turn(table: "Table", /, *args: P.args, **kwargs: P.kwargs) -> R:
        return await table.tasks.in_turn(partial(method, table, *args, **kwargs))

    return in_its_turn


class Table:
    """One table in play: its stored revision, the piece in hand, its clock and its pages."""

    def __init__(self, snapshot: Snapshot, clock: Clock, host: Host, actions: Actions) -> None:
        self.host = host
        self.audience = Audience(snapshot.read_as_of)
        self.tasks = Tasks(snapshot.id, self.audience)
        self._snapshot, self._clock, self._actions = snapshot, clock, actions
        self._run, self._rng = host.workers.run, host.new_rng()
        self._state: State = Waiting()
        self._animation: Animation | None = None
        self._attempt, self._pace = 0, Pace(snapshot, host)
        self._faces = Faces(host.now)

    @property
    def snapshot(self) -> Snapshot:
        return self._snapshot

    @property
    def state(self) -> State:
        return self._state

    @property
    def pace(self) -> Pace:
        return self._pace

    @property
    def seats(self) -> Seats:
        return Seats(self._snapshot.info.seats, self.audience)

    @property
    def hold(self) -> Hold | None:
        return None if isinstance(self._state, Waiting) else self._state.hold

    @property
    def seconds_left(self) -> float | None:
        return self._clock.seconds_left

    @property
    def deadline(self) -> float | None:
        """When the turn clock runs out, by the host's time; None while it does not run."""
        return self._clock.deadline

    def new_rng(self) -> random.Random:
        """Random numbers for one job, drawn from the table's, so that no two workers share any."""
        return random.Random(self._rng.getrandbits(64))

    # Pages come, go, steer and react at once, since none of that changes what is stored.

    def arrive(self, watcher: Watcher) -> None:
        self.seats.check_room_for(watcher)
        self.audience.add(watcher)
        self._publish()

    def depart(self, watcher: Watcher) -> None:
        self.steer(watcher, HOLD_STILL)
        self.audience.remove(watcher, self.seats.hashes_of(watcher))
        self._publish()

    def steer(self, watcher: Watcher, order: HandCommand) -> None:
        """Pass a page's order to the hand. It is ignored unless that page's seat holds a piece."""
        if isinstance(state := self._state, Holding) and state.hold.plan.seat in self.seats.of(watcher):
            state.hold.obey(order)
            self._wake_the_animation()

    def choose_face(self, by: Watcher, seat: int, face: Animal) -> None:
        self.seats.check_owner(by, seat)
        self._faces.choose(self._snapshot.info.seats, seat, face)
        self._publish()

    def react(self, by: Watcher, seat: int, reaction: Reaction) -> None:
        self.seats.check_owner(by, seat)
        if self._faces.admit_reaction(seat):
            self.audience.send(Reacted(seat=seat, reaction=reaction))

    def hurry(self, by: Watcher, at: int) -> None:
        """Cut short the wait for a bot. It is ignored if it comes late, or while a person is to act."""
        self._check_has_a_say(by)
        if at == self._snapshot.at and not self.seats.people_among(self._snapshot.to_act):
            self._pace.is_hurried = True
            self.audience.has_news.set()

    # Moves

    @command
    async def open(self) -> None:
        await self._await_a_decision()

    @command
    async def take_hold(self, by: Watcher, at: int, seat: int, column: str) -> None:
        self.seats.check_owner(by, seat)
        self._check_takes_orders(at)
        if self.hold:
            raise RefusedError(Refusal.HAND_BUSY, f"{self.hold.action.piece} is in hand already")
        referee.plan_draw(self._snapshot.position, seat, column)
        hand = self._snapshot.info.hand_of(seat) or "guided"
        await self._commit(self._snapshot.info.but(hold=StoredHold(seat=seat, column=column, hand=hand)))
        await self._await_a_decision()

    @command
    async def play(self, by: Watcher, at: int, seat: int, intent: intents.Intent) -> None:
        self.seats.check_owner(by, seat)
        await self._play(at, seat, intent, Cause.PLAYER)

    @command
    async def play_for_bot(self, at: int, seat: int, intent: intents.Intent, style: Style) -> None:
        await self._play(at, seat, intent, self.seats.cause_of_bot(seat), style)

    @command
    async def set_up(self, by: Watcher, order: SetUpCommand) -> None:
        self.seats.check_owner(by, order.seat)
        await self._set_up(order, Cause.PLAYER)

    @command
    async def set_up_for_bot(self, revision: int, order: SetUpCommand) -> None:
        if revision == self._snapshot.revision:
            await self._set_up(order, self.seats.cause_of_bot(order.seat))

    @command
    async def time_out(self) -> None:
        """Make the least move for a person whose time has run out. A question is then accepted by all."""
        snapshot, people = self._snapshot, self.seats.people_among(self._snapshot.to_act)
        if not people or self._clock.seconds_left != 0:
            return
        if snapshot.draft:
            await self._set_up(QuickSetUp(type="quick-set-up", seat=people[0]), Cause.CLOCK)
        else:
            for seat in snapshot.to_act:
                await self._play(snapshot.at, seat, least_move(snapshot), Cause.CLOCK)

    @command
    async def _end_action(self, result: Result | None) -> None:
        """Store what came of the action. With no result the engine has failed, and the move is void."""
        assert not isinstance(self._state, Waiting)
        state, info = self._state, self._snapshot.info
        hold, cause = state.hold, state.cause if isinstance(state, Moving) else Cause.PLAYER
        try:
            if result is None:
                self.audience.send(Notice(notice="blow-up"))
                await self._commit(info.but(hold=None))
            elif resolution := referee.resolve(hold.plan, result):
                if hold.action.is_out_of_time and result.verdict is Verdict.ABANDONED:
                    cause = Cause.CLOCK
                elif hold.action.orders.is_abandoned and result.verdict is not Verdict.ABANDONED:
                    cause = Cause.PLAYER  # whose own steering had decided the move already
                step = await self._run(Work.ENGINE, new_step, self._snapshot.line + 1, resolution, cause)
                await self._commit(info, set_up.credited(step, hold.plan.seat)._replace(hand=hold.hand))
            else:
                self.audience.send(
                    Notice(notice="out-of-time" if hold.action.is_out_of_time else "floor-again")
                )
                await self._commit(set_up.without_proposal(info))
        except RefusedError as error:
            self.audience.send(Refused.of(error))
        await self._go_on()

    # Seats

    @command
    async def sit(self, by: Watcher, seat: int, name: str | None, token: str | None) -> None:
        if self._snapshot.game.outcome:
            raise UnlawfulError(Reason.GAME_OVER, "the game is over")
        state, snapshot = self._state, self._snapshot
        seats = self.seats.taken(seat, by, token)
        name = name or snapshot.header.terms.players[seat].name
        header = self.seats.named(snapshot.header, seat, name, snapshot.line)
        is_in_mid_move = (
            isinstance(state, Moving) and state.hold.plan.seat == seat and state.cause is Cause.PLAYER
        )
        if is_in_mid_move and header != snapshot.header:  # or it would be recorded as the newcomer's
            raise RefusedError(Refusal.HAND_BUSY, "the last player's move is under way")
        await self._change_seats(seats, header)

    @command
    async def leave(self, by: Watcher, seat: int) -> None:
        """Give up a seat. A column in hand and the running clock stay with the seat."""
        self.seats.check_owner(by, seat)
        self.steer(by, HOLD_STILL)
        await self._change_seats(self.seats.left(seat))

    @command
    async def choose_hand(self, by: Watcher, seat: int, hand: HandKind) -> None:
        """Choose a seat's kind of hand. A piece that is held already stays in the hand that took it."""
        self.seats.check_owner(by, seat)
        await self._change_seats(self.seats.with_hand(seat, hand))
        if isinstance(self._state, Waiting) and self._snapshot.awaits_a_floor:
            await self._await_a_decision()

    @command
    async def call_stand_in(self, by: Watcher, seat: int) -> None:
        self.seats.check_seated(by)
        await self._change_seats(self.seats.with_stand_in(seat))

    @command
    async def note_lapse(self, seat: int, lapse: Lapse | None) -> None:
        await self._change_seats(self.seats.with_lapse(seat, lapse))

    @command
    async def offer_seat(self, by: Watcher, seat: int) -> None:
        await self._change_seats(self.seats.offered(seat, by))
        self._publish()  # an order is answered, even if it was given before

    @command
    async def welcome_players(self) -> None:
        """Mark the players who are present as having joined, and end their stand-ins."""
        await self._change_seats(self.seats.welcomed())

    @command
    async def call_coach(self, by: Watcher) -> bool:
        """Return whether a page may be advised now. If so, the whole table sees its seat as coached."""
        self.seats.check_seated(by)
        if not self._snapshot.info.settings.coach:
            raise RefusedError(Refusal.NO_COACH, "this table plays without the coach")
        if asking := [seat for seat in self.seats.of(by) if seat in self._snapshot.to_act]:
            await self._change_seats(self.seats.coached(asking[0]))
        return bool(asking)

    # Before and after the game

    @command
    async def set_score_to_beat(self, score: int) -> None:
        await self._commit(self._snapshot.info.but(score_to_beat=score))
        self._publish()

    @command
    async def rematch(self, by: Watcher, open_rematch: OpenRematch) -> None:
        info = self._snapshot.info
        self._check_has_a_say(by)
        if self._snapshot.game.outcome is None:
            raise UnlawfulError(Reason.WRONG_MOMENT, "a rematch follows the end of the game")
        if info.rematch is None:
            rematch = await open_rematch(self._snapshot.header.terms, info)
            await self._commit(info.but(rematch=rematch))
        self._publish()

    @command
    async def close_if_unwatched(self) -> None:
        if not self.audience and not isinstance(self._state, Moving):
            self.tasks.close()

    @command
    async def close(self, if_older_than: int | None = None) -> None:
        """Close the table, or only if it is older than a revision. Its pages then connect again."""
        if if_older_than is None or self._snapshot.revision < if_older_than:
            self.tasks.close()

    # The transitions

    async def _await_a_decision(self) -> None:
        """Go to Waiting, or to Holding if the stored table puts a piece in somebody's hand."""
        hold = await self._run(Work.ENGINE, Hold.due, self._snapshot, self.new_rng())
        self._state, self._animation = Holding(hold) if hold else Waiting(), None
        self._attempt, self._pace = self._rng.getrandbits(31), Pace(self._snapshot, self.host)
        if hold:
            self._animate(hold)
        self._publish()

    async def _go_on(self) -> None:
        """Await the next decision with a full clock, unless a put-back has left the same turn going on."""
        if not self._snapshot.game.has_put_back:
            self._clock.reset()
        await self._await_a_decision()

    async def _play(
        self, at: int, seat: int, intent: intents.Intent, cause: Cause, bot: Style | None = None
    ) -> None:
        self._check_takes_orders(at)
        plan = await self._run(Work.STATICS, referee.plan, self._snapshot.position, seat, intent)
        hold, is_own = self.hold, cause is Cause.PLAYER and not bot
        hand = hold.hand if hold else self._snapshot.info.hand_of(seat)
        if plan.move and is_own and hand not in (None, "guided"):
            raise RefusedError(Refusal.BY_HAND, f"the {hand} hand is steered, and makes no move by itself")
        if hold:
            self._state = Moving(hold.finish(plan, cause), cause)
            self._wake_the_animation()
            self._publish()
        elif plan.move:
            await self._move(plan, cause, bot, "guided" if is_own else None)
        else:
            await self._record(new_step(self._snapshot.line + 1, referee.assume(plan), cause))

    async def _set_up(self, order: SetUpCommand, cause: Cause) -> None:
        self._check_takes_orders(self._snapshot.at)
        match await self._run(Work.STATICS, set_up.after, self._snapshot, order, self.new_rng()):
            case Plan() as laying:
                await self._move(laying, cause)
            case Step() as quick:
                await self._record(set_up.credited(quick._replace(cause=cause), order.seat))
            case draft:
                await self._commit(self._snapshot.info.but(draft=draft))
                self._clock.reset()
                await self._await_a_decision()

    async def _move(
        self, plan: Plan, cause: Cause, bot: Style | None = None, hand: HandKind | None = None
    ) -> None:
        """Have a bot's hand carry out a plan, or else the guided one."""
        style = bot or STYLES["guided"]
        hold = await self._run(Work.ENGINE, Hold.on_an_errand, plan, style, hand, self.new_rng())
        if bot:
            self._pace.is_easy = await self._run(Work.STATICS, is_easy, plan)
        self._state = Moving(hold, cause)
        self._animate(hold, self._pace if bot else None)
        self._publish()

    async def _record(self, step: Step) -> None:
        """Store and show an event that moves no piece. After an acceptance, others may yet answer."""
        at = self._snapshot.at
        await self._commit(self._snapshot.info, step)
        if self._snapshot.at == at:
            self._publish()
        else:
            await self._go_on()

    def _check_has_a_say(self, watcher: Watcher) -> None:
        """Refuse a spectator, unless only bots play."""
        if not all(self._snapshot.info.bots):
            self.seats.check_seated(watcher)

    def _check_takes_orders(self, at: int) -> None:
        if at != (now := self._snapshot.at):
            raise RefusedError(Refusal.STALE, f"this answers line {at}, and the table is at line {now}")
        if self._snapshot.solved is not None:
            raise UnlawfulError(Reason.GAME_OVER, "the task of this table is decided")
        if isinstance(self._state, Moving):
            raise RefusedError(Refusal.HAND_BUSY, "an action is under way")

    def _animate(self, hold: Hold, pace: Pace | None = None) -> None:
        async def show(animation: Animation) -> None:
            await self._end_action(await animation.run(on_change=self._publish))

        self._animation = Animation(hold.action, self.audience, self.host, self._actions, pace)
        self.tasks.start(show(self._animation))

    def _wake_the_animation(self) -> None:
        if self._animation:
            self._animation.wake()

    async def _change_seats(self, seats: tuple[Seat, ...], header: Header | None = None) -> None:
        if seats != self._snapshot.info.seats:
            await self._commit(self._snapshot.info.but(seats=seats), header=header)
            self._publish()

    async def _commit(self, info: TableInfo, step: Step | None = None, header: Header | None = None) -> None:
        old = self._snapshot
        new = await self._run(Work.STATICS, old.changed, info, step, header)
        texts = [await self._run(Work.STATICS, step_line, step, old.position.palace)] if step else []
        await self.host.store.change(
            old.id, old.revision, header_line(new.header), new.info, old.line + 1, texts
        )
        self._snapshot = new
        if step:
            self.host.metrics.count_event(step.event.name)

    def _publish(self) -> None:
        seats = self.seats
        if seats.people_among(self._snapshot.to_act) and self.audience and seats.everyone_has_joined:
            self._clock.start()
        is_moving = isinstance(self._state, Moving)
        view = state_view(
            self._snapshot,
            seats,
            self._faces,
            self._clock,
            self.hold,
            is_moving,
            self._animation,
            self._attempt,
        )
        self.audience.show(view, seats.own_part)

"""Any order of commands, time-outs, departures and restarts keeps a table's promises.

The table, the engine and the database are real. The test plays the pages, the passing of time and autoplay.
"""

import asyncio
from contextlib import suppress

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from palazzo import Raise
from palazzo.errors import UnlawfulError
from palazzo.record.reader import Cause, read_record
from palazzo.record.writer import join_lines
from palazzo.table.live.animation import Actions
from palazzo.table.live.audience import Watcher
from palazzo.table.live.autoplay import next_chore
from palazzo.table.live.clock import Clock, least_move
from palazzo.table.live.table import Holding, Table, Waiting
from palazzo.table.refusals import RefusedError
from palazzo.table.snapshot import Snapshot
from palazzo.table.wire.commands import LetGo, Steer, Vector
from palazzo.world.motion import Stage
from palazzo.world.physics import orders
from tests.support.local_host import LocalHost
from tests.support.tables import PHASES, TOKENS, stored_table

SECONDS = 30
SEATS = st.integers(0, 2)
CHOICES = st.integers(0, 999)


class TableMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.local = LocalHost()
        self.now, self.tokens, self.pages = 0.0, TOKENS[:3], {}
        self.deadlines, self.held = {}, {}
        """By decision, from when they were first seen."""

    @initialize(phase=st.sampled_from(PHASES))
    def open(self, phase):
        self.id = stored_table(self.local, phase, clock_seconds=SECONDS)
        self.causes = [Cause.PLAYER] * len(self.local.events(self.id))
        self.load(present=range(3))

    def teardown(self):
        self.local.close()

    def load(self, present, deadline=None):
        stored, lines = self.local.run(self.local.host.store.load(self.id))
        snapshot = Snapshot.of(stored, read_record(join_lines(lines)))
        self.table = Table(snapshot, Clock(SECONDS, deadline, lambda: self.now), self.local.host, Actions(1))
        self.do(self.table.open())
        self.pages = {}
        for seat in present:
            self.arrive(seat)

    def do(self, command=None, cause=Cause.PLAYER):
        """Give a command, and let the wood come to rest. Whatever events follow are owed to `cause`."""

        async def run():
            with suppress(RefusedError, UnlawfulError):
                await (command or asyncio.sleep(0))
            while not self.is_at_rest():  # noqa: ASYNC110
                await asyncio.sleep(0.1)

        self.local.run(run())
        self.causes += [cause] * (self.table.snapshot.line - 1 - len(self.causes))
        for page in self.pages.values():
            page.outbox = asyncio.Queue()

    def is_at_rest(self):
        match self.table.state:
            case Holding(hold) if not self.table.tasks.closed:
                return hold.action.is_waiting
            case state:
                return isinstance(state, Waiting | Holding)

    def actor(self):
        """A page whose seat is to act, and the fields of its order."""
        seat = next((seat for seat in self.table.snapshot.to_act if seat in self.pages), None)
        return seat is not None and (self.pages[seat], self.table.snapshot.at, seat)

    @rule(seat=SEATS)
    def arrive(self, seat):
        if seat not in self.pages:
            self.pages[seat] = Watcher(self.tokens[seat])
            self.table.arrive(self.pages[seat])
            self.do(self.table.welcome_players())

    @rule(seat=SEATS)
    def depart(self, seat):
        if page := self.pages.pop(seat, None):
            self.table.depart(page)
            self.do()

    @rule(seat=SEATS)
    def leave_and_sit_down_again(self, seat):
        if (page := self.pages.get(seat)) and self.table.snapshot.to_act:
            self.do(self.table.leave(page, seat))
            self.nothing_is_given_back()
            self.do(self.table.sit(page, seat, "Ada", self.tokens[seat]))

    @rule()
    def everyone_goes_away_for_long(self):
        for seat in (present := list(self.pages)):
            self.depart(seat)
        self.do(self.table.close_if_unwatched())
        assert self.table.tasks.closed
        self.now += 1
        self.load(present, self.table.deadline)

    @rule()
    def restart(self):
        self.do(self.table.close())
        self.deadlines.clear()  # the server's fault costs nobody time
        self.load(list(self.pages))

    def hold(self, column, hand):
        page, at, seat = self.actor()
        self.do(self.table.choose_hand(page, seat, hand))
        self.do(self.table.take_hold(page, at, seat, column))

    @precondition(actor)
    @rule(choice=CHOICES, hand=st.sampled_from(["guided", "free"]))
    def take_hold(self, choice, hand):
        if columns := self.table.snapshot.game.drawable():
            self.hold(columns[choice % len(columns)], hand)

    @precondition(lambda self: self.actor() and self.table.hold)
    @rule(up=st.sampled_from([10.0, 300.0]), lets_go=st.booleans())
    def steer(self, up, lets_go):
        self.stroke(up, lets_go)
        self.do()

    def stroke(self, up, lets_go):
        page, _, _ = self.actor()
        self.table.steer(page, Steer(type="steer", pull=Vector(x=0, y=0, z=up), seconds=2))
        if lets_go:
            self.table.steer(page, LetGo(type="let-go"))

    @precondition(actor)
    @rule(choice=CHOICES, kind=st.sampled_from(["any", "no raise", "least"]), stale=st.integers(0, 5))
    def play(self, choice, kind, stale):
        (page, at, seat), snapshot = self.actor(), self.table.snapshot
        options = [
            each for each in snapshot.position.intents() if kind == "any" or not isinstance(each, Raise)
        ]
        intent = least_move(snapshot) if kind == "least" else options[choice % len(options)]
        self.do(self.table.play(page, at - (stale == 5), seat, intent))
        assert stale < 5 or self.table.snapshot is snapshot

    @rule(seconds=st.sampled_from([1, SECONDS]))
    def time_passes(self, seconds):
        self.now += seconds
        line, is_due = self.table.snapshot.line, self.table.seconds_left == 0
        self.do(self.table.time_out(), Cause.CLOCK)
        assert is_due or self.table.snapshot.line == line

    @rule(seat=SEATS)
    def a_bot_stands_in(self, seat):
        self.depart(seat)
        if caller := next(iter(self.pages.values()), None):
            self.do(self.table.call_stand_in(caller, seat))
            wait, chore = next_chore(self.table, own=None, bots_due=-1)
            if wait < 0:
                self.do(chore(), Cause.STAND_IN)

    @invariant()
    def the_record_is_lawful_and_names_each_moves_cause(self):
        record = read_record(self.local.record(self.id))
        assert (record.game, record.palace) == (self.table.snapshot.game, self.table.snapshot.palace)
        assert [step.cause for step in record.steps] == self.causes
        for step in record.steps:
            if column := self.held.get(step.line - 1):
                assert getattr(step.event, "column", column) == column
                assert step.event.name != "ask-floor"

    @invariant()
    def nothing_is_given_back(self):
        at, hold, left = self.table.snapshot.at, self.table.snapshot.info.hold, self.table.seconds_left
        if hold or at in self.held:
            assert self.held.setdefault(at, hold.column) == hold.column == self.table.hold.action.piece
        if left or at in self.deadlines:
            assert left == max(0, self.deadlines.setdefault(at, self.now + left) - self.now)


@pytest.fixture(autouse=True)
def _impatient_hands(monkeypatch):
    monkeypatch.setattr(orders, "_PATIENCE", 0.4)  # or each order costs seconds of swaying


TestTable = TableMachine.TestCase
# Shrinking would simulate for minutes.
TestTable.settings = settings(max_examples=25, stateful_step_count=20, phases=[Phase.generate])


def test_a_column_steered_out_is_the_players_though_time_runs_out_while_the_palace_settles():
    machine = TableMachine()
    machine.open("challenge")
    machine.hold("red-thin-2", "guided")
    table = machine.table

    async def steer_out_at_the_last_moment():
        machine.stroke(300, lets_go=True)
        while table.hold.action.stage is not Stage.SETTLING:
            await table.audience.has_news.wait()
            table.audience.has_news.clear()
        machine.now += SECONDS
        await table.time_out()

    machine.do(steer_out_at_the_last_moment())
    assert table.snapshot.recent[-1].model_dump(include={"event", "cause"}) == {
        "event": "remove",
        "cause": "player",
    }
    machine.teardown()

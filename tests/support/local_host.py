"""A host in the test's own thread, with the real engine, SQLite in memory, and virtual time.

Nothing happens between two calls. A call runs the event loop until it has its answer, and whenever the loop
would sleep, its clock jumps ahead instead.
"""

import asyncio
import json
import random
import selectors
import sys
from collections import Counter
from contextlib import nullcontext
from functools import cache, partial

import pytest

from palazzo.server.own_bots.players import ProcessBots
from palazzo.server.own_bots.pool import BotPool
from palazzo.server.storage.async_store import AsyncStore
from palazzo.server.storage.database import open_database
from palazzo.server.storage.store import SqlStore
from palazzo.table import looking_back, opening, sheets
from palazzo.table.attending import attend
from palazzo.table.host import Host
from palazzo.table.registry import Registry
from palazzo.table.wire.messages import Refused
from palazzo.table.wire.requests import NewTable, PlayOn, Sheet, TableIds
from tests.support.pages import Page

CLIENT = "a page"


class _JumpingSelector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "the test waits for something that will never happen"
        self.now += timeout and max(timeout, 1e-9)  # any less could be lost in rounding
        return []


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumping = _JumpingSelector()
        super().__init__(self._jumping)

    def time(self):
        return self._jumping.now


async def on_the_spot(job, *arguments):
    await asyncio.sleep(0)  # as with a thread, other tasks get their turn meanwhile
    return job(*arguments)


class InlineWorkers:
    cores, can_search = 1, True

    def __init__(self):
        self.searches = []

    async def wait_for_the_compiler(self):
        pass

    async def run(self, kind, job, *arguments):
        self.searches += [job] * (kind is kind.SEARCH)
        return await on_the_spot(job, *arguments)


class Counts(Counter):
    def count_event(self, name):
        self[name] += 1

    count_refusal = count_event

    def count_blow_up(self):
        self["blow-up"] += 1

    def observe_frame_lag(self, seconds):
        pass


@cache
def _database():
    """All hosts share it, since migrating one takes longer than most tests."""
    return open_database("sqlite://")


class LocalHost:
    """Its commands and queries take and give plain JSON values, as a page has them."""

    def __init__(self, seed=0):
        self._runner = asyncio.Runner(loop_factory=VirtualTimeLoop)
        self.workers, self.counts = InlineWorkers(), Counts()
        self.host = Host(
            AsyncStore(SqlStore(_database()), sys.maxsize, on_the_spot),
            self.workers,
            self.counts,
            ProcessBots(BotPool([]), self.workers),
            new_rng=partial(random.Random, seed),
            now=self._runner.get_loop().time,
        )
        self.registry = Registry(self.host)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._runner.close()

    def engine(self):
        return nullcontext(_database())

    def run(self, work):
        return self._runner.get_loop().run_until_complete(work)

    def start(self, work):
        return self._runner.get_loop().create_task(work)

    def pass_time(self, seconds):
        self.run(asyncio.sleep(seconds))

    def restart(self):
        self.run(self.registry.close())
        self.registry = Registry(self.host)

    def open_table(self, **wish):
        return self._answer(opening.open_table, CLIENT, NewTable(**wish))

    def open_lesson(self):
        players = [{"name": "Ada", "here": True}, {"name": "Tutor", "bot": "apprentice"}]
        return self.open_table(players=players, scenario={"name": "lesson"})

    def play_on(self, table_id, **wish):
        return self._answer(opening.play_on, CLIENT, table_id, PlayOn(**wish))

    def upload(self, data):
        return self._answer(opening.upload, CLIENT, data)["id"]

    def judge_sheet(self, **sheet):
        return self._answer(sheets.judge_sheet, Sheet(**sheet))

    def story(self, table_id):
        return self._answer(looking_back.story, table_id)

    def summaries(self, **wanted):
        return list(map(_as_json, self.run(looking_back.summaries(self.registry, TableIds(**wanted)))))

    def motion(self, table_id, line):
        return json.loads(self.run(looking_back.motion(self.registry, table_id, line)))

    async def insights(self, table_id):
        return [_as_json(each) async for each in await looking_back.analysis(self.registry, table_id)]

    def record(self, table_id):
        return self.run(looking_back.record_file(self.registry, table_id))

    def events(self, table_id):
        return [json.loads(line)["event"] for line in self.record(table_id).splitlines()[1:]]

    def _answer(self, function, *arguments):
        return _as_json(self.run(function(self.registry, *arguments)))


class LocalPage(Page):
    """A page whose `url` is a `LocalHost`."""

    def open_socket(self):
        return _Visit(self.url, self.table_id)

    def hear_out(self):
        """Wait until the table ends the visit."""
        self.url.run(self.socket.attending)


class _Visit:
    """Stands where a page has its socket."""

    def __init__(self, host, table_id):
        self._host, self._sent, self._heard = host, asyncio.Queue(), asyncio.Queue()
        self.attending = host.start(
            attend(host.registry, CLIENT, table_id, self._messages(), self._heard.put)
        )
        self.attending.add_done_callback(lambda _: self._heard.put_nowait(None))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._sent.put_nowait(None)
        self._host.run(asyncio.wait([self.attending]))

    def send(self, text):
        self._sent.put_nowait(text.encode())

    def recv(self, _patience):
        if (text := self._host.run(self._heard.get())) is None:
            raise self.attending.exception() or EOFError("the table has ended the visit")
        return text

    async def _messages(self):
        while (message := await self._sent.get()) is not None:
            yield message


def refusal(call, *arguments, **options):
    """What a page would be told of a call that must fail."""
    with pytest.raises(Exception, match=r".") as raised:
        call(*arguments, **options)
    return Refused.of(raised.value)


def _as_json(model):
    return model.model_dump(mode="json")

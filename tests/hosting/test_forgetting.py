"""What is deleted, and when, whatever the clock says."""

import hashlib
import time
from contextlib import ExitStack, closing

import pytest

from palazzo.server.storage import store as store_module
from palazzo.server.storage.database import open_database
from palazzo.server.storage.store import DAY, SqlStore
from palazzo.table.refusals import RefusedError
from palazzo.table.stored import TableInfo
from tests.support.inner_server import InnerServer
from tests.support.tables import stored_table
from tests.support.waiting import eventually

YEARS = 3 * 365 * DAY


class Clocks:
    """The calendar, which can be set, and the monotonic clock, which cannot."""

    def __init__(self):
        self.error, self._start, self._passed = 0, time.time(), 0

    def time(self):
        return self._start + self._passed + self.error

    def monotonic(self):
        return self._passed

    def run(self, days, *stores):
        for store in stores:
            store.count_time()
        self._passed += days * DAY
        for store in stores:
            store.count_time()


@pytest.fixture(autouse=True)
def empty(sql):
    sql("DELETE FROM events")
    sql("DELETE FROM tables")


@pytest.fixture
def clocks(monkeypatch):
    monkeypatch.setattr(store_module, "time", clocks := Clocks())
    return clocks


@pytest.fixture
def start(database):
    with ExitStack() as stores:
        yield lambda: stores.enter_context(closing(SqlStore(open_database(database))))


def open_table(store, address="192.0.2.1", most_a_day=99):
    return store.create(["header", "event"], TableInfo(seats=()), address, most_a_day)


def test_a_clock_that_is_ahead_or_jumps_ahead_deletes_nothing_early(start, clocks, sql):
    open_table(running := start())
    clocks.error = YEARS
    newer = open_table(running)
    for store in (running, start(), start()):
        clocks.run(3, store)
        assert store.forget_older_than(10) == 0
    clocks.run(2, running)
    assert running.forget_older_than(10) == 2
    assert (running.find([newer]), sql("SELECT line FROM events")) == ([], [])


def test_a_game_played_while_the_clock_was_behind_is_kept_when_it_is_put_right(start, clocks):
    clocks.error = -YEARS
    open_table(store := start())
    clocks.error = 0
    clocks.run(9, store)
    assert store.forget_older_than(10) == 0


def test_two_servers_do_not_make_games_age_twice_as_fast(start, clocks):
    first, second = start(), start()
    open_table(first)
    clocks.error = YEARS
    clocks.run(6, first, second)
    assert first.forget_older_than(10) == 0
    clocks.run(5, first, second)
    assert second.forget_older_than(10) == 1


def test_unasked_a_server_forgets_an_old_games_address_and_keeps_the_game(database, sql, tmp_path):
    server = InnerServer(tmp_path, database=database)
    table = stored_table(server)
    sql("UPDATE tables SET created_at = 0, changed_at = 0")
    with server:
        eventually(lambda: sql("SELECT client FROM tables") == [""])
    assert sql("SELECT id FROM tables") == [table]


def test_an_address_is_keyed_with_no_stored_key_and_is_gone_after_a_day(start, clocks, sql):
    open_table(store := start())
    (client,) = sql("SELECT client FROM tables")
    assert client not in ("", "192.0.2.1", hashlib.sha256(b"192.0.2.1").hexdigest())
    open_table(start())  # with all that a copy of the database holds
    assert len(set(sql("SELECT client FROM tables"))) == 2
    clocks.run(0.99)
    store.forget_addresses()
    with pytest.raises(RefusedError, match="1 tables in a day"):
        open_table(store, most_a_day=1)
    clocks.run(0.02)
    store.forget_addresses()
    assert sql("SELECT client FROM tables") == ["", ""]


def test_an_address_that_a_wrong_clock_dated_ahead_is_not_kept_for_years(start, clocks, sql):
    clocks.error = YEARS
    open_table(store := start())
    clocks.error = 0
    store.forget_addresses()
    assert sql("SELECT client FROM tables") == [""]


def test_a_lost_row_of_housekeeping_is_made_again(start, sql):
    open_table(store := start())
    sql("DELETE FROM housekeeping")
    store.count_time()
    open_table(store)
    assert len(sql("SELECT id FROM tables")) == 2

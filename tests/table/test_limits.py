"""What many pages and many moves may cost."""

import asyncio
import gc

from palazzo.table.live import seats
from palazzo.table.wire.views import KitView
from tests.support.local_host import refusal
from tests.support.tables import TOKENS, stored_table


def test_a_further_page_does_not_cost_a_further_copy_of_the_kit(host, visit):
    def copies():
        gc.collect()
        return sum(type(each) is KitView for each in gc.get_objects())

    visit(host, stored_table(host))
    before = copies()
    visit(host, stored_table(host))
    assert copies() <= before


def test_spectators_are_limited_and_cannot_crowd_a_player_out(host, visit, monkeypatch):
    monkeypatch.setattr(seats, "MOST_WATCHERS", 2)
    table = stored_table(host)
    visit(host, table)
    visit(host, table)
    assert refusal(visit, host, table).reason == "server-full"
    assert visit(host, table, TOKENS[0]).state["mine"] == [0]


def test_moves_past_the_engines_room_wait_their_turn_and_are_all_played(host, visit):
    host.registry.actions.room = asyncio.Semaphore(1)
    first, second = (visit(host, stored_table(host, "floor"), TOKENS[0]) for _ in range(2))
    for page in (first, second):
        page.intend("lay-floor", **page.state["floor_places"][0])
        page.next("frame")
    first.refusals()
    heard = len(first.heard)
    for page in (first, second):
        assert page.until(lambda state: not state["moving"])["game"]["floors"] == 2
    first.refusals()
    assert "frame" not in [message["type"] for message in first.heard[heard:]]

"""A fault in the engine or a bot stays where it is."""

import math

import pytest

from palazzo.bots.architect import Architect
from palazzo.bots.mason import Mason
from palazzo.table.stored import Seat
from palazzo.world.physics.engine import Engine
from tests.support.tables import OWNED, TOKENS, stored_table

A_BOT_FIRST = [Seat(bot="mason"), *OWNED[1:3]]


@pytest.fixture
def poisoned_engine(monkeypatch):
    """The next action gets a speed that is no number."""
    tick = Engine.tick

    def poisoned_tick(engine):
        monkeypatch.setattr(Engine, "tick", tick)
        engine.put(0, engine.poses[0], math.nan)
        tick(engine)

    monkeypatch.setattr(Engine, "tick", poisoned_tick)


@pytest.mark.usefixtures("poisoned_engine")
@pytest.mark.parametrize("hand", ["guided", "free"])
def test_a_blow_up_is_never_charged(host, gather, hand):
    table = stored_table(host)
    (red, *_), record = gather(host, table), host.record(table)
    red.take_hold("red-thin-2", hand)
    assert red.next("notice")["notice"] == "blow-up"
    assert not red.next("state")["hold"]
    assert (host.record(table), host.counts["blow-up"]) == (record, 1)
    assert red.play("ask-floor")["event"] == "ask-floor"


def test_a_table_that_fails_is_read_again_and_harms_no_other(host, visit, monkeypatch, caplog):
    other = visit(host, stored_table(host), TOKENS[0])
    with monkeypatch.context() as broken:
        broken.setattr(Mason, "choose", lambda *_: 1 / 0)
        page = visit(host, stored_table(host, seats=A_BOT_FIRST))
        assert page.next("refused")["reason"] == "failure"
        page.hear_out()
    assert (caplog.records[-1].message, caplog.records[-1].table) == ("table failed", page.table_id)
    caplog.clear()
    assert other.play("ask-floor")["event"] == "ask-floor"
    page.connect()
    page.until(lambda state: state["moving"] or state["at"] > 5)


def test_nobody_waits_for_the_compiler_behind_an_architect(host, visit, monkeypatch):
    host.workers.can_search = False
    monkeypatch.setattr(Architect, "choose", lambda *_: 1 / 0)
    page = visit(
        host, stored_table(host, "question", [OWNED[0], Seat(bot="architect"), Seat(bot="architect")])
    )
    page.until(lambda state: state["game"]["phase"] != "question")

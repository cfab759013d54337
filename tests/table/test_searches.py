"""No search is done twice."""

import asyncio

from palazzo.table import searches
from tests.support.tables import stored_table

DAILY = {"players": [{"name": "Ada", "here": True}], "scenario": {"name": "daily", "date": "2026-03-01"}}


def test_a_score_to_beat_is_worked_out_once_for_all_who_have_that_palace(host, visit):
    pages = [visit(host, host.open_table(**DAILY)["id"]) for _ in range(5)]
    scores = {page.until(lambda state: state["score_to_beat"])["score_to_beat"] for page in pages}
    assert len(scores) == len({job.__self__ for job in host.workers.searches}) == 1


def test_an_analysis_is_worked_out_once_for_all_who_open_it(host):
    table = stored_table(host, "floor")
    together = host.run(asyncio.gather(*(host.start(host.insights(table)) for _ in range(4))))
    assert together == [host.run(host.insights(table))] * 4
    assert len(together[0]) == len(host.workers.searches) == len(host.events(table))


def test_an_analysis_that_fails_on_its_way_ends_with_a_refusal(host, monkeypatch, caplog):
    monkeypatch.setattr(searches, "insight_into", lambda *_: 1 / 0)
    assert [each["reason"] for each in host.run(host.insights(stored_table(host)))] == ["failure"]
    assert (caplog.messages[-1], host.counts["failure"]) == ("analysis failed", 1)
    caplog.clear()

"""Building together, and the daily palace."""

from palazzo.record.reader import read_record
from tests.support.games import score_to_beat


def daily(host, date, players=1):
    team = [{"name": "Ada", "here": True}] * players
    return host.open_table(players=team, scenario={"name": "daily", "date": date})["id"]


def palace_of(host, table):
    return read_record(host.record(table)).palace


def test_a_date_gives_every_team_the_same_palace(host):
    alone = palace_of(host, daily(host, "2026-03-01"))
    assert alone == palace_of(host, daily(host, "2026-03-01", players=3))
    assert alone != palace_of(host, daily(host, "2026-03-02"))


def test_the_score_to_beat_arrives_and_is_the_architects(host, visit):
    table = daily(host, "2026-03-01")
    page, expected = visit(host, table), score_to_beat(palace_of(host, table))
    assert page.until(lambda state: state["score_to_beat"])["score_to_beat"] == expected

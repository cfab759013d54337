"""Building together, and the daily palace."""

from palazzo.record.reader import read_record
from tests.support.games import score_to_beat


def daily(server, date, players=1):
    team = [{"name": "Ada", "here": True}] * players
    return server.open_table(players=team, scenario={"name": "daily", "date": date})["id"]


def palace_of(server, table):
    return read_record(server.record(table)).palace


def test_a_date_gives_every_team_the_same_palace(server):
    alone = palace_of(server, daily(server, "2026-03-01"))
    assert alone == palace_of(server, daily(server, "2026-03-01", players=3))
    assert alone != palace_of(server, daily(server, "2026-03-02"))


def test_the_score_to_beat_arrives_and_is_the_architects(server, visit):
    table = daily(server, "2026-03-01")
    page, expected = visit(server, table), score_to_beat(palace_of(server, table))
    assert page.until(lambda state: state["score_to_beat"])["score_to_beat"] == expected

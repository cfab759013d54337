"""One damaged row harms only itself, and what can be rebuilt is rebuilt."""

import pytest

from palazzo.record.reader import read_record
from tests.support.inner_server import InnerServer
from tests.support.sheets import OPENING, sheet
from tests.support.tables import TOKENS, stored_table


@pytest.fixture(scope="module")
def server(database, tmp_path_factory):
    with InnerServer(tmp_path_factory.mktemp("server"), database=database) as running:
        yield running


def listed(server, *tables):
    summaries = server.post("api/summaries", {"ids": tables}).raise_for_status().json()
    return {each["id"]: each for each in summaries}


def steps(server, table):
    return server.get(f"api/tables/{table}/story").raise_for_status().json()["steps"]


@pytest.mark.parametrize("card", ["", "[]", '{"seats": []}', '{"seats": 7, "standing": "x"}'])
def test_a_lost_card_is_rebuilt_from_the_record(server, sql, card):
    damaged, sound = stored_table(server, "over"), stored_table(server, "over")
    sql("UPDATE tables SET card = :card WHERE id = :id", card=card, id=damaged)
    games, game = listed(server, damaged, sound), read_record(server.record(sound)).game
    assert games.keys() == {damaged, sound}
    assert [games[damaged][name] for name in ("over", "floors", "winner")] == [True, 2, game.outcome.winner]
    assert server.record(damaged) == server.record(sound)
    assert steps(server, damaged) == steps(server, sound)


@pytest.mark.parametrize("damage", ["substr(card, 1, length(card) - 30)", "replace(card, 'game', 'gXme')"])
def test_players_keep_their_seats_if_those_can_be_read(server, sql, visit, damage):
    table = stored_table(server)
    sql(f"UPDATE tables SET card = {damage} WHERE id = :id", id=table)
    assert visit(server, table, TOKENS[0]).play("ask-floor")["event"] == "ask-floor"


def test_players_sit_down_again_at_a_set_up_whose_card_is_lost(server, sql, visit):
    table = stored_table(server, "set-up")
    sql("UPDATE tables SET card = '' WHERE id = :id", id=table)
    page = visit(server, table)
    page.send("sit", seat=0, name="Ada")
    assert page.until(lambda state: state["mine"])["draft"]["to_act"]


def test_a_bot_keeps_its_seat_when_the_card_is_lost(server, sql):
    table = server.open_table(players=[{"name": "Ada"}, {"bot": "mason"}])["id"]
    sql("UPDATE tables SET card = '' WHERE id = :id", id=table)
    assert [player["bot"] for player in listed(server, table)[table]["players"]] == [None, "mason"]


def test_a_score_sheet_whose_card_is_lost_does_not_become_a_table(server, sql):
    table = server.post("api/records", content=sheet(*OPENING)).json()["id"]
    sql("UPDATE tables SET card = '' WHERE id = :id", id=table)
    assert listed(server, table)[table]["kind"] == "upload"


def test_a_table_with_a_damaged_header_is_left_out_and_can_be_downloaded(server, sql):
    damaged, sound = stored_table(server), stored_table(server)
    sql("UPDATE tables SET header = '{' WHERE id = :id", id=damaged)
    assert listed(server, damaged, sound).keys() == {sound}
    assert server.events(damaged) == server.events(sound)


@pytest.mark.parametrize(
    "damage", ["UPDATE events SET text = '{'", "UPDATE events SET text = ''", "DELETE FROM events"]
)
def test_a_game_is_replayed_and_played_on_up_to_a_damaged_event(server, sql, visit, damage):
    table = stored_table(server, "floor")
    sql(f"{damage} WHERE table_id = :id AND line = 6", id=table)
    assert [step["event"]["line"] for step in steps(server, table)] == [2, 3, 4, 5]
    new = server.post(f"api/tables/{table}/play-on", {"line": 5, "bots": [None] * 3}).json()
    assert visit(server, new["id"], new["token"]).play("ask-floor")["line"] == 6


@pytest.mark.parametrize("motion", ['{"frames": 9, "poses": "eJ', "7}", '{"frames": 9999, "pieces": ["x"]}}'])
def test_damaged_motion_costs_only_that_motion(server, sql, visit, motion):
    table = stored_table(server, "over")
    *_, fall = lines = server.record(table).decode().splitlines()
    damaged = f'{fall[:-1]}, "motion": {motion}'
    sql(
        "UPDATE events SET text = :text WHERE table_id = :id AND line = :n",
        text=damaged,
        id=table,
        n=len(lines),
    )
    assert visit(server, table).game["phase"] == "over"
    assert len(steps(server, table)) == len(lines) - 1
    assert server.get(f"api/tables/{table}/motion/{len(lines)}").status_code == 404

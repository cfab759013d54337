"""Whole games, and each phase of a turn."""

import threading

import pytest

from palazzo.record.reader import read_record
from tests.support.local_host import LocalHost
from tests.support.pages import play_out
from tests.support.tables import OWNED, TOKENS, record_in, stored_table, table_of


@pytest.mark.parametrize("players", [2, 3, 4])
def test_people_on_their_own_devices_play_to_the_end_that_the_record_tells(host, visit, players):
    table = host.open_table(players=[{"name": "?"}] * players)
    pages = [visit(host, table["id"]) for _ in range(players)]
    for seat, page in enumerate(pages):
        page.order("sit", seat=seat, name=f"Player {seat}")
    outcome = play_out(*pages)
    game = read_record(host.record(table["id"])).game
    assert outcome == {"ending": game.outcome.ending, "winner": game.outcome.winner} | {
        "toppled_by": game.outcome.toppled_by
    }
    assert [player.name for player in game.terms.players] == [f"Player {seat}" for seat in range(players)]
    assert all(page.game == pages[0].game for page in pages)


def test_a_whole_game_with_its_analysis_starts_no_thread(host, visit, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda thread: pytest.fail(f"{thread} was started"))
    table = host.open_table(players=[{"name": "Ada", "here": True}, {"bot": "random"}])
    page = visit(host, table["id"], table["token"])
    play_out(page)
    assert [each["line"] for each in host.run(host.insights(table["id"]))][-1] == page.state["at"]
    assert visit(host, page.order("rematch")["rematch"]).game["outcome"] is None


def test_the_hosts_seed_fixes_the_set_up_the_bots_and_their_sway(visit):
    def messages(seed):
        with LocalHost(seed) as host:
            page = visit(host, host.open_table(players=[{"bot": "apprentice"}] * 2)["id"])
            page.until(lambda state: state["at"] > 2)
            return page.heard

    first = messages(1)
    assert any(each["type"] == "frame" for each in first)
    assert messages(1) == first != messages(2)


def test_bots_alone_play_only_while_somebody_watches(host, visit):
    players = [
        {"bot": "architect"},
        {"bot": "mason", "name": "Max"},
        {"bot": "apprentice"},
        {"bot": "random"},
    ]
    table = host.open_table(players=players)
    assert table["token"] is None
    visit(host, table["id"]).close()
    host.pass_time(600)
    page = visit(host, table["id"])
    assert [event["event"] for event in page.state["recent"]] == ["set-up"]
    page.until(lambda state: state["at"] >= 6 or state["game"]["outcome"])
    assert [player["name"] for player in page.game["players"]] == ["", "Max", "", ""]


def test_a_spectator_sees_the_hand_and_then_the_event(host, visit, gather):
    table = stored_table(host)
    red, *_ = gather(host, table)
    spectator = visit(host, table)
    red.take_hold("red-thin-2")
    red.send("aim", seat=0, number=7, column="red-thin-2", x=0, y=0, yaw=0, level=1)
    ghost = spectator.next("ghost")
    assert (ghost["number"], spectator.state["hold"]["piece"]) == (7, "red-thin-2")
    red.play("raise", column="red-thin-2", x=0, y=0)
    state = spectator.until(lambda state: state["game"]["turn"] == 1)
    poses = [each["moved"].get("red-thin-2") for each in spectator.heard if each["type"] == "frame"]
    assert list(filter(None, poses))[-1][:2] == pytest.approx([0, 0], abs=1)
    assert (state["places"]["red-thin-2"]["level"], state["spectators"], state["mine"]) == (1, 1, [])


def test_taking_hold_commits_a_player_to_that_column(host, gather):
    red, *_ = gather(host, stored_table(host))
    red.take_hold("red-thin-2")
    assert red.refused("take-hold", **red.turn, column="red-thick") == "hand-busy"
    for intent in ({"kind": "ask-floor"}, {"kind": "put-back", "column": "red-thick"}):
        assert red.refused("play", **red.turn, intent=intent) == "hand-busy"
    red.play("put-back", column="red-thin-2")
    assert red.game["columns"]["red-thin-2"]["state"] == "locked"


def test_a_game_of_version_1_goes_on_by_its_own_rule_and_its_rematch_by_todays(host, visit):
    def of_version_1(phase):
        header, *events = record_in(phase)
        table = table_of(host, [header.replace('"version": 2', '"version": 1'), *events], seats=OWNED[:3])
        return visit(host, table, TOKENS[0])

    going_on, over = of_version_1("turn"), of_version_1("over")
    rematch = over.order("rematch")["rematch"]
    going_on.play("put-back", column="red-thick")
    host.restart()
    going_on.connect()
    assert going_on.game["to_act"] == [1]
    assert b'"put_back": "goes-on"' in host.record(rematch)


def test_a_challenge_that_succeeds_takes_the_column_out(host, gather):
    _, yellow, _ = gather(host, stored_table(host, "challenge"))
    assert yellow.play("remove", column="red-thin-2")["event"] == "remove"
    assert "red-thin-2" not in yellow.state["places"]


def test_a_forfeit_is_drawn_and_then_the_floor_laid(host, gather):
    red, *_ = gather(host, stored_table(host, "forfeit"))
    assert red.play("forfeit", column="yellow-thin-2", drawn=True)["drawn"]
    assert red.refused("play", **red.turn, intent={"kind": "decline-floor"}) == "floor-fits"
    place = red.state["floor_places"][0]
    red.send("aim", seat=0, number=1, column=None, **place)
    assert len(red.next("ghost")["supports"]) == 3
    assert red.move()["event"] == "lay-floor"


def test_a_collapse_leaves_its_rubble_and_its_reason(host, visit, gather):
    table = stored_table(host, "floor")
    assert play_out(*gather(host, table)) == {"ending": "collapse", "winner": None, "toppled_by": 1}
    host.restart()
    late = visit(host, table)
    assert "floor-2" in late.state["poses"]
    late.send("ask-advice")
    assert [(each["floor"], each["holds"]) for each in late.next("advice")["balances"]] == [(2, False)]


def test_an_intent_sent_twice_makes_one_event_and_gets_two_replies(host, gather):
    table = stored_table(host)
    red, *_ = gather(host, table)
    before = host.events(table)
    for _ in range(2):
        red.intend("raise", column="red-thin-2", x=0, y=0)
    assert red.refusals() in (["hand-busy"], ["stale"])
    red.until(lambda state: not state["moving"])
    assert host.events(table) == [*before, "raise"]


def test_an_answer_to_an_earlier_question_is_stale(host, gather):
    red, yellow, _ = gather(host, stored_table(host))
    earlier = yellow.turn
    red.play("ask-floor")
    assert yellow.refused("play", **earlier, intent={"kind": "challenge"}) == "stale"


@pytest.mark.parametrize(
    ("answer", "refused", "stored"),
    [("challenge", ["stale"], 1), ("accept", [], 2)],
    ids=["challenge", "accept"],
)
def test_of_two_answers_at_once_one_challenge_counts_and_both_acceptances(
    host, gather, answer, refused, stored
):
    table = stored_table(host, "question")
    _, *opponents = gather(host, table)
    for page in opponents:
        page.intend(answer)
    assert [reason for page in opponents for reason in page.refusals()] == refused
    assert host.events(table).count(answer) == stored


def test_a_challenge_still_counts_after_an_acceptance_that_it_has_not_seen(host, gather):
    _, yellow, green = gather(host, stored_table(host, "question"))
    yellow.play("accept")
    assert green.play("challenge")["seat"] == 2


def test_a_rematch_keeps_the_seats_and_is_made_once(host, visit, gather):
    table = stored_table(host, "over")
    pages = gather(host, table)
    assert visit(host, table).refused("rematch") == "not-your-seat"
    for page in pages:
        page.send("rematch")
    (rematch,) = {page.until(lambda state: state["rematch"])["rematch"] for page in pages}
    red, *others = gather(host, rematch)
    assert [page.state["mine"] for page in (red, *others)] == [[0], [1], [2]]
    assert red.game["to_act"] == [1]
    assert red.refused("rematch") == "wrong-moment"

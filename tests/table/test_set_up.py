"""The set-up by hand, across devices."""

import pytest

from palazzo.table.stored import Seat, StoredDraft
from palazzo.world.palace import Place
from tests.support.tables import OWNED, TOKENS, match_in, stored_table

COLUMNS = match_in("turn").game.terms.columns
BOTS = [Seat(bot="mason")] * 3


def propose(page, number=0):
    place = page.until(lambda state: state["floor_places"])["floor_places"][number]
    state = page.order("propose", seat=page.state["mine"][0], x=place["x"], y=place["y"], yaw=place["yaw"])
    return state["draft"]["number"]


def columns_at(spots):
    return StoredDraft(
        places={column: Place(x, y, 0, 0) for column, (x, y) in zip(COLUMNS, spots, strict=False)}
    )


def spread():
    return columns_at((55 * x, 70 * y) for x in range(-2, 3) for y in range(-1, 2))


def test_players_stand_their_columns_and_agree_on_floor_1(host, visit):
    table = host.open_table(
        players=[{"name": "Ada", "here": True}, {"name": "?"}], scenario={"name": "game", "set_up": "by-hand"}
    )
    ada, leo = visit(host, table["id"], table["token"]), visit(host, table["id"])
    leo.order("sit", seat=1, name="Léo")
    ada.order("stand", seat=0, column="red-thick", x=10, y=20)
    assert leo.refused("stand", seat=1, column="blue-thick", x=12, y=20) == "touches-a-column"
    assert leo.refused("stand", seat=1, column="red-thick", x=99, y=0) == "wrong-owner"
    assert leo.refused("propose", seat=1, x=0, y=0, yaw=0) == "wrong-moment"
    ada.send("stand-the-rest", seat=0)
    leo.send("stand-the-rest", seat=1)
    leo.order("agree", seat=1, proposal=propose(ada))
    state = ada.until(lambda state: not state["draft"])
    assert (state["places"]["red-thick"]["x"], state["game"]["phase"]) == (pytest.approx(10, abs=1), "turn")
    assert host.events(table["id"]) == ["set-up"]
    assert ada.refused("quick-set-up", seat=0) == "wrong-moment"


def test_an_agreement_counts_only_for_the_proposal_that_it_answers(host, gather):
    red, yellow, green = gather(host, stored_table(host, "set-up", draft=spread()))
    first = propose(red)
    green.order("agree", seat=2, proposal=first)
    second = propose(yellow, 1)
    assert green.refused("agree", seat=2, proposal=first) == "wrong-moment"
    assert green.state["draft"]["agreed"] == [1]
    red.order("stand", seat=0, column="red-thick", x=0, y=150)
    assert green.refused("agree", seat=2, proposal=second) == "wrong-moment"


def test_a_first_floor_that_falls_is_proposed_again(host, gather):
    on_one_side = columns_at((60 + 45 * x, 55 * y) for x in range(3) for y in range(-2, 3))
    table = stored_table(host, "set-up", draft=on_one_side)
    red, yellow, green = gather(host, table)
    red.order("propose", seat=0, x=0, y=0, yaw=0)
    yellow.order("agree", seat=1, proposal=1)
    green.order("agree", seat=2, proposal=1)
    assert red.next("notice")["notice"] == "floor-again"
    assert red.next("state")["draft"]["proposal"] is None
    assert host.events(table) == []


def test_a_bot_waits_for_a_persons_proposal_and_agrees_to_a_sound_one(host, gather):
    (red,) = gather(host, stored_table(host, "set-up", [OWNED[0], *BOTS[:2]], draft=spread()), 1)
    propose(red)
    red.until(lambda state: not state["draft"])
    assert max(each["draft"]["number"] for each in red.heard if each.get("draft")) == 1


def test_bots_alone_set_up_by_hand(host, visit):
    page = visit(host, stored_table(host, "set-up", BOTS))
    page.until(lambda state: not state["draft"])
    assert any(each["type"] == "frame" for each in page.heard)


@pytest.mark.parametrize(
    "draft",
    [columns_at((130 + 40 * x, 45 * y) for x in range(3) for y in range(-2, 3)), spread().but(proposals=20)],
    ids=["no floor fits", "nothing is agreed"],
)
def test_bots_fall_back_on_the_quick_set_up(host, visit, draft):
    page = visit(host, stored_table(host, "set-up", BOTS, draft=draft))
    assert page.until(lambda state: not state["draft"])["game"]["floors"] == 1
    assert not any(each["type"] == "frame" for each in page.heard)


def test_a_stand_in_that_completes_the_set_up_is_named_for_its_own_seat(host, visit):
    table = stored_table(host, "set-up", [OWNED[0], OWNED[1].but(stand_in=True)])
    ada = visit(host, table, TOKENS[0])
    ada.send("stand-the-rest", seat=0)
    propose(ada)
    while ada.until(lambda state: not state["draft"] or state["draft"]["to_act"] == [0])["draft"]:
        propose(ada)  # the floor was fumbled
    (told,) = host.story(table)["steps"]
    for event in (ada.state["recent"][0], told["event"]):
        assert (event["event"], event["cause"], event["seat"]) == ("set-up", "stand-in", 1)

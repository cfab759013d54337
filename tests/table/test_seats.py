"""Nobody acts for another, and nobody loses a seat."""

import pytest

from palazzo.record.reader import read_record
from palazzo.table.limits import DESERTION, LONG_ABSENCE
from palazzo.table.stored import Seat
from tests.support.tables import OWNED, TOKENS, let_time_pass, stored_table

ONE_FREE = [Seat(), *OWNED[1:3]]


def test_of_many_who_sit_down_at_once_one_gets_the_seat(host, visit):
    table = stored_table(host, seats=ONE_FREE)
    pages = [visit(host, table) for _ in range(6)]
    for number, page in enumerate(pages):
        page.send("sit", seat=0, name=f"Guest {number}")
    assert [reason for page in pages for reason in page.refusals()] == ["seat-taken"] * 5
    (winner,) = [page for page in pages if page.state["mine"]]
    assert visit(host, table, winner.token).state["mine"] == [0]
    assert winner.game["players"][0]["name"] == f"Guest {pages.index(winner)}"


@pytest.mark.parametrize(
    ("name", "second", "third"), [("Ada", "Ada 2", "Ada 3"), ("W" * 24, "W" * 22 + " 2", "W" * 22 + " 3")]
)
def test_guests_of_one_name_are_told_apart(host, visit, name, second, third):
    table = stored_table(host, seats=[Seat()] * 3)
    for seat in range(3):
        state = visit(host, table).order("sit", seat=seat, name=name)
    assert [player["name"] for player in state["game"]["players"]] == [name, second, third]


def test_a_leavers_token_is_worthless_on_every_page(host, visit):
    table = stored_table(host)
    leaver, second_tab = visit(host, table, TOKENS[0]), visit(host, table, TOKENS[0])
    turn = leaver.turn
    leaver.order("leave", seat=0)
    visit(host, table).order("sit", seat=0, name="Heir")
    for page in (leaver, second_tab, visit(host, table, TOKENS[0])):
        assert page.refused("play", **turn, intent={"kind": "ask-floor"}) == "not-your-seat"


def test_moves_stay_with_whoever_made_them_when_another_takes_the_seat(host, visit):
    def doers(events):
        return [event["former_names"][1] for event in events if event["seat"] == 1]

    table = host.open_table(players=[{"name": "Ada", "here": True}, {"name": "?"}])
    ada, guest = visit(host, table["id"], table["token"]), visit(host, table["id"])
    ada.play("ask-floor")
    for name, intent in [("Bob", "accept"), ("Idle", None), ("Dan", "ask-floor")]:
        guest.order("sit", seat=1, name=name)
        if intent:
            guest.play(intent)
        if name != "Dan":
            guest.order("leave", seat=1)
    assert (guest.game["players"][1]["name"], doers(guest.state["recent"])) == ("Dan", ["Bob", None])
    record = host.record(table["id"])
    assert read_record(record).header.former_players == ((1, "Bob", 4),)
    for told in (table["id"], host.upload(record)):
        steps = host.story(told)["steps"]
        assert doers(step["event"] for step in steps) == ["Bob", None]

    earlier = host.play_on(table["id"], line=3, bots=[None] * 2)
    assert visit(host, earlier["id"], earlier["token"]).play("accept")["former_names"] == [None, None]


def test_nobody_takes_over_a_move_that_a_leaver_has_under_way(host, visit):
    leaver = visit(host, stored_table(host), TOKENS[0])
    leaver.intend("raise", column="red-thin-2", x=0, y=0)
    leaver.order("leave", seat=0)
    assert visit(host, leaver.table_id).refused("sit", seat=0, name="Dan") == "hand-busy"


def test_a_rematch_waits_for_a_player_for_whom_a_bot_stood_in(host, visit):
    seats = [OWNED[0], OWNED[1].but(stand_in=True), OWNED[2]]
    page = visit(host, stored_table(host, "over", seats), TOKENS[0])
    state = visit(host, page.order("rematch")["rematch"], TOKENS[0]).state
    assert (state["game"]["to_act"], state["seats"][1]["stand_in"]) == ([1], False)


@pytest.mark.parametrize("name", ["", "   ", "\n\x00", "\u202e", "\u200b\u200d", "x" * 25])
def test_a_name_that_is_blank_or_long_takes_no_seat(host, visit, name):
    page = visit(host, stored_table(host, seats=ONE_FREE))
    assert page.refused("sit", seat=0, name=name) == "malformed"
    assert not page.state["seats"][0]["taken"]


@pytest.mark.parametrize("name", ["<b>'); DROP TABLE--", 'Zoë "Ü" \\ 李 👩\u200d🔧'])
def test_a_name_stays_text(host, visit, name):
    table = stored_table(host, seats=ONE_FREE)
    visit(host, table).order("sit", seat=0, name=name)
    assert host.summaries(ids=[table])[0]["players"][0]["name"] == name


@pytest.mark.parametrize("token", [None, "", "guess", TOKENS[1], OWNED[0].token_hash])
def test_only_its_own_token_acts_for_a_seat(host, visit, token):
    page = visit(host, stored_table(host), token)
    turn = {"at": page.state["at"], "seat": 0}
    page.send("play", **turn, intent={"kind": "ask-floor"})
    page.send("take-hold", **turn, column="red-thick")
    page.send("aim", seat=0, number=1, column=None, x=0, y=0, yaw=0, level=1)
    page.send("leave", seat=0)
    page.send("quick-set-up", seat=0)
    assert page.refusals() == ["not-your-seat"] * 5


def test_one_device_can_hold_several_seats(host, visit):
    here = {"name": "Ada", "here": True}
    table = host.open_table(players=[here, {"bot": "mason", "here": True}, here, {"name": "?"}])
    page = visit(host, table["id"], table["token"])
    assert page.order("sit", seat=3, name="Léo")["mine"] == [0, 2, 3]
    assert page.refused("sit", seat=1, name="Léo") == "seat-taken"


def test_the_table_sees_who_is_connected(host, gather):
    red, yellow = gather(host, stored_table(host), 2)
    assert [seat["present"] for seat in yellow.state["seats"]] == [True, True, False]
    red.close()
    yellow.until(lambda state: not state["seats"][0]["present"])


def test_a_bot_stands_in_until_the_player_returns(host, visit):
    table = stored_table(host)
    yellow = visit(host, table, TOKENS[1])
    assert visit(host, table).refused("call-stand-in", seat=0) == "not-your-seat"
    assert [yellow.refused("call-stand-in", seat=seat) for seat in (1, 3)] == ["seat-taken"] * 2
    at = yellow.state["at"]
    yellow.order("call-stand-in", seat=0)
    event = yellow.until(lambda state: state["at"] > at)["recent"][-1]
    assert (event["seat"], event["cause"]) == (0, "stand-in")
    red = visit(host, table, TOKENS[0])
    assert red.until(lambda state: not state["seats"][0]["stand_in"])["mine"] == [0]


def test_a_seat_taken_with_the_pages_own_token_outlasts_a_lost_answer(host, visit):
    table, token = stored_table(host, seats=ONE_FREE), "x" * 43
    page, other = visit(host, table), visit(host, table)
    assert [page.refused("sit", seat=0, name="Ada", token=bad) for bad in ("short", None)] == [
        "malformed"
    ] * 2
    page.send("sit", seat=0, name="Ada", token=token)
    other.until(lambda state: state["seats"][0]["taken"])
    page.close()
    assert visit(host, table, token).state["mine"] == [0]


def test_a_page_has_the_seats_of_all_its_tokens_and_is_listed_as_seated(host, visit):
    table, other, tokens = stored_table(host), stored_table(host), ["spent", TOKENS[2], TOKENS[0]]
    assert visit(host, table, tokens).state["mine"] == [0, 2]
    wanted = {"ids": [table, other], "tokens": {table: tokens, other: ["spent"]}}
    listed = host.summaries(**wanted)
    assert {each["id"]: each["seated"] for each in listed} == {table: True, other: False}


def test_all_agree_openly_to_offer_a_seat_again_and_its_owner_can_take_it_back(host, visit):
    table = let_time_pass(host, stored_table(host), LONG_ABSENCE)
    yellow, green, heir = (
        visit(host, table, TOKENS[1]),
        visit(host, table, TOKENS[2]),
        visit(host, table),
    )
    assert heir.refused("offer-seat", seat=0) == "not-away-long"
    assert yellow.refused("offer-seat", seat=2) == "not-away-long"
    yellow.order("offer-seat", seat=0)
    assert heir.refused("sit", seat=0, name="Heir") == "seat-taken"
    assert heir.state["seats"][0]["offered_by"] == [1]
    green.order("offer-seat", seat=0)
    state = heir.order("sit", seat=0, name="Heir")
    assert (state["mine"], state["seats"][0]["offered"]) == ([0], True)
    assert heir.game["players"][0]["name"] == ""

    owner = visit(host, table, TOKENS[0])
    assert (owner.state["mine"], owner.state["reclaimable"]) == ([], [0])
    assert green.refused("sit", seat=0, name="Thief") == "seat-taken"
    state = owner.order("sit", seat=0, name="Player 1", token=None)
    assert (state["mine"], state["seats"][0]["offered"]) == ([0], False)
    assert heir.refused("sit", seat=0, name="Heir") == "seat-taken"
    assert heir.state["mine"] == heir.state["reclaimable"] == []


@pytest.mark.parametrize("voters", [[1], [1, 2]])
def test_a_player_who_comes_back_ends_the_offer_and_is_not_absent_for_long_again(host, visit, voters):
    table = let_time_pass(host, stored_table(host), LONG_ABSENCE)
    pages = {seat: visit(host, table, TOKENS[seat]) for seat in (1, 2)}
    for seat in voters:
        pages[seat].order("offer-seat", seat=0)
    owner = visit(host, table, TOKENS[0])
    owner.until(lambda state: state["mine"] == [0] and not state["seats"][0]["offered_by"])
    pages[1].refusals()
    owner.close()
    pages[1].until(lambda state: not state["seats"][0]["present"])
    assert pages[1].refused("offer-seat", seat=0) == "not-away-long"


def test_a_table_that_all_have_deserted_gives_a_seat_to_whoever_has_its_link(host, visit):
    paused, deserted = (let_time_pass(host, stored_table(host), s) for s in (DESERTION - 600, DESERTION))
    assert visit(host, paused).refused("offer-seat", seat=0) == "not-away-long"
    page = visit(host, deserted)
    assert page.refused("offer-seat", seat=3) == "not-your-seat"
    page.order("offer-seat", seat=0)
    assert page.order("sit", seat=0, name="Ada")["mine"] == [0]

"""Nobody is coached unseen."""

from tests.support.tables import stored_table

AIM = {"seat": 0, "number": 1, "column": "red-thin-2", "x": 0, "y": 0, "yaw": 0, "level": 1}


def advised(page):
    page.order("ask-advice")
    return any(each["type"] == "advice" for each in page.heard)


def test_only_the_player_to_act_is_advised_and_the_table_sees_it(host, visit, gather):
    table = stored_table(host)
    red, yellow, _ = gather(host, table)
    assert visit(host, table).refused("ask-advice") == "not-your-seat"
    assert (advised(yellow), advised(red)) == (False, True)
    assert [seat["coached"] for seat in yellow.order("hold-still")["seats"]] == [True, False, False]


def test_a_table_can_play_without_the_coach(host, visit):
    table = host.open_table(players=[{"name": "Ada", "here": True}] * 2, coach=False)
    page = visit(host, table["id"], table["token"])
    assert (page.state["coach"], page.refused("ask-advice")) == (False, "no-coach")


def test_only_a_coached_player_learns_how_safe_a_spot_is(host, gather):
    red, yellow, _ = gather(host, stored_table(host))
    red.take_hold("red-thin-2")
    red.send("aim", **AIM)
    assert [page.next("ghost")["safety"] for page in (red, yellow)] == [None, None]
    assert advised(red)
    red.send("aim", **AIM)
    assert [page.next("ghost")["safety"] for page in (red, yellow)] == ["safe", None]

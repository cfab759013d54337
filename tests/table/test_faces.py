"""People have faces, and can show each other a cheer, a gasp or a laugh."""

from palazzo.table.limits import BETWEEN_REACTIONS
from tests.support.tables import stored_table


def faces(state):
    return [player["face"] for player in state["game"]["players"]]


def test_everyone_sees_a_face_that_no_other_seat_has_until_its_player_leaves(host, gather):
    red, yellow, _ = gather(host, stored_table(host))
    assert red.refused("choose-face", seat=1, face="frog") == "not-your-seat"
    red.order("choose-face", seat=0, face="frog")
    assert faces(yellow.order("choose-face", seat=1, face="frog")) == ["frog", "fox", None]
    assert faces(red.order("leave", seat=0)) == [None, "fox", None]


def test_a_reaction_reaches_everyone_but_not_too_often(host, visit, gather):
    table = stored_table(host)
    (red, yellow, _), spectator = gather(host, table), visit(host, table)
    assert spectator.refused("react", seat=0, reaction="cheer") == "not-your-seat"
    assert red.refused("react", seat=0, reaction="any words") == "malformed"
    for page, seat, reaction in ((red, 0, "cheer"), (red, 0, "gasp"), (yellow, 1, "gasp")):
        page.order("react", seat=seat, reaction=reaction)
    host.pass_time(BETWEEN_REACTIONS + 0.1)
    red.order("react", seat=0, reaction="laugh")
    spectator.refusals()
    heard = [(each["seat"], each["reaction"]) for each in spectator.heard if each["type"] == "reacted"]
    assert heard == [(0, "cheer"), (1, "gasp"), (0, "laugh")]

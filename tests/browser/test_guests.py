"""What somebody sees who comes to a table by its link."""

import pytest
from playwright.sync_api import expect

from tests.support.tables import TOKENS, stored_table
from tests.support.visitors import DAILY_PALACE, NO_WEBGL, people

# What the page sends is held back from `hold()` to `release()`, as on a slow line.
SLOW = f"""{NO_WEBGL};
    const send = WebSocket.prototype.send, later = setTimeout;
    let held = null;
    WebSocket.prototype.send = function (text) {{ held ? held.push([this, text]) : send.call(this, text) }};
    window.setTimeout = (then, ms) => later(then, held ? 1e9 : ms);
    window.hold = () => {{ held = [] }};
    window.release = () => {{ for (const [to, text] of held) send.call(to, text); held = null }};
"""
GUESTS = [{"name": "Player 2"}, {"name": "Player 3"}]


def arrive(visit, table, token=None, script=NO_WEBGL, **options):
    visitor = visit(script=script, **options)
    visitor.store("tables", {table: token} if token else {})
    visitor.page.goto(f"{visitor.url}t/{table}")
    return visitor


@pytest.mark.parametrize("by_way_of", ["the link", "my games"])
def test_rematches_made_in_my_absence_keep_my_seat(visit, server, by_way_of):
    ada = visit(script=NO_WEBGL).sit_at(server, people("Ada"), scenario=DAILY_PALACE)
    absent = visit(script=NO_WEBGL)
    absent.store("tables", ada.page.evaluate("JSON.parse(localStorage['palazzo.v1.tables'])"))
    for _ in range(2):
        ada.press("Ask for a floor")
        ada.end_the_game()
        with ada.page.expect_navigation():
            ada.press("Play again")
    if by_way_of == "the link":
        absent.page.goto(ada.page.url)
    else:
        absent.page.reload()
        absent.press("Continue", "link")
    absent.wait_for("choose")
    assert absent.table_id == ada.table_id


def test_a_guest_who_is_beaten_to_a_seat_is_told_in_the_dialog_and_in_their_language(visit, server):
    table = server.open_table(players=[*people("Ada"), *GUESTS])["id"]
    slow, quick = arrive(visit, table, script=SLOW, locale="fr"), arrive(visit, table)
    slow.wait_for("watch")
    slow.page.evaluate("hold()")
    slow.press("Prendre la place de Joueur 2")
    quick.press("Sit down in Player 2")
    expect(quick.page.locator(".player small")).to_have_text(["away", "you", "free seat"])
    slow.page.evaluate("release()")
    expect(slow.page.get_by_role("dialog").get_by_role("alert")).to_have_text("Cette place est déjà prise.")
    slow.press("Juste regarder")
    expect(slow.prompt).to_contain_text("Tu regardes la partie.")


def test_of_two_challengers_the_slower_learns_who_was_first(visit, server):
    table = stored_table(server, "question")
    quick, slow = arrive(visit, table, TOKENS[1]), arrive(visit, table, TOKENS[2], SLOW)
    slow.wait_for("question")
    slow.page.evaluate("hold()")
    slow.press("Challenge!")
    quick.press("Challenge!")
    slow.wait_for("watch")
    slow.page.evaluate("release()")
    expect(slow.page.get_by_role("status")).to_have_text("Player 2 challenged first.")


def test_the_clock_says_what_it_will_do_and_the_history_what_it_did(visit, server):
    patient = arrive(visit, stored_table(server, "challenge", clock_seconds=3600))
    expect(patient.page.get_by_role("timer")).to_contain_text("then the challenge is given up")
    late = arrive(visit, stored_table(server, "floor", clock_seconds=1))
    expect(late.page.locator(".history")).to_contain_text("Time is up. Player 1 lays a floor.")
    late.page.goto(f"{server.url}r/{late.table_id}")
    steps = late.record(server).steps
    laid = next(i for i, step in enumerate(steps) if step.game.floors == 2)
    late.page.get_by_role("slider").fill(str(laid))
    expect(late.page.locator(".told")).to_contain_text("Time is up. Player 1 lays a floor.")


@pytest.mark.parametrize(
    ("phase", "buttons", "then"),
    [("set-up", ["Quick set-up"], "choose"), ("turn", ["Players and sharing", "Leave the seat"], "watch")],
)
def test_what_cannot_be_taken_back_is_asked_about_first(visit, server, phase, buttons, then):
    table = stored_table(server, phase)
    visitor, answers = arrive(visit, table, TOKENS[0]), ["dismiss", "accept"]
    visitor.page.on("dialog", lambda question: getattr(question, answers.pop(0))())
    for button in (*buttons, buttons[-1]):
        visitor.press(button)
    visitor.wait_for(then)
    assert answers == []


def test_a_screen_reader_hears_that_the_awaited_player_is_back(visit, server):
    table = stored_table(server)
    announced = arrive(visit, table, TOKENS[1]).page.locator(".prompt > .unseen")
    expect(announced).to_contain_text("Player 1 is not here")
    arrive(visit, table, TOKENS[0])
    expect(announced).not_to_contain_text("is not here")


@pytest.mark.parametrize("path", ["nope", "t/", "t/some/where", "a%2Fb/c"])
def test_a_wrong_link_leads_to_a_page_that_says_so(visit, path):
    visitor = visit()
    assert visitor.page.goto(visitor.url + path).status == 404
    expect(visitor.page.get_by_role("status")).to_have_text("There is nothing at this address.")
    visitor.page.get_by_role("link", name="Home").click()
    expect(visitor.page).to_have_url(visitor.url)
    expect(visitor.page.get_by_role("button", name="Play with others")).to_be_visible()

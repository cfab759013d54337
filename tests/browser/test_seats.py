"""No order of tabs, links and rematches takes a seat from its owner."""

from playwright.sync_api import expect

from palazzo.table.limits import LONG_ABSENCE
from scripts.slow_line import Line
from tests.browser.test_guests import arrive
from tests.support.tables import OWNED, TOKENS, let_time_pass, stored_table
from tests.support.visitors import NO_WEBGL, people


def expect_seats(page, *names):
    expect(page.locator(".player", has=page.get_by_text("you", exact=True)).locator("bdi")).to_have_text(
        names
    )


def test_a_guest_gets_her_own_seat_in_both_tabs_and_a_late_one_is_told_why_not(visit, server):
    table = server.open_table(players=[*people("Ada"), {"name": "Bob"}, {"name": "Cléo"}])["id"]
    cleo = arrive(visit, table)
    second_tab = cleo.context.new_page()
    second_tab.goto(cleo.page.url)
    second_tab.get_by_label("Your name").wait_for()
    cleo.page.get_by_label("Your name").fill("cléo")
    cleo.page.keyboard.press("Enter")
    for page in (cleo.page, second_tab):
        expect_seats(page, "cléo")
        expect(page.get_by_role("dialog")).to_be_hidden()

    with Line(server.port) as line:
        late = arrive(visit, table, url=line.url)
        told = late.page.get_by_role("dialog").get_by_role("alert")
        late.page.get_by_label("Your name").fill("Dan")
        line.cut()
        expect(late.page.locator(".offline")).to_be_visible()
        late.press("Sit down")
        expect(told).to_have_text("The server cannot be reached.")
        line.mend()
        for button in ("Players and sharing", "Take a seat", "Sit down in Bob"):
            cleo.press(button)
        expect(told.last).to_have_text("No seat is free any more. You can watch.")


def test_a_seat_taken_anew_in_a_rematch_is_kept_and_moves_by_its_private_link(visit, server):
    ada = arrive(visit, stored_table(server, "over"), TOKENS[0])
    ada.page.on("dialog", lambda question: question.accept())
    first_game = ada.page.url
    with ada.page.expect_navigation():
        ada.press("Play again")
    rematch = ada.page.url
    for button in ("Players and sharing", "Leave the seat", "Take a seat", "Sit down"):
        ada.press(button)
    expect_seats(ada.page, "Player 1")
    ada.page.goto(first_game)
    with ada.page.expect_navigation():
        ada.press("Join the rematch")
    expect_seats(ada.page, "Player 1")

    ada.press("Players and sharing")
    expect(ada.page.get_by_label("Link to this table")).to_have_value(rematch)
    ada.press("change device")
    link = ada.page.get_by_role("textbox", name="Private link").input_value()
    phone = visit(script=NO_WEBGL)
    phone.page.goto(link)
    expect_seats(phone.page, "Player 1")
    expect(phone.page).to_have_url(rematch)

    phone.page.evaluate("localStorage.removeItem('palazzo.v1.tables')")
    phone.page.reload()
    phone.press("Players and sharing")
    phone.page.get_by_role("textbox", name="Private link").fill(link.replace(server.url, "http://gone.test/"))
    phone.press("Use it")
    expect_seats(phone.page, "Player 1")
    assert not any(token in server.log.read_text() for token in link.partition("=")[2].split("."))


def test_a_forgotten_seat_is_offered_again_openly_and_its_owner_takes_it_back(visit, server):
    table = let_time_pass(server, stored_table(server, seats=[*OWNED[:2], OWNED[1]]), LONG_ABSENCE)
    others, heir = arrive(visit, table, TOKENS[1]), arrive(visit, table)
    others.page.on("dialog", lambda question: question.accept())
    heir.wait_for("watch")
    others.press("Players and sharing")
    others.press("Offer the seat again")
    heir.press("Take a seat")
    expect(heir.page.get_by_role("dialog")).to_contain_text("Sit down")
    expect(heir.page.get_by_label("Your name")).to_be_hidden()
    heir.press("Sit down")
    expect(others.page.get_by_role("status")).to_have_text("Somebody has taken Player 1\u2019s seat.")

    owner = arrive(visit, table, TOKENS[0])
    owner.press("Take my seat back")
    owner.wait_for("choose")
    heir.wait_for("watch")


def test_the_private_link_stays_open_when_the_last_guest_sits_down(visit, server):
    host = visit(script=NO_WEBGL).sit_at(server, [*people("Ada"), {"name": "Léo"}])
    host.press("change device")
    arrive(visit, host.table_id).press("Sit down")
    expect(host.page.locator(".player").last).not_to_contain_text("free seat")
    expect(host.page.get_by_role("textbox", name="Private link")).to_be_visible()


def test_a_backup_brings_a_seat_to_a_browser_that_has_forgotten_it(visit, server):
    before, after = visit(script=NO_WEBGL), visit(script=NO_WEBGL)
    before.store("tables", {stored_table(server): TOKENS[0]})
    before.press("Settings")
    with before.page.expect_download() as saving:
        before.press("Save a backup")
    after.press("Settings")
    for file, told in ((__file__, "not a Palazzo backup"), (saving.value.path(), "has been added")):
        after.page.get_by_label("Restore a backup").set_input_files(file)
        expect(after.page.get_by_role("alert")).to_contain_text(told)
    after.press("Close")
    after.press("Continue", "link")
    expect_seats(after.page, "Player 1")

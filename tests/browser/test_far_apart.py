"""People on their own devices."""

from contextlib import ExitStack

from playwright.sync_api import expect

from scripts.slow_line import Line
from tests.support.servers import Server
from tests.support.visitors import DAILY_PALACE, FACES, NO_WEBGL, PLAIN_HOST, launch, people

SMALL = {"width": 560, "height": 360}


def join(guest, link, name):
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.press("Sit down")
    expect(guest.page.get_by_role("dialog")).to_be_hidden()


def act_recklessly(visitor):
    """Lay floor 2 as soon as may be, and then draw whatever the coach calls fatal."""
    page, task = visitor.page, visitor.task
    if task == "question":
        visitor.press("Accept")
        expect(page.get_by_role("button", name="Accept")).to_be_hidden()
    elif task == "carry":
        with visitor.moving_on():
            declining = page.get_by_role("button", name="It stands nowhere")
            visitor.use(declining) if declining.count() else visitor.confirm()
    elif task == "choose":
        asking = page.get_by_role("button", name="Ask for a floor", exact=True)
        if (asking.count() and page.get_by_text("5 floors left").count()) or not page.get_by_role(
            "radio"
        ).count():
            with visitor.moving_on():
                visitor.press("Ask for a floor")
            return
        page.locator(".sign").first.wait_for()
        fatal = page.locator(".chip:has(.fatal) input")
        visitor.draw((fatal if fatal.count() else page.get_by_role("radio")).first.get_attribute("value"))


def play_until(visitors, done):
    while not done():
        for visitor in visitors:
            act_recklessly(visitor)


def test_three_browsers_and_a_bot_finish_through_a_dropped_line_and_a_restart(playwright, visit, tmp_path):
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path))
        line = stack.enter_context(Line(server.port))
        ada, leo, mia = everyone = [
            visit(url, stack.enter_context(launch(playwright)), size=SMALL, script=script, coach=True)
            for url, script in ((server.url, ""), (server.url, NO_WEBGL), (line.url, NO_WEBGL))
        ]
        ada.sit_at(server, [*people("Ada"), {"name": "Guest"}, {"name": "Guest"}, {"bot": "apprentice"}])
        join(leo, ada.page.get_by_label("Link to this table").input_value(), "Léo")
        join(mia, f"{line.url}t/{ada.table_id}", "Mia")
        for visitor in everyone:
            visitor.page.evaluate("window.neverReloaded = true")

        ada.draw_out("red-thick")
        expect(mia.prompt).to_contain_text("Ada holds the thick red column")
        line.cut()
        expect(mia.page.get_by_role("alert")).to_contain_text("Offline")
        expect(ada.page.locator(".player", has_text="Mia")).to_contain_text("away")
        with ada.moving_on():
            ada.confirm()
        line.mend()
        expect(mia.prompt).to_contain_text("Léo\u2019s turn")

        leo.take_hold("yellow-thick")
        shown = len(ada.record(server).steps)
        server.kill()
        expect(leo.page.get_by_role("alert")).to_contain_text("Offline")
        server.start()
        for visitor in everyone:
            expect(visitor.page.get_by_role("alert")).to_be_hidden()
        assert len(ada.record(server).steps) == shown
        with leo.moving_on():  # the column is still in his hand
            leo.confirm()
            leo.wait_for("carry")
            leo.confirm()

        play_until(everyone, lambda: all(visitor.task == "over" for visitor in everyone))
        game = ada.record(server).game
        assert game.outcome is not None
        assert [player.name for player in game.terms.players] == ["Ada", "Léo", "Mia", "Apprentice"]
        assert all(visitor.page.evaluate("window.neverReloaded") for visitor in everyone)


def test_creating_sharing_and_joining_work_over_plain_http(visit, server):
    url = f"http://{PLAIN_HOST}:{server.port}/"
    host, guest, spectator = (visit(url, script=NO_WEBGL) for _ in range(3))
    assert host.page.evaluate("isSecureContext") is False
    host.press("Play with others")
    host.page.get_by_label("Who plays seat 2").get_by_label("By invitation").check()
    host.press("Start this game")
    host.press("Copy")
    expect(host.page.get_by_role("button", name="Copied")).to_be_visible()
    expect(host.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    link = host.page.get_by_label("Link to this table").input_value()
    assert link == host.page.url
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill("Léo")
    guest.page.keyboard.press("Enter")
    expect(host.page.locator(".player").nth(1)).to_contain_text("Léo")
    spectator.page.goto(link)
    spectator.wait_for("watch")
    host.press("Players and sharing")
    expect(host.page.get_by_role("dialog")).to_contain_text("1 spectator")


def test_the_styles_are_not_nested_since_an_older_phone_would_drop_them(visit):
    rules = "[...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])"
    nested = visit().page.evaluate(f"{rules}.filter((r) => r.selectorText).map((r) => r.cssRules.length)")
    assert set(nested) == {0}


def test_a_bot_stands_in_until_the_player_is_back(visit, server):
    ada = visit(script=NO_WEBGL).sit_at(server, [*people("Ada"), {"name": "Guest"}], clock_seconds=3600)
    leo = visit(script=NO_WEBGL)
    join(leo, ada.page.url, "Léo")
    expect(ada.page.get_by_role("timer")).to_be_visible()
    leo.press("Home", "link")
    ada.draw("red-thick")
    ada.press("Let a bot stand in")
    expect(ada.page.locator(".history li").first).to_contain_text("A bot moves for Léo.")
    leo.press("Continue", "link")
    expect(ada.page.locator(".player", has_text="Léo")).not_to_contain_text("stands in")
    leo.page.goto(f"{server.url}r/{ada.table_id}")
    leo.page.get_by_role("slider").fill("1")
    expect(leo.page.locator(".told")).to_have_text("Ada stands the thick red column on floor 1.")
    leo.page.get_by_role("slider").fill("2")
    expect(leo.page.locator(".told")).to_contain_text("A bot moves for Léo.")


def test_a_move_that_a_restart_cut_short_is_asked_for_again(visit, tmp_path):
    with Server(tmp_path) as server:
        ada = visit(server.url, script=NO_WEBGL, hands=[["Ada", "free"]])
        ada.sit_at(server, people("Ada", "Léo")).take_hold("red-thick")
        server.kill()
        server.start()
        expect(ada.page.get_by_role("status")).to_contain_text("must be made again")
        assert ada.task == "pull"


def test_a_friend_far_away_sees_my_face_laugh(visit, server):
    ada = visit(script=NO_WEBGL).sit_at(server, [*people("Ada"), {}])
    friend = visit(script=NO_WEBGL, faces=FACES)
    friend.page.goto(ada.page.url)
    friend.page.get_by_role("radio", name="Frog").check()
    friend.press("Sit down")
    expect(ada.page.locator(".player bdi")).to_have_text(["Ada", "Frog"])
    friend.press("Laugh")
    expect(ada.page.get_by_role("img", name="Frog: Laugh")).to_be_visible()


def test_everyone_sees_who_has_asked_the_coach(visit, server):
    ada = visit(script=NO_WEBGL, coach=True).sit_at(server, people("Ada", "Léo"))
    spectator = visit(script=NO_WEBGL, coach=True)
    spectator.page.goto(ada.page.url)
    expect(ada.page.locator(".sign").first).to_be_visible()
    marked = spectator.page.locator(".player", has=spectator.page.get_by_label("has asked the coach"))
    expect(marked.locator("bdi")).to_have_text(["Ada"])


def test_a_table_without_the_coach_gives_no_advice(visit):
    ada = visit(script=NO_WEBGL, coach=True)
    ada.press("Play with others")
    ada.page.get_by_label("Allow the coach").uncheck()
    ada.press("Start this game")
    ada.wait_for("choose")
    ada.draw_out(ada.page.get_by_role("radio").first.get_attribute("value"))
    assert ada.page.locator(".coached, .toast.trouble").count() == 0
    assert "safe" not in ada.page.get_by_label("Spots").inner_text()


def test_a_tab_that_drew_nothing_for_ten_moves_shows_the_present_in_one_frame(visit, server):
    hidden = """
        const request = requestAnimationFrame, held = [];
        window.requestAnimationFrame = (then) => (window.unseen ? held.push(then) : request(then));
        window.comeBack = () => { window.unseen = false; held.splice(0).forEach((then) => request(then)) };
    """
    team = visit(script=NO_WEBGL).sit_at(server, people("Ada"), scenario=DAILY_PALACE)
    tab = visit(script=hidden, plan=True)
    tab.page.goto(team.page.url)
    tab.wait_for("watch")
    tab.page.evaluate("window.unseen = true")
    for colour in ("red", "yellow", "green", "blue", "red", "yellow", "green", "blue", "red", "yellow"):
        team.wait_for("choose")
        team.draw(team.page.locator(f"input[value^={colour}]").first.get_attribute("value"))
    line = team.page.locator(".table-page").get_attribute("data-at")
    expect(tab.page.locator(".table-page")).to_have_attribute("data-at", line)

    def on_the_plan():
        return tab.page.locator(".plan").inner_html()

    tab.page.evaluate("comeBack(); new Promise((done) => requestAnimationFrame(done))")
    at_once = on_the_plan()
    tab.page.reload()
    assert at_once == on_the_plan()

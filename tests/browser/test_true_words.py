"""What the page says and offers agrees with the record."""

import re

from playwright.sync_api import expect

from palazzo import Match, Raise
from palazzo.table.scenarios.lesson import Lesson
from palazzo.table.stored import Seat
from tests.browser.test_guests import arrive
from tests.support.tables import OWNED, TOKENS, stored_table, table_of
from tests.support.visitors import NO_WEBGL


def lesson_toppled_by_its_heavy_column(server, path):
    path.write_bytes(server.record(server.open_lesson()["id"]))
    match = Match.load(path, seed=1)
    for intent in (Raise("red-thick", 0, 0), Raise("blue-thin-2", -55, 0), Raise("yellow-thick", 60, 60)):
        match.play(intent)
    return match


def test_my_games_offer_what_can_be_done_with_each(visit, server):
    visitor = visit(script=NO_WEBGL)
    page = visitor.page
    page.on("dialog", lambda question: question.accept())
    page.clock.set_fixed_time("2026-01-02T12:00:00Z")
    visitor.store("tables", {stored_table(server): "of a seat that was left"})
    visitor.press("Today")
    expect(page.locator(".facts")).to_contain_text("The palace of January 2, 2026")
    daily = page.url
    visitor.press("Home", "link")
    expect(page.locator(".games b")).to_have_text(["Continue", "Watch"])
    visitor.open_more()
    visitor.press("Remove from the list: Player 1, Player 2")
    expect(page.locator(".games b")).to_have_text(["Continue"])
    visitor.press("Today")
    expect(page).to_have_url(daily)

    visitor.press("Ask for a floor")
    visitor.end_the_game()
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    page.clock.set_fixed_time("2026-01-03T12:00:00Z")
    visitor.press("Home", "link")
    expect(page.locator(".games b")).to_have_text(["Result"])
    visitor.press("Result", "link")
    expect(page.get_by_label("Your result, to share")).to_have_value(re.compile("2026-01-02"))
    visitor.press("Today")
    expect(page.locator(".facts")).to_contain_text("The palace of January 3, 2026")


def test_playing_on_starts_from_the_position_shown(visit, server):
    visitor = visit(script=NO_WEBGL)
    visitor.page.goto(f"{visitor.url}r/{stored_table(server, 'over')}#99")
    for button in ("Show me", "Play on from here", "Start this game"):
        visitor.press(button)
    visitor.wait_for("choose")
    assert server.events(visitor.table_id)[-1] == "lay-floor"


def test_a_toppled_lesson_offers_the_same_step_again_and_its_tutor_follows_the_language(
    visit, server, tmp_path
):
    lines = (
        lesson_toppled_by_its_heavy_column(server, tmp_path / "lesson.jsonl").record().decode().splitlines()
    )
    table = table_of(server, lines, seats=[OWNED[0], Seat(bot="apprentice")], scenario=Lesson())
    learner = arrive(visit, table, TOKENS[0], locale="de")
    learner.press("Diesen Schritt wiederholen")
    learner.wait_for("choose")
    expect(learner.prompt).to_contain_text("Schritt 2 von 6")
    expect(learner.page.locator(".player bdi")).to_have_text(["Ada", "Lehrer"])


def test_play_is_for_whoever_the_home_page_names_and_not_for_the_last_tables_first_seat(visit):
    visitor = visit(script=NO_WEBGL)
    page = visitor.page
    page.get_by_label("Who is playing?").fill("Mia")
    visitor.press("Play with others")
    page.get_by_label("Name of player 1").fill("Papa")
    visitor.press("Start this game")
    expect(page.locator(".player bdi")).to_have_text(["Papa", "Player 2"])
    visitor.press("Home", "link")
    expect(page.get_by_label("Who is playing?")).to_have_value("Mia")
    visitor.press("Play")
    expect(page.locator(".player bdi")).to_have_text(["Mia", "Beginner"])

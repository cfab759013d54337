"""Starting a game, the set-up by hand, and every turn that is not a plain raise."""

from playwright.sync_api import expect

from palazzo.rules import events
from palazzo.rules.columns import ColumnState
from palazzo.rules.terms import DieMode, Player
from tests.support.visitors import DAILY_PALACE, NO_WEBGL, people


def test_the_first_button_starts_a_game_against_a_bot_and_a_reload_resumes_it(visit, server):
    visitor = visit()
    first = visitor.page.get_by_role("button").first
    expect(first).to_have_text("Play")
    first.click()
    visitor.take_hold("red-thick")
    for part in ("b", ".icon", ".bar"):
        expect(visitor.page.locator(f".gauge {part}")).to_be_visible()
    visitor.press("Put it back")
    expect(visitor.page.locator(".history")).to_contain_text("puts the thick red column back")
    visitor.page.reload()
    visitor.wait_for("choose", "question")
    assert visitor.record(server).game.state("red-thick") is ColumnState.LOCKED
    visitor.press("Home", "link")
    visitor.open_more()
    links = visitor.page.get_by_role("link", name="Continue")  # on the first screen, and in the list
    expect(links).to_contain_text(["Player 1 and Beginner"] * 2)
    expect(links.first).to_be_in_viewport()


def test_the_form_sets_players_colours_and_the_die(visit, server):
    visitor = visit()
    page = visitor.page
    visitor.press("Play with others")
    page.get_by_role("radio", name="3").check()
    page.get_by_label("Name of player 1").fill("<b>Zoé</b>")
    page.get_by_label("Who plays seat 3").get_by_label("Mason (medium)").check()
    visitor.press("Change red")
    page.get_by_label("The die is counted").select_option(label="After every move")
    visitor.press("Start this game")
    expect(visitor.prompt).to_contain_text("<b>Zoé</b>\u2019s turn")
    terms = visitor.record(server).header.terms
    assert terms.players == (
        Player("<b>Zoé</b>", ("yellow",)),
        Player("Player 2", ("red",)),
        Player("Mason", ("green",)),
    )
    assert terms.die is DieMode.EVERY_MOVE


def test_the_set_up_by_hand_needs_everyone_to_agree(visit, server):
    visitor = visit().sit_at(server, people("Ada", "Léo"), scenario={"name": "game", "set_up": "by-hand"})
    visitor.wait_for("stand")
    for column in ("yellow-thick", "yellow-medium"):
        visitor.click_at(*visitor.seen_at(column))
    expect(visitor.page.get_by_role("radio")).to_have_count(8)
    visitor.press("Place the rest")
    expect(visitor.prompt).to_contain_text("Léo, stand your columns")
    visitor.press("Place the rest")
    visitor.press("Propose")
    expect(visitor.prompt).to_contain_text("Léo, do you agree?")
    visitor.press("Somewhere else")
    visitor.press("Turn the floor left")
    visitor.press("Propose")
    expect(visitor.prompt).to_contain_text("Léo proposes this place")
    assert visitor.record(server).steps == []
    visitor.press("I agree")
    visitor.wait_for("choose")
    palace = visitor.record(server).palace
    assert (palace.floors, len(palace.columns(0))) == (1, 20)


def test_a_challenge_that_succeeds_costs_the_asker_a_column(visit, server):
    visitor = visit().sit_at(server, people("Ada", "Léo", "Mia"))
    visitor.press("Ask for a floor")
    expect(visitor.prompt).to_contain_text("Léo, do you accept, or challenge?")
    visitor.press("Accept")
    expect(visitor.prompt).to_contain_text("Mia, do you accept")
    visitor.press("Challenge!")
    scene = visitor.page.locator(".challenge")
    expect(scene).to_contain_text("Mia challenges!")
    visitor.draw("red-thick")
    expect(scene).to_contain_text("Ada has lost this column")
    expect(visitor.prompt).to_contain_text("Léo\u2019s turn")
    assert visitor.record(server).steps[-1].event == events.Removed(2, "red-thick")


def test_a_challenge_that_fails_costs_the_challenger_a_column(visit, server):
    visitor = visit().sit_at(server, people("Ada", "Léo"))
    for name in ("Ask for a floor", "Challenge!", "Give up"):
        visitor.press(name)
    expect(visitor.prompt).to_contain_text("Léo loses a column")
    visitor.point_at("blue-thick")
    visitor.press("Leave it standing")
    for name in ("Ask for a floor", "Challenge!", "Give up"):
        visitor.press(name)
    expect(visitor.prompt).to_contain_text("Ada loses a column")
    visitor.draw("red-medium")
    game = visitor.record(server).game
    assert (game.state("blue-thick"), game.state("red-medium")) == (ColumnState.DEAD, ColumnState.OUT)


def test_a_link_to_no_table_says_so(visit):
    visitor = visit(locale="de")
    visitor.page.goto(f"{visitor.url}t/{'x' * 22}")
    expect(visitor.page.get_by_role("status")).to_contain_text("Diese Partie gibt es hier nicht")


def test_a_game_can_be_played_where_the_browser_stores_nothing(visit):
    visitor = visit(script="Storage.prototype.setItem = () => { throw new Error('full') }")
    visitor.press("Play")
    visitor.take_hold("red-thick")
    visitor.page.reload()
    expect(visitor.prompt).to_contain_text("Dare you draw it?")


def test_a_spectator_can_follow_the_players_to_their_rematch(visit, server):
    player = visit(script=NO_WEBGL).sit_at(server, people("Ada"), scenario=DAILY_PALACE)
    spectator = visit(script=NO_WEBGL)
    spectator.page.goto(player.page.url)
    player.press("Ask for a floor")
    player.end_the_game()
    with player.page.expect_navigation():
        player.press("Play again")
    spectator.press("Join the rematch")
    expect(spectator.page).to_have_url(player.page.url)

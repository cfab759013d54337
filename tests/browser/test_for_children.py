"""A player who cannot read can follow the game: by crowns, pictures and a voice."""

from playwright.sync_api import expect

from palazzo.table.scenarios.puzzle import Puzzle
from tests.support.visitors import NO_WEBGL, people

# Headless Chromium has no voices, so these stand in for the device's.
VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => [
        { name: "a server's", lang: "en-GB", localService: false, default: true },
        { name: "its own", lang: "en-GB", localService: true },
    ];
    speechSynthesis.speak = ({ voice, text }) => text && said.push([voice.name, text]);
"""


def wearer_of(visitor, crown):
    return visitor.page.locator(f".player:has(.{crown}) bdi")


def test_the_crowns_and_the_count_follow_the_die(visit, server):
    visitor = visit(script=NO_WEBGL).sit_at(
        server, people("Ada", "Léo"), scenario={"name": "short", "seed": 0}
    )
    page = visitor.page
    expect(page.locator(".standing")).to_have_text("If it falls, nobody wins")
    visitor.draw("red-thin-1")
    expect(wearer_of(visitor, "would-win")).to_have_text("Ada")
    visitor.draw("blue-medium")
    expect(wearer_of(visitor, "would-take")).to_have_text("Léo")
    expect(wearer_of(visitor, "would-win")).to_have_count(0)  # Ada is to move, and the die is blank
    visitor.draw("yellow-thin-2")
    visitor.draw("green-thin-2")
    visitor.ask_and_accept()
    visitor.press("Lay it here")
    expect(page.locator(".count")).to_contain_text("Léo is now master builder!")
    expect(page.locator(".count .row > b")).to_have_text(["2", "3"])
    expect(wearer_of(visitor, "holder")).to_have_text("Léo")
    expect(wearer_of(visitor, "would-win")).to_have_text("Ada")  # if Léo, who is to move, topples it


def test_a_choice_that_would_end_the_game_can_be_thought_better_of(visit, server):
    visitor = visit(script=NO_WEBGL).sit_at(server, people("Ada", "Léo"))
    for button in ("Ask for a floor", "Accept", "Ask for a floor"):
        visitor.press(button)
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Nobody wins")
    visitor.press("Keep playing")
    expect(visitor.page.get_by_role("dialog")).to_be_hidden()
    assert server.events(visitor.table_id) == ["set-up", "ask-floor", "accept"]


def test_a_move_that_was_missed_can_be_seen_again(visit, server):
    visitor = visit(by="finger").sit_at(server, people("Ada", "Léo"))
    visitor.draw("red-thick")
    with visitor.page.expect_response("**/motion/*"):
        visitor.press("What happened")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Ada stands the thick red column on floor 1.")


def test_prompts_are_spoken_and_repeated_by_the_devices_own_voice(visit, server):
    visitor = visit(script=f"{NO_WEBGL}; {VOICES}", speech=True).sit_at(server, people("Ada", "Léo"))
    visitor.press("Say it again")
    prompt = "Ada\u2019s turn Drag one of your columns to the top"
    assert visitor.page.evaluate("said") == [["its own", prompt]] * 2


def test_a_solved_puzzle_earns_a_star_and_a_missed_one_none(visit):
    visitor = visit(script=NO_WEBGL)
    trap, solution = (
        each.column for each in sorted(Puzzle(number=1).problem.choices, key=lambda c: c.stands)
    )
    visitor.press("Puzzles")
    visitor.press("Puzzle 1")
    visitor.draw(trap)
    expect(visitor.prompt).to_contain_text("Not this time")
    assert visitor.stored("stars") == {}
    with visitor.page.expect_navigation():
        visitor.press("Try again")
    visitor.draw(solution)
    expect(visitor.prompt).to_contain_text("Solved!")
    visitor.press("Home", "link")
    expect(visitor.page.get_by_role("button", name="Puzzles")).to_contain_text("1 of 32 solved")

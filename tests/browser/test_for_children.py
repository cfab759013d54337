"""A player who cannot read can follow the game: by one crown, one race, pictures and a voice."""

from playwright.sync_api import expect

from palazzo.rules import events
from palazzo.table.scenarios.puzzle import Puzzle
from tests.browser.test_by_hand import stroke
from tests.support.visitors import FACES, NO_WEBGL, PHONE, people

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


FINGERS_STROKE = """(gesture) => {
    const { x, y } = gesture.getBoundingClientRect();
    const by = (axis) => parseFloat(gesture.style.getPropertyValue(axis));
    return [[x, y], [x + by("--dx"), y + by("--dy")]];
}"""
LANES = "all => all.map((lane) => [...lane.children].reduce((sum, each) => sum + each.offsetWidth, 0))"


def who(visitor, sign):
    return visitor.page.locator(f".player[data-{sign}=true] bdi")


def test_a_child_picks_a_face_presses_play_hears_what_to_do_and_copies_the_finger(visit, server):
    child = visit(by="finger", script=VOICES, faces=FACES, firstHand="gentle")
    page = child.page
    expect(page.locator("main").get_by_role("button")).to_have_count(3)
    page.get_by_role("radio", name="Rabbit").check()
    child.press("Play")
    expect(page.locator(".player bdi")).to_have_text(["Rabbit", "Beginner"])
    page.locator(".gesture").wait_for(state="attached")
    assert page.evaluate("said") == [["its own", "Your turn Drag one of your columns to the top"]]
    child.look()
    stroke(child, *(complex(*end) for end in page.locator(".gesture").evaluate(FINGERS_STROKE)))
    expect(page.locator(".player").first.locator(".runner")).to_have_count(1)
    record = child.record(server)
    first = next(step for step in record.steps if step.line > record.header.prepared_until)
    assert first.event == events.Raised(0, first.event.column, 2)


def test_the_finger_comes_back_after_a_stall(visit):
    child = visit(by="finger")
    child.store("results", {"an earlier game": {"winner": None, "beaten": [], "height": 300}})
    child.page.clock.install()
    child.page.reload()
    child.press("Play")
    child.take_hold("red-thin-2")
    expect(child.page.locator(".gesture")).not_to_be_attached()
    child.page.clock.fast_forward(7000)
    expect(child.page.locator(".gesture")).to_be_attached()


def test_one_crown_is_on_who_would_win_and_the_die_awaits_the_longest_row(visit, server):
    short = {"name": "short", "seed": 0}
    visitor = visit(script=NO_WEBGL).sit_at(server, people("Ada", "Léo"), scenario=short)
    page = visitor.page
    expect(page.get_by_role("img", name="If it falls, nobody wins")).to_be_visible()
    assert "0" not in page.locator(".board").inner_text()
    visitor.draw("red-thin-1")
    expect(who(visitor, "crowned")).to_have_text("Ada")
    visitor.draw("blue-medium")
    expect(who(visitor, "leads")).to_have_text("Léo")
    expect(who(visitor, "crowned")).to_have_count(0)  # Ada is to move, and the die is blank
    visitor.draw("yellow-thin-2")
    visitor.draw("green-thin-2")
    ada, leo = page.locator(".lane").evaluate_all(LANES)
    assert (ada / 2, page.locator(".crown").count()) == (leo / 3, 1)
    visitor.ask_and_accept()
    visitor.press("Lay it here")
    expect(page.locator("[data-counting=true] .runner")).to_have_count(4)
    expect(page.get_by_role("img", name="Léo is master builder")).to_be_visible()
    expect(who(visitor, "crowned")).to_have_text("Ada")  # if Léo, who is to move, topples it


def test_the_first_asking_shows_what_is_at_stake_and_the_second_does_not(visit, server):
    visitor = visit(script=NO_WEBGL, knowsStakes=False).sit_at(server, people("Ada", "Léo", "Mia"))
    visitor.press("Ask for a floor")
    expect(visitor.page.get_by_role("dialog").locator("[data-lost=true]")).to_be_visible()
    assert server.events(visitor.table_id) == ["set-up"]
    visitor.use(visitor.page.get_by_role("dialog").locator(".primary"))
    for button in ("Accept", "Accept", "Ask for a floor"):
        before = visitor.prompt.inner_text()
        visitor.press(button)
        expect(visitor.prompt).not_to_have_text(before, use_inner_text=True)
    visitor.wait_for("question")


def test_a_fall_has_the_screen_before_any_result_and_leaves_a_picture_though_nobody_wins(visit, server):
    visitor = visit(by="finger").sit_at(server, people("Ada", "Léo"))
    page = visitor.page
    for column in ("red-thick", "blue-thick", "red-medium"):
        visitor.draw(column)
    visitor.ask_and_accept()
    visitor.press("Lay it here")
    visitor.take_hold("red-thick")
    page.emulate_media(reduced_motion="no-preference")
    with page.expect_response("**/motion/*"):
        visitor.confirm()
    assert page.locator("canvas").bounding_box()["height"] >= 0.8 * PHONE["height"]
    expect(page.get_by_role("button", name="Play again")).to_be_hidden()
    visitor.press("Skip to the result")
    expect(visitor.prompt).to_have_text("Well built, Léo!Ada brings the palace down!")
    visitor.press("Home", "link")
    expect(page.get_by_role("img", name="A palace of 30\u00a0cm")).to_be_visible()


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
    visitor.wait_for("choose")
    expect(visitor.page.locator(".scoreboard")).not_to_be_attached()
    visitor.draw(trap)
    expect(visitor.prompt).to_contain_text("Not this time")
    assert visitor.stored("stars") == {}
    with visitor.page.expect_navigation():
        visitor.press("Try again")
    visitor.draw(solution)
    expect(visitor.prompt).to_contain_text("Solved!")
    visitor.press("Home", "link")
    visitor.press("Puzzles")
    expect(visitor.page.get_by_role("button", name="Puzzle 1, solved")).to_be_visible()
    expect(visitor.page.locator("[aria-current=step]")).to_have_accessible_name("Puzzle 2")

"""From the set-up to a collapse that the simulation decides, by each kind of input."""

import math

import pytest
from PIL import Image
from playwright.sync_api import expect

from palazzo.rules.state import Ending, Outcome
from palazzo.world.palace import Place
from tests.support.nginx import nginx
from tests.support.visitors import NO_WEBGL, PAINTED, people

TRIPOD = ((85, 50), (0, -95), (-85, 50))  # mm; the second is in front
FLOOR_X = -15  # mm


def frontmost(visitor, server):
    """The column to play that stands nearest to the camera, where nothing hides it."""
    record = visitor.record(server)
    return min(record.game.drawable(), key=lambda column: record.palace[column].y)


def stroke(visitor, start, end):
    visitor.drag((start.real, start.imag), by=((end - start).real, (end - start).imag))


def raise_on_the_stage(visitor, server, column):
    """In one stroke, from where the column is seen to the next free spot of the top."""
    visitor.wait_for("choose")
    palace, screen = visitor.record(server).palace, visitor.look()
    spots = TRIPOD if palace.floors == 1 else ((0, 0), (60, 0))
    spot = Place(*spots[len(palace.columns(palace.floors))], 0, palace.floors)
    with visitor.moving_on():
        stroke(visitor, screen.grips(palace, column)[0], screen.of_place(palace, spot))


def lay_on_the_stage(visitor, server):
    visitor.press("Turn the floor left")
    palace, screen = visitor.record(server).palace, visitor.look()
    stroke(visitor, screen.of_piece("floor-2"), screen.of_place(palace, Place(FLOOR_X, 0, 0, 2)))


def raise_with_the_controls(visitor, _server, column):
    visitor.draw(column)


def lay_with_the_controls(visitor, _server):
    if visitor.by == "keys":
        visitor.page.keyboard.press("r")
        visitor.page.keyboard.press("ArrowLeft")
    visitor.press("Lay it here")


def play_to_the_collapse(visitor, server, raise_column=raise_with_the_controls, lay=lay_with_the_controls):
    """Floor 2 rests on three columns. Ada takes the die, and Léo draws one of the three."""
    visitor.sit_at(server, people("Ada", "Léo"))
    raised = []
    for _ in range(3):
        visitor.wait_for("choose")
        raised.append(frontmost(visitor, server))
        raise_column(visitor, server, raised[-1])
    visitor.ask_and_accept()
    with visitor.moving_on():
        lay(visitor, server)
    record = visitor.record(server)
    on_the_base = set(record.game.drawable()) - set(raised)
    raise_column(visitor, server, min(on_the_base, key=lambda column: record.palace[column].y))
    expect(visitor.page.get_by_role("img", name="Ada is master builder")).to_be_visible()
    raise_column(visitor, server, raised[1])

    expect(visitor.prompt).to_contain_text("Ada wins!")
    expect(visitor.prompt).to_contain_text("Léo brings the palace down!")
    record = visitor.record(server)
    assert record.game.outcome == Outcome(Ending.COLLAPSE, winner=0, toppled_by=1)
    assert record.steps[-1].motion
    return record


def test_a_whole_game_by_mouse_with_the_guided_hand(visit, server):
    visitor = visit()
    record = play_to_the_collapse(visitor, server, raise_on_the_stage, lay_on_the_stage)
    stood = sorted(record.palace[column][:2] for column in record.palace.columns(1))
    assert max(map(math.dist, stood, sorted(TRIPOD))) < 15
    assert record.palace["floor-2"].x == pytest.approx(FLOOR_X, abs=10)

    expect(visitor.page.locator(".ruler")).to_have_text("44 cm")
    visitor.page.evaluate(PAINTED)
    with visitor.page.expect_download() as saving:
        visitor.press("Save the picture")
    assert len(Image.open(saving.value.path()).getcolors(1 << 24)) > 1000
    visitor.press("Why?")
    expect(visitor.prompt).to_contain_text("Floor 2\u2019s weight (dot) missed its supports")
    expect(visitor.page.locator(f".pin[data-piece={record.steps[-1].tried.column}] .tag")).to_be_visible()
    with visitor.page.expect_response("**/motion/*"):
        visitor.press("Slow motion")
    with visitor.page.expect_navigation():
        visitor.press("Play again")
    expect(visitor.prompt).to_contain_text("Léo\u2019s turn")


def test_a_whole_game_by_keyboard_alone(visit, server):
    visitor = visit(by="keys")
    fallen = play_to_the_collapse(visitor, server)
    expect(visitor.page.get_by_text("Your tallest palace")).to_be_hidden()

    with visitor.page.expect_navigation():
        visitor.press("Try that move again")
    game = visitor.record(server).game
    assert game == fallen.steps[-2].game
    visitor.draw(max(game.drawable(), key=game.level))
    expect(visitor.page.get_by_text("outside the tally")).to_be_visible()
    visitor.press("Home", "link")
    expect(visitor.page.get_by_role("img", name="Ada: 1 win")).to_be_visible()


def test_a_whole_game_without_webgl_and_under_a_sub_path(visit, server, tmp_path):
    with nginx(tmp_path, server) as url:
        visitor = visit(url, script=NO_WEBGL)
        play_to_the_collapse(visitor, server)
        expect(visitor.page.get_by_text("cannot draw in 3D")).to_be_visible()
        visitor.press("Look back", "link")
        expect(visitor.page.get_by_role("slider")).to_be_visible()
        visitor.press("Home", "link")
        expect(visitor.page).to_have_url(url)
        visitor.press("Play")
        visitor.wait_for("choose")


def test_the_first_lesson_in_french(visit, server):
    learner = visit(locale="fr-FR", by="finger")
    learner.press("Apprendre à jouer")
    expect(learner.prompt).to_contain_text("Monte une colonne rouge ou jaune")
    expect(learner.page.locator(".gesture")).to_be_attached()
    learner.draw("red-thick")
    expect(learner.prompt).to_contain_text("la grosse colonne jaune")
    learner.take_hold("yellow-thick")
    expect(learner.page.locator(".gauge")).to_have_attribute("data-weight", "3")
    for button in ("La remettre", "Demander un étage", "Poser l\u2019étage"):
        learner.press(button)
    expect(learner.prompt).to_contain_text("gagne le dé")
    learner.press("La suite")
    learner.page.reload()
    learner.press("Je conteste")
    expect(learner.prompt).to_contain_text("une colonne bleue ou verte")
    learner.draw("blue-thin-2")
    learner.draw("red-thin-1")
    expect(learner.prompt).to_contain_text("Tu as gagné")
    assert learner.record(server).game.outcome == Outcome(Ending.COLLAPSE, winner=0, toppled_by=1)

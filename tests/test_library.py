"""The public interface is a promise: it may grow, and nothing may leave it."""

import dataclasses
import inspect
from xml.etree import ElementTree

import pytest

import palazzo
from palazzo import Match
from palazzo.picture.page import picture_of
from tests.support.palaces import careful_game

PROMISED = {
    "Match": "copy game intents load play position record save",
    "Position": "game intents margin removal_margins",
    "Game": "die drawable floors forfeitable level live movable next_seat outcome phase points state "
    "team_score to_act turn",
    "Outcome": "ending toppled_by winner",
    "Ending": "COLLAPSE STANDSTILL",
    "Phase": "SET_UP TURN QUESTION CHALLENGE FORFEIT FLOOR OVER",
    "Bot": "choose eye hand",
    "View": "after game intents level margin margin_without raises room",
    **dict.fromkeys(["BOTS", "Intent", "Event", "UnlawfulError", "RecordError", "BlowUpError"], ""),
}
INTENTS = {
    "Raise": "column x y",
    "PutBack": "column",
    "Remove": "column",
    "Forfeit": "column drawn",
    "LayFloor": "x y yaw",
    **dict.fromkeys(["AskFloor", "Accept", "Challenge", "GiveUp", "DeclineFloor"], ""),
}
SVG = "{http://www.w3.org/2000/svg}"


def test_the_public_names_are_these_and_no_others():
    assert set(palazzo.__all__) == set(dir(palazzo)) == PROMISED.keys() | INTENTS.keys()
    assert not hasattr(palazzo, "Palace")


@pytest.mark.parametrize("name", PROMISED)
def test_a_public_name_keeps_its_members(name):
    assert set(PROMISED[name].split()) <= set(dir(getattr(palazzo, name)))


@pytest.mark.parametrize("name", INTENTS)
def test_an_intent_keeps_its_fields_in_order(name):
    assert [field.name for field in dataclasses.fields(getattr(palazzo, name))] == INTENTS[name].split()


def test_a_match_keeps_its_arguments():
    assert list(inspect.signature(Match).parameters) == ["players", "seed", "world", "die", "rules"]
    assert list(inspect.signature(Match.play).parameters) == ["self", "intent", "seat", "hand"]


def test_a_notebook_is_shown_every_piece_and_names_stay_text():
    svg = ElementTree.fromstring(Match(["<b>&amp;</b>\x00\uffff", "Léo", "Cy"], seed=1)._repr_svg_())
    titles = {title.text for title in svg.iter(f"{SVG}title")}
    assert {"base", "floor-1", "red-thick, free"} <= titles
    assert "blue-thick, free" not in titles
    assert {"<b>&amp;</b>", "Léo"} <= {text.text for text in svg.iter(f"{SVG}text")}


def test_every_palace_fits_its_picture():
    for position in careful_game(0)[::6]:
        picture = picture_of(position.game, position.palace)
        corners = [corner for figure in picture.figures for face in figure.faces for corner in face.corners]
        assert all(0 < x < picture.width and 0 < y < picture.height for x, y in corners)

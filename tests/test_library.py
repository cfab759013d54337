"""What the library exports, and how it shows a position in a notebook."""

from pathlib import Path
from random import Random
from typing import get_args
from xml.etree import ElementTree

import pytest

import palazzo
from palazzo import Match
from palazzo.picture.page import picture_of
from tests.support.palaces import careful_game

SVG = "{http://www.w3.org/2000/svg}"


def test_what_a_match_and_a_view_answer_with_can_be_imported():
    answers = [*get_args(palazzo.Event), type(palazzo.View(Match().position, 0, 0, Random(1)).place("base"))]
    assert [getattr(palazzo, kind.__name__) for kind in answers] == answers
    assert not hasattr(palazzo, "Palace")


def test_a_match_given_anything_but_players_says_how_to_play_on():
    match = Match(seed=1)
    for given in (match, match.position, match.game, Path("game.jsonl"), "game.jsonl", 2.0, [0, 1]):
        with pytest.raises(TypeError, match=r"a number or a list of names, not .*match\.copy\(\)"):
            Match(given)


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

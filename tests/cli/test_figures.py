"""Names in any script, in charts and plots."""

from pathlib import Path

import pytest
from matplotlib import font_manager, get_data_path
from matplotlib.figure import Figure

from palazzo.cli.figures import save_figure

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def _one_installed_font(monkeypatch):
    """It has the hiragana の, which the usual font lacks."""
    font = Path(get_data_path(), "fonts", "ttf", "STIXGeneral.ttf")
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: [__file__, str(font)])


def saved(name, path):
    figure = Figure((2, 1))
    figure.subplots().set_yticks([0], [name])
    save_figure(figure, path)
    return path.read_bytes()


def test_a_letter_is_taken_from_whichever_font_has_it(tmp_path, capsys):
    drawn = saved("の", tmp_path / "a.png")
    assert not capsys.readouterr().err
    assert drawn != saved("は", tmp_path / "b.png") == saved("ひ", tmp_path / "c.png")


@pytest.mark.parametrize("file", ["a.png", "a.pdf"])
def test_letters_that_no_font_has_get_one_plain_message(tmp_path, capsys, file):
    saved("王小明 Mia 🦄", tmp_path / file)
    (message,) = capsys.readouterr().err.splitlines()
    assert message.endswith("has boxes for 小 明 王 🦄: install a font for them, or save as .svg.")


def test_an_svg_holds_the_name_itself(tmp_path, capsys):
    assert ">王小明 Mia 🦄</text>" in saved("王小明 Mia 🦄", tmp_path / "a.svg").decode()
    assert not capsys.readouterr().err

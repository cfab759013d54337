"""Bots as a command line names them, with their parameters."""

import json
from pathlib import Path

import pytest

from palazzo import BOTS
from palazzo.bots.entrant import Entrant, EntrantError, describe

SOURCE = """
from pathlib import Path
from palazzo import BOTS

class Tuned(BOTS["mason"]):
    def __init__(self, model: Path, depth: int = 1, bold=False, layers=None, tag="a"):
        self.given = model, depth, bold, layers, tag

class Open(BOTS["mason"]):
    def __init__(self, **given):
        self.given = given
"""


@pytest.fixture(autouse=True)
def _bot_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)  # so that the path is put back
    Path("tuned.py").write_text(SOURCE, encoding="utf-8")


def test_errors_become_the_bots_own_and_the_rest_goes_to_its_constructor():
    entrant = Entrant.named("Architect:eye=2,playouts=200,sway=0")
    bot = entrant.load()()
    assert (bot.eye, bot.hand, bot.sway, bot.playouts) == (2, 5, 0, 200)
    assert entrant.label == "architect:eye=2,playouts=200,sway=0"
    assert BOTS["architect"].eye == 5


def test_values_take_the_types_that_the_constructor_asks_for():
    bot = Entrant.named(r"tuned.py:Tuned:model=C:\a.zip,depth=2,bold=true,layers=(64,32),tag=1").load()()
    assert bot.given == (Path(r"C:\a.zip"), 2, True, (64, 32), "1")
    assert Entrant.named("tuned.py:Open:rate=0.5,file=a.zip").load()().given == {"rate": 0.5, "file": "a.zip"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("mazon:eye=2", "there is no bot 'mazon:eye=2'; name one of random"),
        (r"C:\x\bot.py:Class:model=D:\a", r"C:\x\bot.py cannot be read"),
        ("mason:depth=2", "mason has no parameter depth; it has eye, hand, sway"),
        ("architect:playout=2", "it has eye, hand, sway, playouts"),
        ("architect:playouts", "written name=value, not 'playouts'"),
        ("architect:playouts=many", "playouts cannot be 'many': Input should be a valid integer"),
        ("architect:playouts=0", "at least one playout"),
        ("mason:eye=1,eye=2", "eye is given twice"),
        ("mason:hand=nan", "hand must be from 0 to 100 mm"),
        ("tuned.py:Tuned", "Tuned needs a value for model"),
    ],
)
def test_a_wrong_name_or_parameter_is_told(text, cause):
    with pytest.raises(EntrantError) as refusal:
        Entrant.named(text).load()
    assert cause in str(refusal.value)


def test_a_class_without_its_method_is_told_which(tmp_path):
    (file := tmp_path / "lazy.py").write_text("from palazzo.env import PolicyBot\nclass Lazy(PolicyBot): ...")
    with pytest.raises(EntrantError, match="needs a method act"):
        Entrant.named(f"{file}:Lazy").load()
    with pytest.raises(EntrantError, match=r"as in .*lazy.py:MyBot"):
        Entrant.named(str(file))


def test_an_error_deep_in_a_library_is_shown_at_the_bots_own_line():
    with pytest.raises(json.JSONDecodeError) as caught:
        json.loads("{")
    assert "test_entrant.py" in describe(caught.value)
    assert "decoder.py" not in describe(caught.value)

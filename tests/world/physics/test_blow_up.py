"""A numerical blow-up is never a move or a collapse."""

import math
import random

import pytest

from palazzo import Match, Raise
from palazzo.rules.events import Raised
from palazzo.world.moves import BlowUpError, Draw
from palazzo.world.physics.scene import Scene
from palazzo.world.physics.styles import STYLES
from palazzo.world.physics.world import on_an_errand
from tests.support.palaces import tripod

MOVE = Raise("red-thick", 0, 0)


@pytest.fixture
def poison(monkeypatch):
    """Feeds the real engine a speed that is no number, in so many scenes."""

    def poison_scenes(count):
        build, left = Scene.__init__, iter(range(count))

        def build_poisoned(scene, *arguments):
            build(scene, *arguments)
            if next(left, None) is not None:
                scene.engine.put(0, scene.engine.poses[0], math.nan)

        monkeypatch.setattr(Scene, "__init__", build_poisoned)

    return poison_scenes


@pytest.mark.parametrize("speed", [math.nan, math.inf, 1e30])
def test_a_blow_up_in_mid_action_has_no_verdict_and_leaves_no_log(speed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    action = on_an_errand(tripod(), Draw("red-thick"), STYLES["guided"], random.Random(0))
    frames = action.frames()
    next(frames)
    action.scene.engine.put(-1, action.scene.engine.poses[-1], speed)
    with pytest.raises(BlowUpError):
        next(frames)
    assert not list(tmp_path.iterdir())


def test_the_move_is_made_again(poison):
    poison(1)
    assert Match(seed=1, world="physics").play(MOVE) == Raised(0, "red-thick", 1)


def test_an_engine_that_keeps_failing_changes_nothing(poison):
    poison(99)
    match = Match(seed=1, world="physics")
    with pytest.raises(BlowUpError):
        match.play(MOVE)
    assert match.position == Match(seed=1).position

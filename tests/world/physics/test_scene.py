"""The engine's settings hold a palace up, and its wood is solid."""

import math

import mujoco
import numpy as np
import pytest

from palazzo.world.kit import TABLE_HEIGHT, TABLE_WIDTH
from palazzo.world.physics.handling import COLLAPSE_SECONDS
from palazzo.world.physics.model import GRAVITY, MM
from palazzo.world.physics.scene import Scene
from tests.support.palaces import tallest, tripod


def run(scene, seconds):
    while scene.engine.seconds < seconds:
        scene.engine.tick()


def drop(scene, piece, pose, height):
    """Put a piece at a pose, as fast as after a fall from so many millimetres."""
    velocity = np.array([0, 0, -math.sqrt(2 * GRAVITY / MM * height)])
    scene.engine.put(scene.pieces.index(piece), np.array(pose), velocity)


@pytest.fixture(params=["before the verdict", "in a collapse"])
def scene_of(request):
    def build(palace):
        scene = Scene(palace, {})
        if request.param == "in a collapse":
            scene.engine.let_fall()
        return scene

    return build


def test_the_tallest_palace_stands_with_nothing_asleep():
    scene = Scene(tallest(), {})
    start = scene.engine.poses
    run(scene, 20)
    assert not scene.is_askew()
    assert np.abs(scene.engine.poses - start)[:, :3].max() < 2


def test_the_rough_model_of_a_collapse_fells_nothing_by_itself():
    scene = Scene(tallest(), {})
    scene.engine.let_fall()
    run(scene, COLLAPSE_SECONDS)
    assert not scene.is_askew()


def test_a_lean_is_not_kept_as_a_shift():
    palace, tilt = tallest(), math.radians(0.3)
    scene, lean = Scene(palace, {}), np.array([math.cos(tilt / 2), 0, math.sin(tilt / 2), 0])
    pivot = scene.pose("floor-1")[:3]
    for piece in (piece for piece, at in palace.places().items() if at.level >= 1):
        pose = scene.pose(piece)
        mujoco.mju_rotVecQuat(pose[:3], pose[:3] - pivot, lean)
        mujoco.mju_mulQuat(pose[3:], lean, pose[3:].copy())
        pose[:3] += pivot
        drop(scene, piece, pose, 0)
    assert scene.pose("floor-6")[0] - palace["floor-6"].x > 3
    assert scene.snapped().rows == pytest.approx(palace.rows, abs=0.05)


@pytest.mark.parametrize("column", ["yellow-thin-1", "yellow-medium", "yellow-thick"])
@pytest.mark.parametrize("tilt", [0, 40, 90])
@pytest.mark.parametrize("gap", [2, 5, 8, 11, 14])
def test_the_highest_fall_does_not_go_through_a_floor(scene_of, column, tilt, gap):
    scene = scene_of(tripod(**{column: (0, 0, 1)}))
    kit, half = scene.palace.kit, math.radians(tilt) / 2
    pose = 0, 0, scene.pose(column)[2] + gap, math.cos(half), math.sin(half), 0, 0
    drop(scene, column, pose, kit.centre_height(column, kit.floors) + 2 * kit.column_height)
    while scene.engine.seconds < 0.2:
        scene.engine.tick()
        assert scene.pose(column)[2] > scene.pose("floor-1")[2]


@pytest.mark.parametrize("gap", [2, 5, 8, 11, 14])
def test_a_falling_floor_does_not_go_through_another(scene_of, gap):
    scene = scene_of(tripod(floor_6=(0, 0, 6)))
    upper, lower = scene.pose("floor-6")[2], scene.pose("floor-1")[2]
    drop(scene, "floor-6", (0, 0, lower + 12 + gap, 1, 0, 0, 0), upper - lower)
    while scene.engine.seconds < 0.2:
        scene.engine.tick()
        assert scene.pose("floor-6")[2] > scene.pose("floor-1")[2]


@pytest.mark.parametrize(("past_the_edge", "below_the_base"), [(-60, 0), (60, TABLE_HEIGHT)])
def test_a_piece_rests_on_the_table_or_falls_from_it(past_the_edge, below_the_base):
    scene = Scene(tripod(yellow_medium=(0, 0, 1)), {})
    kit = scene.palace.kit
    drop(scene, "yellow-medium", (TABLE_WIDTH / 2 + past_the_edge, 0, kit.column_height / 2, 1, 0, 0, 0), 0)
    run(scene, 2)
    rests_on = -kit.floor_thickness - below_the_base
    assert rests_on < scene.pose("yellow-medium")[2] < rests_on + kit.column_height

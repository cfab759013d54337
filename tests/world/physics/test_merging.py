"""Storeys that cannot move are merged, and any doubt returns to the full model."""

import gc
import math
import random
import weakref

import mujoco
import numpy as np
import pytest

from palazzo.world.motion import POSE_UNITS, Stage
from palazzo.world.moves import Draw, Lay, Verdict
from palazzo.world.palace import Place
from palazzo.world.physics import rest
from palazzo.world.physics import scene as scenes
from palazzo.world.physics.model import MM, STEADYING, blocks_of, describe
from palazzo.world.physics.scene import Scene
from palazzo.world.physics.storeys import Shove, carriers, loose_storeys, shaken_storeys
from palazzo.world.physics.styles import STYLES, bot_style
from palazzo.world.physics.world import on_an_errand
from palazzo.world.statics import margin, move_margin, open_spots, removal_margins, way_out
from tests.support.palaces import CLEAR, SAFE, fenced_in, tall_palaces, tallest, tripod

GUIDED, SHAKY = STYLES["guided"], bot_style(5.0, 5.0)


def two_storeys(upper_margin):
    """Floor 2 has about this margin, toward the west. Floor 1 has plenty."""
    edge = 14 - upper_margin
    upper = {"red_medium": (edge, 100, 1), "blue_medium": (edge, -100, 1), "green_medium": (150, 0, 1)}
    return tripod(floor_2=(0, 0, 2), **upper)


def errand(palace, move, style=GUIDED, seed=0):
    return on_an_errand(palace, move, style, random.Random(seed))


def safe_raise():
    """In a palace of six floors."""
    palace, column = next(
        (palace, column)
        for palace in tall_palaces()
        for column, left in removal_margins(palace).items()
        if left > SAFE and palace[column].level < 6 and way_out(palace, column).clearance > CLEAR
    )
    moves = (Draw(column, spot) for spot in open_spots(palace, column))
    return palace, max(moves, key=lambda move: move_margin(palace, move))


def fatal_columns():
    return [column for column, left in removal_margins(tallest()).items() if left < -2]


def run(scene, ticks):
    for _ in range(ticks):
        scene.tick()


@pytest.mark.parametrize(("left", "loose"), [(30, set()), (7, {1}), (2, {0, 1, 2}), (-20, {1})])
def test_a_thin_storey_is_loose_and_a_doubtful_one_loosens_all(left, loose):
    assert margin(two_storeys(left)) == pytest.approx(left, abs=0.1)
    assert loose_storeys(two_storeys(left)) == loose


def test_a_floor_in_hand_needs_no_margin():
    assert loose_storeys(two_storeys(2), held=2) == set()


@pytest.mark.parametrize(
    ("x", "down", "sideways", "loose"), [(80, 2, 0, set()), (-150, 2, 0, {1}), (80, 2, 1, {1})]
)
def test_a_shove_loosens_the_storeys_that_it_could_tip_or_fold(x, down, sideways, loose):
    assert loose_storeys(two_storeys(30), Shove(Place(x, 0, 0, 2), down, sideways)) == loose


def test_a_dragged_floor_loosens_only_the_thin_storeys_on_it():
    assert [shaken_storeys(two_storeys(left), 1) for left in (30, 12)] == [set(), {1}]
    assert shaken_storeys(two_storeys(12), 2) == set()


def test_a_merged_storey_moves_with_the_nearest_free_floor_below_it():
    found = carriers(two_storeys(30), {0}, held=["red-medium"])
    assert found == dict.fromkeys(["green-medium", "blue-medium", "floor-2"], "floor-1")
    assert set(carriers(two_storeys(30), set(), held=[]).values()) == {"base"}


def test_pieces_that_are_set_free_go_on_as_their_block_was_moving():
    scene = Scene(two_storeys(30).without("red-thick"), {}, loose={0})
    scene.tick()
    before = scene.engine.poses
    scene.tick()
    assert scene.engine.carriers
    moved, before = scene.engine.poses - before, scene.engine.poses
    scene.loosen_all()
    assert scene.engine.poses == pytest.approx(before, abs=1)
    scene.tick()
    top = scene.pieces.index("floor-2")
    assert (scene.engine.poses - before)[top, 0] > moved[top, 0] > 0.1


def test_a_hand_keeps_its_grip_and_its_lead_in_another_model():
    scene = Scene(two_storeys(30), {STEADYING: "floor-1"}, loose={0})
    scene.engine.grip(0)
    scene.engine.lead(0, 0, 0, 160)
    run(scene, 30)
    held = scene.engine.poses
    scene.loosen_all()
    run(scene, 30)
    assert held[scene.pieces.index("floor-1"), 2] > 159
    assert scene.engine.poses == pytest.approx(held, abs=0.2)


def test_a_safe_raise_never_needs_the_full_model_and_ends_as_it_does_there(monkeypatch):
    action = errand(*safe_raise())
    assert all(len(action.scene.engine.carriers) > 12 for _ in action.frames())
    monkeypatch.setattr(scenes, "carriers", lambda *_: {})
    full = errand(*safe_raise()).finish()
    assert action.result.verdict is full.verdict is Verdict.STOOD
    assert action.result.palace.rows == pytest.approx(full.palace.rows, abs=0.5)


def test_a_column_that_strikes_another_brings_back_the_full_model():
    fenced = fenced_in().with_places({"red-medium": Place(0, 0, 0, 1)})
    action = errand(fenced, Draw("yellow-thick"))
    assert action.scene.engine.carriers
    next(frame for frame in action.frames() if frame.feel and frame.feel.touching)
    assert not action.scene.engine.carriers


def test_a_palace_falls_in_pieces_and_not_in_blocks():
    result = errand(tallest(), Draw(fatal_columns()[0])).finish()
    floors = [result.motion.pieces.index(floor) for floor in ("floor-5", "floor-6")]
    start, end = (result.motion.poses[frame, floors, 2] * POSE_UNITS[2] for frame in (0, -1))
    assert result.verdict is Verdict.COLLAPSE
    assert abs(np.ptp(start) - np.ptp(end)) > 20


def test_a_change_of_model_makes_no_sound():
    palace, move = safe_raise()
    action = errand(palace, move, SHAKY)
    for frame in action.frames():
        if frame.stage is Stage.CARRYING:
            action.scene.loosen_all()
            assert not frame.knocks


@pytest.mark.parametrize("number", range(4))
def test_no_wood_is_seen_to_pass_through_wood_in_a_fall(number):
    motion = errand(tallest(), Draw(fatal_columns()[number])).finish().motion
    kit, pieces = tallest().kit, list(motion.pieces)
    blocks, poses = blocks_of(kit, pieces, {}), motion.poses * POSE_UNITS * ([MM] * 3 + [1] * 4)
    model = mujoco.MjModel.from_xml_string(
        describe(kit, blocks, dict(zip(pieces, poses[0], strict=True)), {})
    )
    data, deep_frames = mujoco.MjData(model), 0
    for frame in poses[:, [pieces.index(piece) for piece in blocks if piece in pieces]]:
        data.qpos = frame.ravel()
        mujoco.mj_kinematics(model, data)
        mujoco.mj_collision(model, data)
        of_wood = model.geom_type[data.contact.geom].min(axis=1) == mujoco.mjtGeom.mjGEOM_MESH
        deep_frames += any(-data.contact.dist[of_wood] / MM > kit.floor_thickness)
    assert deep_frames <= 1  # a fall is chaotic, and a blow may be filmed at its very deepest


def test_the_proof_of_a_palace_that_does_not_creep_is_short(monkeypatch):
    def proved_for():
        scene = Scene(two_storeys(3), {})
        for _ in rest.prove(scene, scene.palace):
            scene.tick()
        assert not scene.is_askew()
        return scene.engine.seconds

    assert proved_for() < 2
    monkeypatch.setattr(rest, "HARMLESS_CREEP", 0.0)
    assert proved_for() == pytest.approx(12)


def test_the_proof_goes_on_while_a_palace_tips_however_slowly():
    scene = Scene(two_storeys(-0.05), {})
    for _ in rest.prove(scene, scene.palace):
        scene.tick()
        if scene.has_collapsed():
            return
    pytest.fail("it was taken to stand")


@pytest.mark.parametrize(
    ("palace", "move"),
    [
        (tripod(red_thin_1=(0, 60, 0)), Draw("red-thin-1", Place(0, 0, 0, 1))),
        (tripod(), Draw("red-thick")),
        (fenced_in(), Draw("yellow-thick")),
        (tripod().without("floor-1"), Lay(Place(0, 0, 0, 1))),
    ],
    ids=["a raise", "a collapse", "a struggle", "a floor"],
)
@pytest.mark.parametrize("frames", [10, math.inf], ids=["broken off", "finished"])
def test_an_engine_is_freed_without_the_garbage_collector(palace, move, frames):
    errand(palace, move, SHAKY).finish()  # loading a kernel leaves cycles that hold its callers
    gc.disable()
    try:
        action = errand(palace, move, bot_style(90.0, 0.0))
        engine = weakref.ref(action.scene.engine)
        all(number < frames for number, _ in enumerate(action.frames()))
        del action
        assert engine() is None
    finally:
        gc.enable()

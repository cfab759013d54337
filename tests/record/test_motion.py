"""Motion in a record."""

import base64
import json
import zlib

import numpy as np
import pytest

from palazzo.record.errors import LineError
from palazzo.record.packed_motion import pack_motion, unpack_motion
from palazzo.rules.columns import COLUMNS
from palazzo.rules.turns import FLOORS
from palazzo.world.kit import usual_kit
from palazzo.world.motion import Knock, Motion

KIT = usual_kit()
PIECES = tuple(piece for piece in KIT.pieces if piece != "base")


def wild_motion(frames, pieces=PIECES):
    """Every piece anywhere in every frame, which nothing can compress."""
    poses = np.random.default_rng(1).integers(-32767, 32767, (frames, len(pieces), 7), dtype=np.int16)
    return Motion(pieces, poses, tuple((frame, Knock(pieces[-1], 100)) for frame in range(frames)))


def test_motion_comes_back_exactly():
    motion = wild_motion(10, PIECES[:2])
    back = unpack_motion(json.loads(json.dumps(pack_motion(motion, is_collapse=False))), KIT)
    assert list(back.frames()) == list(motion.frames())


@pytest.mark.parametrize("frames", [999, 1000])
def test_long_motion_loses_frames_but_keeps_its_end_and_its_duration(frames):
    motion = wild_motion(frames)
    back = unpack_motion(pack_motion(motion, is_collapse=False), KIT)
    assert len(back.poses) < frames
    assert np.array_equal(back.poses[-1], motion.poses[-1])
    assert len(back.poses) * back.frame_ms == pytest.approx(frames * motion.frame_ms, abs=back.frame_ms)


def test_the_longest_game_with_the_wildest_motion_stays_under_1_mb():
    # Columns climb one level at a time, but one stays under each floor. Losing one takes two actions at most.
    climbs = sum(len(COLUMNS) - floor for floor in range(1, FLOORS + 1))
    actions = climbs + 2 * len(COLUMNS) + FLOORS
    usual, last = (len(json.dumps(pack_motion(wild_motion(3000), fell))) for fell in (False, True))
    places, idle_turns = 45 * len(PIECES), 3 * 4 * 40
    assert actions * (usual + places + idle_turns) + last < 1_000_000


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"frames": 11}, "do not match"),
        ({"frames": 10**9}, "1 to 2000 frames"),
        ({"frame_ms": 0}, "1 to 2000 frames"),
        ({"pieces": ["red-thick", "red-thick"]}, "names a piece twice"),
        ({"poses": "not base 64"}, "damaged"),
        ({"poses": base64.b64encode(zlib.compress(bytes(10**7))).decode()}, "do not match"),
        ({"knocks": [[10, 0, 50]]}, "a knock must be"),
        ({"knocks": [[0, 0, 50]] * 401}, "more than 400 knocks"),
    ],
)
def test_motion_that_makes_no_sense_is_refused(change, cause):
    with pytest.raises(LineError, match=cause):
        unpack_motion(pack_motion(wild_motion(10, PIECES[:2]), is_collapse=False) | change, KIT)

"""What an action looked and sounded like."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from palazzo.world.palace import Place

FRAME_MS = 32

# A pose is a piece's middle in millimetres, then its quaternion (w, x, y, z), kept as whole multiples of:
POSE_UNITS = np.array([0.1, 0.1, 0.1, 0.0001, 0.0001, 0.0001, 0.0001])
Poses = NDArray[np.int16]


class Knock(NamedTuple):
    piece: str
    loudness: int
    """How loud the knock is, from 1 to 100."""


class Stage(StrEnum):
    """How far a piece in hand has come."""

    DRAWING = "drawing"
    OUT = "out"
    """The floor above is lowered on whatever is left under it."""
    CARRYING = "carrying"
    SETTLING = "settling"
    """The hand takes no more orders."""


class Feel(NamedTuple):
    """What the hands know while they hold a piece."""

    piece: str
    steadied: str | None
    """The floor that the second hand holds."""
    haste: float
    """How hasty the pull is. At 1 or more, the second hand strays."""
    touching: list[str]
    landing: Place | None
    """The lawful place where the piece comes down if it is let go now."""
    is_let_go: bool
    """The hand is finishing the move by itself."""
    breath: float
    holds_breath: bool
    seconds_left: int | None
    """The time until the hand tires and puts the piece back; None while that is far off."""


class Frame(NamedTuple):
    moved: dict[str, list[float]]
    """The poses that differ from the frame before."""
    knocks: list[Knock]
    stage: Stage | None = None
    """How far the piece in hand has come. A record keeps neither this, nor `feel`, nor `shiver`."""
    feel: Feel | None = None
    shiver: tuple[float, float] = (0.0, 0.0)
    """The top floor's quick motion, in millimetres, more finely than poses have it."""


@dataclass(frozen=True, eq=False)
class Motion:
    pieces: tuple[str, ...]
    poses: Poses
    """Each piece's pose in each frame, indexed by frame and then by piece."""
    knocks: tuple[tuple[int, Knock], ...]
    """The knocks, each with the number of its frame."""
    frame_ms: int = FRAME_MS

    def frames(self) -> Iterator[Frame]:
        for number, poses in enumerate(self.poses):
            moved = moved_poses(self.pieces, self.poses[number - 1] if number else None, poses)
            yield Frame(moved, [knock for frame, knock in self.knocks if frame == number])

    def halved(self) -> "Motion":
        """The same motion with only every other frame, the last one included."""
        skipped = (len(self.poses) - 1) % 2
        knocks = tuple((frame // 2, knock) for frame, knock in self.knocks)
        return Motion(self.pieces, self.poses[skipped::2], knocks, self.frame_ms * 2)


def moved_poses(pieces: tuple[str, ...], before: Poses | None, now: Poses) -> dict[str, list[float]]:
    moved = np.arange(len(pieces)) if before is None else np.flatnonzero((before != now).any(axis=1))
    return dict(zip((pieces[i] for i in moved), (now[moved] * POSE_UNITS).round(4).tolist(), strict=True))

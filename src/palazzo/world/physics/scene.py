"""A palace in the engine, built anew for one action, and what can be said of it in the game's words."""

import math
from collections.abc import Set

import numpy as np
from numpy.typing import NDArray

from palazzo.world.compiled import Floats1
from palazzo.world.kit import floor_name
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.engine import Engine
from palazzo.world.physics.model import HandBuild
from palazzo.world.physics.quaternions import Vector, turned
from palazzo.world.physics.storeys import all_storeys, carriers

# A tilt is compared as the sum of the squares of a quaternion's x and y.
_FALLEN_TILT, _STIRRED_TILT, _ASKEW_TILT = (math.sin(math.radians(each) / 2) ** 2 for each in (5, 2, 1))
_FALLEN_DROP, _STIRRED_DROP = 30.0, 2.0  # mm
_CALM_SPEED = 50.0  # mm a second
_SLEEPY_SPEED = 4.0  # mm a second
_STEADY = 14.0  # mm of margin


class Scene:
    """Lengths are in millimetres."""

    def __init__(self, palace: Palace, grips: dict[HandBuild, str], loose: Set[int] | None = None) -> None:
        """`grips` has the piece that each hand is going to take. Storeys that are not `loose` are merged."""
        self.palace, self.grips = palace, grips
        self._loose = all_storeys(palace) if loose is None else loose
        self.engine = Engine(palace, grips, self._carriers())
        self.pieces = tuple(palace.places())
        self._levels = {piece: place.level for piece, place in palace.places().items()}
        self._heights = self.engine.poses[:, 2].copy()
        self._is_floor = np.array([not palace.kit.is_column(piece) for piece in self.pieces])
        self._contacts = self.engine.contacts

    def tick(self) -> None:
        """Raises `BlowUpError`. If anything stirs or is struck, every storey is loosened."""
        self.engine.tick()
        if self.engine.carriers and (self._has_stirred() or self._is_newly_struck()):
            self.loosen_all()

    def loosen(self, storeys: Set[int]) -> None:
        """Simulate these storeys piece by piece, as well as those that are loose already."""
        if not storeys <= self._loose:
            self._loose = self._loose | storeys
            self.engine.merge(self._carriers())

    def loosen_all(self) -> None:
        """Change to the full model."""
        self.loosen(all_storeys(self.palace))

    def loosen_only(self, storeys: Set[int], but: str) -> None:
        """Loosen these storeys, and merge the others unless a piece other than `but` is moving or amiss."""
        if self._has_stirred() or self._any(np.abs(self.engine.velocities) > _SLEEPY_SPEED, but):
            storeys = storeys | self._loose
        self._loose = storeys
        self.engine.merge(self._carriers())

    def pose(self, piece: str) -> Floats1:
        pose: Floats1 = self.engine.poses[self.pieces.index(piece)].copy()
        return pose

    def point_on(self, piece: str, local: Vector) -> Floats1:
        """Where a point is now that is given along a piece's own axes, from its middle."""
        x, y, z, *turn = self.engine.poses[self.pieces.index(piece)].tolist()
        dx, dy, dz = turned(turn, local)
        return np.array([x + dx, y + dy, z + dz])

    def has_collapsed(self, but: str | None = None) -> bool:
        """Whether a floor no longer lies level on upright columns (rule 6.6)."""
        if self.engine.carriers:  # so nothing has even stirred
            return False
        return self._any(self._is_floor & self._leaning_or_down(_FALLEN_TILT), but)

    def has_a_fallen_piece(self) -> bool:
        return bool((self._heights - self.engine.poses[:, 2] > _FALLEN_DROP).any())

    def is_askew(self, but: str | None = None) -> bool:
        """Whether a piece is down or left tilted."""
        return self._any(self._leaning_or_down(_ASKEW_TILT), but)

    def is_calm(self, but: str) -> bool:
        """Whether nothing else is falling or toppling."""
        return not self._any(np.abs(self.engine.velocities) > _CALM_SPEED, but)

    def touching(self, piece: str, sideways: bool = False) -> list[str]:
        """The pieces that touch one; or only the columns."""
        number = self.pieces.index(piece)
        others = [one + other - number for one, other in self.engine.contacts if number in (one, other)]
        names = (self.pieces[each] if each >= 0 else floor_name(0) for each in sorted(others))
        return [name for name in names if not sideways or self.palace.kit.is_column(name)]

    def let_sleep(self, margin: float) -> bool:
        """Stop simulating what is still, if this margin is enough, and return whether it is.

        With less, a slow tip would freeze.
        """
        self.engine.let_sleep(_SLEEPY_SPEED if margin > _STEADY else 0.0)
        return margin > _STEADY

    def stand_up(self, palace: Palace, loose: Set[int]) -> None:
        """Put a palace's pieces exactly upright and at rest, as a new scene would have them."""
        self._loose = loose
        self.engine.stand_up(palace, self._carriers())

    def expect(self, piece: str, level: int) -> None:
        """From now on, a piece belongs on this level."""
        self._levels[piece] = level
        self._heights[self.pieces.index(piece)] = self.palace.kit.centre_height(piece, level)

    def snapped(self) -> Palace:
        """The palace as it stands now, with every piece set exactly upright."""
        places = {}
        for piece, pose, lean in zip(self.pieces, self.engine.poses.tolist(), self._leans(), strict=True):
            (x, y, _, qw, _, _, qz), (lean_x, lean_y), was = pose, lean, self.palace[piece].yaw
            yaw = was + math.remainder(2 * math.atan2(qz, qw) - was, math.tau)
            places[piece] = Place(x - lean_x, y - lean_y, yaw, self._levels[piece]).rounded()
        return self.palace.with_places(places)

    def _leans(self) -> list[list[float]]:
        """By piece, how far the floors' tilt carries it along x and y.

        Contacts are springy, so a lopsided palace leans. Kept as a shift, that would grow with every action.
        """
        heights, (_, _, z, qw, qx, qy, qz) = self.engine.poses[:, 2:3], self.engine.poses[self._is_floor].T
        storeys = np.diff(np.minimum(z, heights), append=heights)
        leans: list[list[float]] = (2 * storeys @ np.array([qx * qz + qw * qy, qy * qz - qw * qx]).T).tolist()
        return leans

    def _carriers(self) -> dict[str, str]:
        return carriers(self.palace, self._loose, self.grips.values())

    def _has_stirred(self) -> bool:
        return any(self._leaning_or_down(_STIRRED_TILT, _STIRRED_DROP).tolist())

    def _is_newly_struck(self) -> bool:
        """Whether the last tick changed the contacts, and left one that no standing palace has."""
        before, now = self._contacts, self.engine.contacts
        self._contacts = now
        return now is not before and not all(self._bears(*pair) for pair in now - before)

    def _bears(self, lower: int, higher: int) -> bool:
        """Whether two pieces, by number, are a column and the floor that belongs under it or on it."""
        if lower < 0:
            return not self._is_floor[higher] and self._levels[self.pieces[higher]] == 0
        rise = self._levels[self.pieces[higher]] - self._levels[self.pieces[lower]]
        return self._is_floor[higher] and not self._is_floor[lower] and rise in (0, 1)

    def _leaning_or_down(self, tilt: float, drop: float = _FALLEN_DROP) -> NDArray[np.bool]:
        poses = self.engine.poses
        x, y = poses[:, 4], poses[:, 5]
        amiss: NDArray[np.bool] = (x * x + y * y > tilt) | (self._heights - poses[:, 2] > drop)
        return amiss

    def _any(self, flags: NDArray[np.bool], but: str | None) -> bool:
        """Whether any piece but one has a flag in its row."""
        return any(self.pieces[i] != but for i in flags.nonzero()[0].tolist())

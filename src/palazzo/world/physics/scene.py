"""A palace in the engine, built anew for one action, and what can be said of it in the game's words."""

import math

import numpy as np
from numpy.typing import NDArray

from palazzo.world.compiled import Floats1
from palazzo.world.kit import floor_name
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.engine import Engine
from palazzo.world.physics.model import HandBuild

_FALLEN_TILT, _ASKEW_TILT = math.cos(math.radians(5)), math.cos(math.radians(1))
_FALLEN_DROP = 30.0  # mm
_CALM_SPEED = 50.0  # mm a second
_SLEEPY_SPEED = 4.0  # mm a second
_STEADY = 14.0  # mm of margin


class Scene:
    """Lengths are in millimetres."""

    def __init__(self, palace: Palace, grips: dict[HandBuild, str]) -> None:
        """`grips` has the piece that each hand is going to take."""
        self.palace, self.grips, self.engine = palace, grips, Engine(palace, grips)
        self.pieces = tuple(palace.places())
        self._levels = {piece: place.level for piece, place in palace.places().items()}
        self._heights = self.engine.poses[:, 2].copy()
        self._is_floor = np.array([not palace.kit.is_column(piece) for piece in self.pieces])

    def pose(self, piece: str) -> Floats1:
        pose: Floats1 = self.engine.poses[self.pieces.index(piece)].copy()
        return pose

    def point_on(self, piece: str, local: Floats1) -> Floats1:
        """Where a point is now that is given along a piece's own axes, from its middle."""
        *middle, w, x, y, z = self.pose(piece).tolist()
        across = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])  # multiplying by it takes a cross product
        twist = 2 * across @ local
        point: Floats1 = middle + local + w * twist + across @ twist
        return point

    def has_collapsed(self, but: str | None = None) -> bool:
        """Whether a floor no longer lies level on upright columns (rule 6.6)."""
        return self._any(self._is_floor & self._leaning_or_down(_FALLEN_TILT), but)

    def has_a_fallen_piece(self) -> bool:
        return bool((self._heights - self.engine.poses[:, 2] > _FALLEN_DROP).any())

    def is_askew(self, but: str | None = None) -> bool:
        """Whether a piece is down or left tilted."""
        return self._any(self._leaning_or_down(_ASKEW_TILT), but)

    def is_calm(self, but: str) -> bool:
        """Whether nothing else is falling or toppling."""
        return not self._any(np.abs(self.engine.velocities).max(axis=1) > _CALM_SPEED, but)

    def touching(self, piece: str, sideways: bool = False) -> list[str]:
        """The pieces that touch one; or only the columns."""
        number, pairs = self.pieces.index(piece), self.engine.contacts
        others = set(pairs[(pairs == number).any(axis=1)].ravel().tolist()) - {number}
        names = (self.pieces[each] if each >= 0 else floor_name(0) for each in sorted(others))
        return [name for name in names if not sideways or self.palace.kit.is_column(name)]

    def let_sleep(self, margin: float) -> None:
        """Stop simulating what is still, if the palace has this margin to spare. A slow tip would freeze."""
        self.engine.let_sleep(_SLEEPY_SPEED if margin > _STEADY else 0.0)

    def stand_up(self, palace: Palace) -> None:
        """Put a palace's pieces exactly upright and at rest, as a new scene would have them."""
        for piece, (x, y, yaw, level) in palace.places().items():
            pose = x, y, palace.kit.centre_height(piece, level), math.cos(yaw / 2), 0, 0, math.sin(yaw / 2)
            self.engine.put(self.pieces.index(piece), np.array(pose))

    def expect(self, piece: str, level: int) -> None:
        """From now on, a piece belongs on this level."""
        self._levels[piece] = level
        self._heights[self.pieces.index(piece)] = self.palace.kit.centre_height(piece, level)

    def snapped(self) -> Palace:
        """The palace as it stands now, with every piece set exactly upright."""
        places = {}
        for piece, (x, y, z, qw, _, _, qz) in zip(self.pieces, self.engine.poses.tolist(), strict=True):
            (lean_x, lean_y), was = self._lean_at(z), self.palace[piece].yaw
            yaw = was + math.remainder(2 * math.atan2(qz, qw) - was, math.tau)
            places[piece] = Place(x - lean_x, y - lean_y, yaw, self._levels[piece]).rounded()
        return self.palace.with_places(places)

    def _lean_at(self, height: float) -> tuple[float, float]:
        """How far the floors' tilt carries things sideways at a height.

        Contacts are springy, so a lopsided palace leans. Kept as a shift, that would grow with every action.
        """
        _, _, z, qw, qx, qy, qz = self.engine.poses[self._is_floor].T
        storeys = np.diff(np.minimum(z, height), append=height)
        return float(2 * (qx * qz + qw * qy) @ storeys), float(2 * (qy * qz - qw * qx) @ storeys)

    def _leaning_or_down(self, tilt: float) -> NDArray[np.bool]:
        poses = self.engine.poses
        upright = 1 - 2 * (poses[:, 4] ** 2 + poses[:, 5] ** 2)
        amiss: NDArray[np.bool] = (upright < tilt) | (self._heights - poses[:, 2] > _FALLEN_DROP)
        return amiss

    def _any(self, flags: NDArray[np.bool], but: str | None) -> bool:
        return any(self.pieces[i] != but for i in np.flatnonzero(flags))

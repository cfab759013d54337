"""Films a scene: the poses that changed visibly, and the knocks of wood on wood."""

import math
from collections import deque

import numpy as np

from palazzo.world.motion import POSE_UNITS, Feel, Frame, Knock, Motion, Poses, Stage
from palazzo.world.physics.model import GRAVITY, MM
from palazzo.world.physics.scene import Scene

_VISIBLE = np.array([1.2] * 3 + [3.0] * 4)  # in pose units; less is the engine's jitter
_FELT, _AUDIBLE, _LOUDEST = 4.0, 40.0, 1500.0  # mm a second; the first is for the piece in hand
_MOST_KNOCKS = 3  # in a frame
_FORGETTING = 0.06  # in a frame: about half a second's memory
_LIMIT = np.iinfo(np.int16).max
_UNITS_IN_ONE = (1 / POSE_UNITS).round()  # dividing by these leaves no long decimals


class Film:
    def __init__(self, scene: Scene, held: str, top: str) -> None:
        self._held = scene.pieces.index(held)
        self._scene, self._top = scene, scene.pieces.index(top) if top in scene.pieces else None
        self._mean = self._top_at()
        self._poses: list[Poses] = []
        self._knocks: list[tuple[int, Knock]] = []
        self._touching = scene.engine.contacts
        self._carriers: dict[str, str] | None = None
        self._poses_before = scene.engine.poses
        # Two ticks' worth, since a piece may bounce before it is seen to touch.
        self._velocities = deque([scene.engine.velocities], 2)
        self._heard: list[Knock] = []

    def listen(self) -> None:
        """After each tick: a knock is a new contact, as loud as the faster piece was moving."""
        scene, engine = self._scene, self._scene.engine
        # In a new model, pieces that have touched all along have new contacts.
        if engine.contacts is not self._touching and engine.carriers is self._carriers:
            for pair in sorted(engine.contacts - self._touching):
                speed, piece = max((self._impact(each), each) for each in pair if each >= 0)
                if speed > (_FELT if piece == self._held else _AUDIBLE):
                    self._heard.append(Knock(scene.pieces[piece], math.ceil(100 * min(speed / _LOUDEST, 1))))
        self._touching, self._carriers = engine.contacts, engine.carriers
        self._poses_before = engine.poses
        self._velocities.append(engine.velocities)

    def shoot(self, stage: Stage, feel: Feel | None) -> Frame:
        exact = np.maximum(np.minimum(self._scene.engine.poses * _UNITS_IN_ONE, _LIMIT), -_LIMIT)
        if self._poses:
            poses = self._poses[-1].copy()
            numbers = np.logical_or.reduce(np.abs(exact - poses) >= _VISIBLE, axis=1).nonzero()[0]
        else:
            poses, numbers = np.empty(exact.shape, np.int16), np.arange(len(exact))
        poses[numbers] = changed = np.rint(exact.take(numbers, axis=0)).astype(np.int16)
        names = [self._scene.pieces[number] for number in numbers.tolist()]
        moved = dict(zip(names, (changed / _UNITS_IN_ONE).tolist(), strict=True))
        knocks = sorted(self._heard, key=lambda knock: -knock.loudness)[:_MOST_KNOCKS]
        self._heard = []
        self._knocks += [(len(self._poses), knock) for knock in knocks]
        self._poses.append(poses)
        return Frame(moved, knocks, stage, feel, self._shiver())

    def motion(self) -> Motion:
        return Motion(self._scene.pieces, np.array(self._poses), tuple(self._knocks))

    def _shiver(self) -> tuple[float, float]:
        """How far the top floor is from where it has been of late, in millimetres."""
        self._mean += ((top := self._top_at()) - self._mean) * _FORGETTING
        return round((top - self._mean).real, 2) + 0.0, round((top - self._mean).imag, 2) + 0.0

    def _top_at(self) -> complex:
        poses = self._scene.engine.poses
        return 0j if self._top is None else complex(poses.item(self._top, 0), poses.item(self._top, 1))

    def _impact(self, piece: int) -> float:
        """The speed at which a piece struck. One that is set down starts and ends its fall within a tick."""
        drop = max(self._poses_before.item(piece, 2) - self._scene.engine.poses.item(piece, 2), 0.0)
        speeds = (sum(map(abs, each[piece].tolist())) for each in self._velocities)
        return max(math.sqrt(2 * GRAVITY / MM * drop), *speeds)

"""As much of MuJoCo's Python package as `world/physics/engine.py` uses, over its build for JavaScript.

That build has a memory of its own, which NumPy cannot look into. So each array that is asked for is a mirror,
which is copied to the engine before each step. The data's mirrors are also copied back after it.
"""

import weakref
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from worker import engine

# JavaScript has only flat arrays. These are the lengths of the rows, for the arrays that have rows.
_ROW_LENGTHS = {
    "actuator_biasprm": 10,
    "actuator_forcerange": 2,
    "actuator_gainprm": 10,
    "eq_data": 12,
    "xfrc_applied": 6,
    "xpos": 3,
    "xquat": 4,
}


class _Mirrored:
    """A model or its data, whose arrays are its attributes. It frees the engine's object when it goes."""

    def __init__(self, mirrors: Any) -> None:
        self.mirrors = mirrors
        weakref.finalize(self, mirrors.free)

    def __getattr__(self, name: str) -> NDArray[Any]:
        array = np.array(self.mirrors.array(name).to_memoryview())
        self.mirrors.add(name, array.__array_interface__["data"][0])
        array = array.reshape(-1, _ROW_LENGTHS[name]) if name in _ROW_LENGTHS else array
        setattr(self, name, array)
        return array


class MjModel(_Mirrored):
    def __init__(self, xml: str) -> None:
        super().__init__(engine.model(xml))
        self.opt = self.mirrors.handle.opt

    @classmethod
    def from_xml_string(cls, xml: str) -> "MjModel":
        return cls(xml)


class MjData(_Mirrored):
    def __init__(self, model: MjModel) -> None:
        super().__init__(engine.data(model.mirrors))
        self.warning = SimpleNamespace(number=np.zeros(1, int))  # of all kinds together

    @property
    def contact(self) -> SimpleNamespace:
        shapes = np.frombuffer(engine.contacts(self.mirrors).to_bytes(), np.int32)
        return SimpleNamespace(geom=shapes.reshape(-1, 2))


def mj_step(model: MjModel, data: MjData, steps: int) -> None:
    data.warning.number[0] = engine.run("mj_step", model.mirrors, data.mirrors, steps)


def mj_forward(model: MjModel, data: MjData) -> None:
    data.warning.number[0] = engine.run("mj_forward", model.mirrors, data.mirrors, 1)


def set_mju_user_warning(_handler: object) -> None:
    """Do nothing: this build writes its warnings to no file."""

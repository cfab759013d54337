"""The arguments and the spaces that all environments share."""

import math
from operator import index
from typing import Any, Literal, NamedTuple, Self, SupportsIndex

import numpy as np
from gymnasium import spaces

from palazzo.env import actions, observations
from palazzo.env.rendering import RENDER_MODES, RenderMode
from palazzo.match import Match, PutBackName, WorldName, check_error
from palazzo.rules.terms import Terms, usual_colours
from palazzo.sim.batch import ENDLESS, Conditions

DieName = Literal["each-floor", "every-move"]


class Arguments(NamedTuple):
    terms: Terms
    world: WorldName
    die: DieName
    put_back: PutBackName
    conditions: Conditions

    @classmethod
    def checked(
        cls,
        players: SupportsIndex,
        world: WorldName,
        die: DieName,
        put_back: PutBackName,
        eye: float,
        hand: float,
        sway: float,
        max_cycles: float,
        render_mode: RenderMode | None,
    ) -> Self:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be one of {list(RENDER_MODES)}, not {render_mode!r}")
        if not max_cycles > 0:
            raise ValueError(f"max_cycles must be positive, not {max_cycles}")
        names = [f"player_{seat}" for seat in range(len(usual_colours(index(players))))]
        errors = check_error("eye", eye), check_error("hand", hand), check_error("sway", sway)
        most_steps = math.ceil(min(float(max_cycles) * len(names), ENDLESS))
        terms = Match(names, world=world, die=die, put_back=put_back).game.terms
        return cls(terms, world, die, put_back, Conditions(*errors, most_steps))

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.terms.players]


def action_space() -> spaces.Discrete[np.int64]:
    return spaces.Discrete(actions.COUNT)


def observation_space() -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(-1, 1, (observations.SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (actions.COUNT,), np.int8),
    )

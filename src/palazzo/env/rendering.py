"""A position in an environment's `render_mode`."""

from typing import Literal, get_args

import numpy as np
from gymnasium import logger
from numpy.typing import NDArray

from palazzo.picture.page import HEIGHT, picture_of
from palazzo.position import Position

RenderMode = Literal["ansi", "human", "rgb_array"]
RENDER_MODES = get_args(RenderMode)
Rendering = str | NDArray[np.uint8] | None
FRAMES_A_SECOND = 2


def render(position: Position, mode: str | None) -> Rendering:
    if mode == "rgb_array":
        from palazzo.picture.pixels import to_pixels  # Matplotlib loads only when it is wanted

        return to_pixels(picture_of(position.game, position.palace, HEIGHT))
    if mode == "ansi":
        return str(position)
    if mode == "human":
        print(position, end="\n\n")
    else:
        logger.warn("render() needs a render_mode, which is given when the environment is made")
    return None

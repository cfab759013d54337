"""A picture as an array of pixels."""

from io import BytesIO

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from numpy.typing import NDArray

from palazzo.picture.shapes import PAPER, Picture, css

_DPI = 72  # so that a point is a pixel


def to_pixels(picture: Picture) -> NDArray[np.uint8]:
    """Draw a picture into an array that is indexed by row, column and channel (red, green, blue)."""
    page = Figure((picture.width / _DPI, picture.height / _DPI), _DPI, facecolor=css(PAPER))
    axes = page.add_axes((0, 0, 1, 1), xlim=(0, picture.width), ylim=(picture.height, 0))
    axes.set_axis_off()
    faces = [face for figure in picture.figures for face in figure.faces]
    paints = [css(face.paint) for face in faces]
    axes.add_collection(PolyCollection([face.corners for face in faces], color=paints, linewidth=0.5))
    for (x, y), text, size, paint, bold in picture.labels:
        axes.text(
            x, y, text, size=size, color=css(paint), weight="bold" if bold else "normal", parse_math=False
        )
    page.savefig(pixels := BytesIO(), format="rgba", dpi=_DPI)
    return np.frombuffer(pixels.getbuffer(), np.uint8).reshape(-1, picture.width, 4)[..., :3].copy()

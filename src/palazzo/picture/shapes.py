"""What a picture is made of. Lengths are pixels, from the top left corner."""

from typing import NamedTuple

from palazzo.rules.columns import Colour

Point = tuple[float, float]
Paint = tuple[int, int, int]

PAPER, INK, FAINT_INK = (251, 246, 236), (58, 44, 32), (122, 104, 84)
PAINTS: dict[Colour, Paint] = {
    Colour.RED: (208, 62, 52),
    Colour.YELLOW: (244, 196, 58),
    Colour.GREEN: (66, 160, 98),
    Colour.BLUE: (48, 92, 178),
}


class Face(NamedTuple):
    corners: list[Point]
    paint: Paint


class Figure(NamedTuple):
    """Faces that belong together, back to front, and what they show."""

    title: str
    faces: list[Face]


class Label(NamedTuple):
    at: Point
    text: str
    size: int
    paint: Paint = INK
    bold: bool = False


class Picture(NamedTuple):
    width: int
    height: int
    title: str
    figures: list[Figure]
    """The figures in the order of drawing, from back to front."""
    labels: list[Label]


def blend(paint: Paint, other: Paint, share: float) -> Paint:
    red, green, blue = (round(one + (two - one) * share) for one, two in zip(paint, other, strict=True))
    return red, green, blue


def css(paint: Paint) -> str:
    return f"#{bytes(paint).hex()}"

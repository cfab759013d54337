"""The quick set-up (rule 2.3)."""

import math
import random
from collections.abc import Sequence
from itertools import combinations

from palazzo.world.kit import Kit, floor_name
from palazzo.world.palace import Palace, Place

_SPREAD = 205.0  # mm from the middle; within floor 1 however it is turned
_ELBOW_ROOM = 36.0  # mm between columns
_TRIES = 50


def quick_set_up(kit: Kit, colours: Sequence[str], rng: random.Random) -> Palace:
    """Stand the columns and lay floor 1. Every colour gets the same pattern, turned about the middle."""
    teams = [[piece for piece in kit.pieces if piece.startswith(f"{colour}-")] for colour in colours]
    places: dict[str, Place] = {}
    while len(places) < sum(map(len, teams)):
        places = _scatter(kit, teams, rng)
    places[floor_name(1)] = Place(0.0, 0.0, rng.uniform(0, math.tau), 1).rounded()
    return Palace.empty(kit).with_places(places)


def _scatter(kit: Kit, teams: Sequence[Sequence[str]], rng: random.Random) -> dict[str, Place]:
    """As many columns as find room, thickest first."""
    places: dict[str, Place] = {}
    for alike in reversed(list(zip(*teams, strict=True))):
        tries = (places | _ring(kit, alike, rng) for _ in range(_TRIES))
        places = next((each for each in tries if _have_room(kit, each)), places)
    return places


def _ring(kit: Kit, columns: Sequence[str], rng: random.Random) -> dict[str, Place]:
    distance = (_SPREAD - kit.radius(columns[0])) * math.sqrt(rng.random())
    start = rng.uniform(0, math.tau)
    turns = [(start + math.tau * i / len(columns)) % math.tau for i in range(len(columns))]
    return {
        column: Place(distance * math.cos(turn), distance * math.sin(turn), turn, 0).rounded()
        for column, turn in zip(columns, turns, strict=True)
    }


def _have_room(kit: Kit, places: dict[str, Place]) -> bool:
    return all(
        math.dist(places[one][:2], places[other][:2]) >= kit.radius(one) + kit.radius(other) + _ELBOW_ROOM
        for one, other in combinations(places, 2)
    )

"""What a bot is, and what it sees."""

from __future__ import annotations

import math
import random
from abc import ABC, abstractmethod
from functools import cached_property
from operator import index
from typing import ClassVar, SupportsIndex

from palazzo import referee
from palazzo.bots.imagination import imagined_match
from palazzo.bots.playouts.prospects import play_out
from palazzo.bots.risks import Chances, Skill, chances_of
from palazzo.bots.sight import HAND, SWAY, Sight
from palazzo.intents import Intent, LayFloor, Raise, many_raises
from palazzo.match import Match, check_error
from palazzo.position import Position
from palazzo.rules.game import Game
from palazzo.rules.phase import Phase
from palazzo.world.compiled import Floats2
from palazzo.world.moves import Draw
from palazzo.world.palace import Palace, Place
from palazzo.world.statics import spot_at, spot_table, way_out


class View:
    """A position as one seat sees it, through an eye that misjudges margins and places.

    Every margin that has to do with one column is off by the same amount, and so is every look at a piece,
    so looking twice does not sharpen the eye.
    """

    def __init__(self, position: Position, seat: SupportsIndex, eye: float, rng: random.Random) -> None:
        self._begin(Sight.of(position, float(eye), rng), index(seat), rng)

    def _begin(self, sight: Sight, seat: int, rng: random.Random) -> None:
        self._sight = sight
        self._levels: dict[tuple[str, float, float], int] = {}
        """The level of each raise that has been listed, since a bot is likely to ask for them all."""
        self._planned: tuple[Intent, referee.Plan] | None = None
        """The last intent that was asked about, since `margin` and `after` often come in pairs."""
        self.seat = seat
        self.rng = rng
        """The bot's own random numbers, which the game's seed fixes."""

    @property
    def game(self) -> Game:
        return self._sight.position.game

    def intents(self) -> list[Intent]:
        """What whoever is to act may do."""
        intents = self._sight.position.intents()
        if self.game.phase is Phase.FLOOR:  # a position ranks the places by their exact margins
            intents.sort(key=lambda intent: intent.yaw if isinstance(intent, LayFloor) else math.inf)
        return intents

    def raises(self, column: str) -> list[Raise]:
        """A spread of spots for one column, from the top floor down."""
        columns, xs, ys, levels = spot_table(self._palace, [self._standing(column)])
        self._levels.update(zip(zip(columns, xs, ys, strict=True), levels, strict=True))
        return many_raises(columns, xs, ys)

    def level(self, intent: Raise) -> int:
        """The level on which a raise would stand its column."""
        column, x, y = intent.column, float(intent.x), float(intent.y)
        return self._levels.get((column, x, y)) or spot_at(self._palace, self._standing(column), x, y).level

    def room(self, column: str) -> float:
        """The millimetres to spare on a column's way out, up to 15; negative if others are in the way."""
        return way_out(self._palace, self._standing(column)).clearance

    def margin(self, intent: Intent) -> float:
        """How safe an intent looks, in millimetres; infinite if it moves no piece."""
        move = self._plan(intent).move
        if isinstance(move, Draw) and move.spot:
            return min(self._removal_margins[move.column], self._sight.margin_with(move.column, move.spot))
        return self._sight.margin(move)

    def margin_without(self, column: str) -> float:
        """How safe it looks to draw a column out, whoever owns it."""
        margins = self._removal_margins
        return margins[column if column in margins else self._standing(column)]

    def pieces(self) -> list[str]:
        """The standing columns, then the base and the floors from the bottom up."""
        return [piece for piece in self._palace.kit.pieces if piece in self._palace]

    def place(self, piece: str) -> Place:
        """Where a standing piece seems to be: the `x` and `y` of its centre, its `yaw` and its `level`."""
        return self._seen_palace[self._standing_piece(piece)]

    def outline(self, piece: str) -> Floats2:
        """Where a standing piece's corners seem to be, seen from above: rows of x and y, anticlockwise."""
        return self._seen_palace.outline(self._standing_piece(piece))

    def floor_shape(self) -> Floats2:
        """The outline that the next floor would have after `LayFloor(0, 0, 0)`."""
        kit = self._palace.kit
        if self._palace.floors == kit.floors:
            raise ValueError("no floor is left to be laid")
        return kit.outline(self._palace.next_floor).copy()

    def after(self, intent: Intent) -> View:
        """What the same eye would see if whoever is to act played an intent, and it stood."""
        ahead = object.__new__(type(self))
        ahead._begin(self._sight.after(self._plan(intent)), self.seat, self.rng)
        return ahead

    def chances(self, intent: Intent, *, hand: float = HAND, sway: float = SWAY) -> Chances:
        """How likely an intent looks to stand, to be fumbled and to collapse, in the statics world."""
        skill = Skill(self._sight.eye, check_error("hand", hand), check_error("sway", sway))
        move = self._plan(intent).move
        return chances_of(skill, self._palace, move, self.margin(intent)) if move else Chances(1.0, 0.0, 0.0)

    def imagine(self, *, seed: SupportsIndex | None = None) -> Match:
        """A match to try things in, with every piece where it seems to be. A `seed` fixes its luck."""
        return imagined_match(Position(self.game, self._seen_palace), self._sight.eye, self._dice(seed))

    def play_out(self, playouts: SupportsIndex, *, seed: SupportsIndex | None = None) -> tuple[float, ...]:
        """Each seat's share of wins, when imagined masons finish the game so many times.

        Give the same `seed` for views that are to be compared.
        """
        if (count := index(playouts)) < 1:
            raise ValueError(f"playouts must be at least 1, not {playouts}")
        wins = play_out(self._sight, count, self._dice(seed).getrandbits(48)).wins
        return tuple(each / count for each in wins)

    def _dice(self, seed: SupportsIndex | None) -> random.Random:
        return self.rng if seed is None else random.Random(index(seed))

    @property
    def _palace(self) -> Palace:
        return self._sight.position.palace

    @cached_property
    def _seen_palace(self) -> Palace:
        return self._sight.seen_palace()

    @cached_property
    def _removal_margins(self) -> dict[str, float]:
        return self._sight.removal_margins()

    def _plan(self, intent: Intent) -> referee.Plan:
        if self._planned is None or self._planned[0] is not intent:
            actor = self.seat if self.seat in self.game.asked else self.game.next_seat
            self._planned = intent, referee.plan(self._sight.position, actor, intent)
        return self._planned[1]

    def _standing(self, column: str) -> str:
        if column not in self._palace or not self._palace.kit.is_column(column):
            raise ValueError(f"{column!r} is not a standing column")
        return column

    def _standing_piece(self, piece: str) -> str:
        if piece not in self._palace:
            raise ValueError(f"{piece!r} is not a standing piece")
        return piece


class Bot(ABC):
    """A player with one method. `eye` and `hand` are the sizes of its errors, in millimetres.

    `sway` is added to `hand` for each level that the hand reaches up.
    """

    eye: ClassVar[float] = 5.0
    hand: ClassVar[float] = HAND
    sway: ClassVar[float] = SWAY

    @abstractmethod
    def choose(self, view: View) -> Intent:
        """What to do now. Called in every phase in which the bot's seat may act."""


def sight_of(view: View) -> Sight:
    """A view's exact position and its errors, for a compiled search that adds the errors itself."""
    return view._sight

"""What a bot is, and what it sees."""

import random
from abc import ABC, abstractmethod
from typing import ClassVar

from palazzo import referee
from palazzo.intents import Intent
from palazzo.position import Position
from palazzo.rules.game import Game


class View:
    """A position as one seat sees it, through an eye that misjudges margins."""

    def __init__(self, position: Position, seat: int, eye: float, rng: random.Random) -> None:
        self._position = position
        self._eye = eye
        self._errors: dict[object, float] = {}
        self.seat = seat
        self.rng = rng
        """The bot's own dice, which the game's seed fixes."""

    @property
    def game(self) -> Game:
        return self._position.game

    def intents(self) -> list[Intent]:
        return self._position.intents()

    def margin(self, intent: Intent) -> float:
        """How safe an intent looks, in millimetres. Looking twice does not sharpen the eye."""
        error = self._errors.setdefault(getattr(intent, "column", None), self.rng.gauss(0, self._eye))
        return referee.intent_margin(self._position, self.seat, intent) + error


class Bot(ABC):
    """A player with one method. `eye` and `hand` are the sizes of its errors, in millimetres."""

    eye: ClassVar[float] = 5.0
    hand: ClassVar[float] = 5.0

    @abstractmethod
    def choose(self, view: View) -> Intent:
        """What to do now. Called in every phase in which the bot's seat may act."""

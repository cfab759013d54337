"""The first game. Its opening and the tutor's choices are prepared; what stands or falls is not."""

import cmath
import math
import random
from typing import Literal

from palazzo import intents
from palazzo.bots.bot import Bot, View
from palazzo.bots.caution import steadiest_floor
from palazzo.errors import Reason, UnlawfulError
from palazzo.record.reader import Step
from palazzo.rules.columns import LIVE, POINTS_OF
from palazzo.rules.phase import Phase
from palazzo.rules.terms import DieMode, Player, Terms, usual_colours
from palazzo.table.scenarios.ordinary import OrdinaryGame
from palazzo.table.scenarios.scenario import Scenario, prepared, quick_opening
from palazzo.table.seat_names import TUTOR

_LEARNER, _TUTOR = 0, 1
_SEED = 7
_LAST_FLOOR = 3


def _tripod(columns: tuple[str, str, str], radius: float) -> list[intents.Intent]:
    """Intents that raise three columns to a circle around the middle, the second of them in front."""
    points = (cmath.rect(radius, math.tau * (i - 1) / 3 - math.pi / 2) for i in range(3))
    return [intents.Raise(column, at.real, at.imag) for column, at in zip(columns, points, strict=True)]


class Lesson(Scenario):
    """The lesson, for a learner in seat 0 and the tutor in seat 1."""

    name: Literal["lesson"] = "lesson"

    def terms(self, players: tuple[Player, ...], die: DieMode, rng: random.Random) -> Terms:
        if len(players) != 2:
            raise UnlawfulError(Reason.BAD_PLAYERS, "the lesson takes a learner and a tutor")
        names = players[0].name, TUTOR
        return Terms(tuple(map(Player, names, usual_colours(2))), first=_TUTOR)

    def opening(self, terms: Terms, rng: random.Random) -> list[Step]:
        """A start in which floor 2 needs all three columns, the tutor has the die, and points are even."""
        script = [
            *_tripod(("blue-thick", "yellow-thick", "green-thick"), 150),
            *(intents.AskFloor(), intents.Accept(), intents.LayFloor(0.0, 0.0, 0.0)),
            *_tripod(("blue-thin-1", "yellow-medium", "green-thin-1"), 125),
        ]
        return prepared(quick_opening(terms, random.Random(_SEED)), script)

    def bot(self, name: str) -> Bot:
        return Tutor()

    def rematch(self) -> Scenario:
        return OrdinaryGame()


class Tutor(Bot):
    """The lesson's bot. It lets the learner take the die, bluffs, and then takes one risk too many."""

    eye = hand = sway = 0.0

    def choose(self, view: View) -> intents.Intent:
        game, options = view.game, view.intents()
        raises = [each for each in options if isinstance(each, intents.Raise)]
        was_challenged = any(game.state(column) not in LIVE for column in game.terms.columns)
        match game.phase:
            case Phase.TURN if raises and game.floors < _LAST_FLOOR:
                return self._stay_behind(view, raises)
            case Phase.TURN if raises and was_challenged:
                return min(raises, key=view.margin)
            case Phase.TURN | Phase.FORFEIT:
                return options[-1]
            case Phase.FLOOR:
                return steadiest_floor(view)
        return options[0]

    def _stay_behind(self, view: View, raises: list[intents.Raise]) -> intents.Intent:
        """Raise a light column: to the top if the learner still leads then, or else to a ledge."""
        game = view.game
        lead = game.points()[_LEARNER] - game.points()[_TUTOR]
        easy = {each for each in game.drawable() if game.level(each) == 0 and view.room(each) > 0}

        def merit(each: intents.Raise) -> tuple[bool, bool, bool, int]:
            points, scores = POINTS_OF[each.column], view.level(each) == game.floors
            return each.column in easy, points < lead or not scores, scores, -points

        best = max(map(merit, raises))
        return max((each for each in raises if merit(each) == best), key=view.margin)

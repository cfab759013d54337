"""A moment of a game: the rule book's state, and where the pieces stand."""

from __future__ import annotations

import random
from dataclasses import dataclass
from textwrap import dedent

from palazzo import intents
from palazzo.picture.page import picture_of
from palazzo.picture.svg import to_svg
from palazzo.rules import events
from palazzo.rules.game import Game
from palazzo.rules.phase import Phase
from palazzo.rules.telling import tell_state, tell_status
from palazzo.rules.terms import Terms
from palazzo.world import statics
from palazzo.world.kit import usual_kit
from palazzo.world.palace import Palace
from palazzo.world.quick_set_up import quick_set_up
from palazzo.world.statics import floor_fits, floor_places, spot_table


@dataclass(frozen=True, slots=True)
class Position:
    """A game with its palace. It is immutable, so it can be kept and shared without copying."""

    game: Game
    palace: Palace

    def intents(self) -> list[intents.Intent]:
        """What whoever is to act may do. Places are a spread: any lawful one may be played."""
        game, columns = self.game, self.game.drawable()
        match game.phase:
            case Phase.TURN:
                spots = spot_table(self.palace, columns)
                raises = intents.many_raises(spots.columns, spots.xs, spots.ys)
                return [*raises, *map(intents.PutBack, columns), intents.AskFloor()]
            case Phase.QUESTION:
                return [intents.Accept(), intents.Challenge()]
            case Phase.CHALLENGE:
                return [*map(intents.Remove, columns), intents.GiveUp()]
            case Phase.FORFEIT:
                left = [intents.Forfeit(column, drawn=False) for column in game.forfeitable()]
                return [*(intents.Forfeit(column, drawn=True) for column in columns), *left]
            case Phase.FLOOR:
                places = [intents.LayFloor(*place[:3]) for place, _ in floor_places(self.palace)]
                return [*places] if floor_fits(self.palace) else [*places, intents.DeclineFloor()]
            case Phase.SET_UP | Phase.OVER:
                return []

    def margin(self) -> float:
        """How far the palace is from tipping, in millimetres; negative if it falls."""
        return statics.margin(self.palace)

    def removal_margins(self) -> dict[str, float]:
        """For each standing column, the margin that the palace would have without it."""
        return statics.removal_margins(self.palace)

    def __str__(self) -> str:
        return dedent(tell_state(self.game))

    def __repr__(self) -> str:
        return f"<Position: {tell_status(self.game)}>"

    def _repr_svg_(self) -> str:
        return to_svg(picture_of(self.game, self.palace))


def quick_start(terms: Terms, rng: random.Random) -> Position:
    """The position after a quick set-up."""
    palace = quick_set_up(usual_kit(), colours_in_a_ring(terms), rng)
    return Position(Game.start(terms).play(events.SetUp()), palace)


def colours_in_a_ring(terms: Terms) -> tuple[str, ...]:
    """The colours' order round the middle of a quick set-up. A player's two stand opposite each other."""
    rounds = zip(*(player.colours for player in terms.players), strict=True)
    return tuple(dict.fromkeys(colour for each in rounds for colour in each))

"""The physics as a world that a match can use."""

import random
from contextlib import suppress

from palazzo.world.moves import BlowUpError, Lay, Move, Result
from palazzo.world.palace import Palace
from palazzo.world.physics.handling import Handling
from palazzo.world.physics.orders import Errand
from palazzo.world.physics.styles import Style, bot_style

_RETRIES = 2


class PhysicsWorld:
    name = "physics"

    def perform(
        self, palace: Palace, move: Move, hand: float, rng: random.Random, sway: float = 0.0
    ) -> Result:
        style = bot_style(hand, sway)
        for _ in range(_RETRIES):
            with suppress(BlowUpError):
                return on_an_errand(palace, move, style, rng).finish()
        return on_an_errand(palace, move, style, rng).finish()


def on_an_errand(palace: Palace, move: Move, style: Style, rng: random.Random) -> Handling:
    """The action in which a hand makes a move by itself."""
    place = move.place if isinstance(move, Lay) else move.spot
    action = Handling(palace, move, place is not None, style, rng)
    action.orders.send_on(Errand(place))
    return action

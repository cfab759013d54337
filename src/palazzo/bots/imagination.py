"""A match in a bot's head. It is made from what the bot has seen alone, and so can give nothing away."""

import random

from palazzo.bots.sight import Sight
from palazzo.match import Match
from palazzo.position import Position

_GUESSES = 50


class ImaginedMatch(Match):
    """A match in the statics world that begins in the middle of a game, and therefore has no record."""

    def record(self) -> bytes:
        raise ValueError("an imagined match has no record")


def imagined_match(seen: Position, eye: float, rng: random.Random) -> Match:
    """A match from a position as it was seen. If that palace would fall, a like one is guessed."""
    guesses = (Position(seen.game, Sight.of(seen, eye, rng).seen_palace()) for _ in range(_GUESSES))
    start = seen if seen.margin() > 0 else next((each for each in guesses if each.margin() > 0), seen)
    return ImaginedMatch.from_set_up(start, rng.getrandbits(64))

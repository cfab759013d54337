"""Positions in which the right move is plain, and games between bots."""

import random

from palazzo import Position, View
from palazzo.bots.sight import Sight
from palazzo.rules.columns import COLUMNS
from palazzo.rules.terms import Rules
from tests.support.games import arranged, terms_for
from tests.support.palaces import palace_of

# Of two players, the first has red and yellow, and the second green and blue.
FIRST, SECOND = 0, 1
_LEGS = ((140, 0), (-70, 120), (-70, -120))


def legs(level, *columns):
    """Three columns in a triangle, each of which the floor above needs."""
    return {column: (x, y, level) for column, (x, y) in zip(columns, _LEGS, strict=True)}


def staged(floors, pieces, rules=Rules.PALAZZO, **game):
    """A turn of two players, with centred floors. Columns that are not given are out of the game."""
    palace = palace_of(**pieces, **{f"floor_{level}": (0, 0, level) for level in range(1, floors + 1)})
    levels = {column: palace[column].level if column in palace else (None, "out") for column in COLUMNS}
    return Position(arranged(terms_for(2, rules=rules), floors=floors, **levels, **game), palace)


def pinned(**more):
    """Floor 1 rests on three of the first player's thin columns. The second player has one on top."""
    return staged(1, legs(0, "red_thin_1", "red_thin_2", "red_thin_3") | {"blue_thin_1": (0, 0, 1)} | more)


def after(position, *events):
    game = position.game
    for event in events:
        game = game.play(event)
    return Position(game, position.palace)


def seen(position, eye=0.0, seed=0):
    return View(position, position.game.next_seat, eye, random.Random(seed))


def misjudged(position, errors):
    """The sight of an eye that errs only by the millimetres given for some columns."""
    return Sight(position, 0.0, (*(errors.get(column, 0.0) for column in COLUMNS), 0.0))


def played_out(match, bots, seed):
    """Yields each intent, once the match has taken it as lawful."""
    rng = random.Random(seed)
    while match.game.to_act:
        seat = match.game.next_seat
        intent = bots[seat].choose(View(match.position, seat, bots[seat].eye, rng))
        match.play(intent, seat=seat, hand=bots[seat].hand, sway=bots[seat].sway)
        yield intent

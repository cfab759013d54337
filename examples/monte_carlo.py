"""A bot that searches. Try it with: palazzo arena examples/monte_carlo.py:MonteCarlo mason"""

import math
from contextlib import suppress

from palazzo import AskFloor, Bot, Challenge, Collapsed, Intent, LayFloor, Phase, UnlawfulError, View

POINTS = {"thin": 1, "medium": 2, "thick": 3}


class MonteCarlo(Bot):
    """Shortlists a few moves by a hunch, and plays each of them out to the end many times."""

    def __init__(self, playouts: int = 8) -> None:
        self.playouts = (
            playouts  # for each move on floor 1; they grow shorter, and say more, as floors are laid
        )

    def choose(self, view: View) -> Intent:
        hunches, imagined, seed = {}, view.imagine(), view.rng.getrandbits(32)
        for move in candidates(view):
            with suppress(UnlawfulError):  # a floor should also stand in the palace as it looks
                if not (isinstance(move, LayFloor) and isinstance(imagined.copy().play(move), Collapsed)):
                    hunches[move] = hunch(view, move)

        def worth(move: Intent) -> float:  # playouts are noisy, so the hunch counts too
            share = view.after(move).play_out(self.playouts * view.game.floors**2, seed=seed)[view.seat]
            return math.pow(share + 0.001, 0.7) * math.exp(hunches[move] / 10)

        return max(sorted(hunches, key=hunches.__getitem__)[-6:], key=worth, default=view.intents()[0])


def candidates(view: View) -> list[Intent]:
    rng, is_turn = view.rng, view.game.phase is Phase.TURN
    moves: list[Intent] = [AskFloor()] if is_turn else view.intents()
    for column in view.game.drawable() if is_turn else ():
        spots = view.raises(column)[:24] if view.margin_without(column) > 0 else []  # the highest come first
        moves += sorted(rng.sample(spots, min(len(spots), 8)), key=view.margin)[-2:]
    for _ in range(300 if view.game.phase is Phase.FLOOR else 0):  # off centre, it may pin only the others
        moves.append(LayFloor(rng.gauss(0, 50), rng.gauss(0, 50), rng.uniform(0, math.tau)))
    return moves


def hunch(view: View, move: Intent) -> float:
    """The lead after a move, in points that are on the top or free to go there, less a price for its risk."""
    ahead, game, chances = view.after(move), view.game, view.chances(move)
    lead = sum(stake(ahead, seat) * (1 if seat == view.seat else -1) for seat in range(len(game.points())))
    if isinstance(move, AskFloor | Challenge):  # a called bluff costs a column, and so does a bad call
        is_a_bluff = any(view.margin_without(column) > 15 for column in game.movable(game.turn))
        lead += -is_a_bluff if isinstance(move, AskFloor) else 4 * is_a_bluff - 2
    return lead - (65 - 8 * game.floors) * chances.collapses - 3 * chances.fumbles


def stake(view: View, seat: int) -> float:
    game = view.game
    shares = {each: 0.7 * min(max(view.margin_without(each) / 25, 0), 1) for each in game.movable(seat)}
    shares |= {each: 1 for each in game.live(seat) if game.level(each) == game.floors}
    return sum(share * POINTS[column.split("-")[1]] for column, share in shares.items())

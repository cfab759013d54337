"""How long is the short game, and what is its first turn worth?

python benchmarks/short_game.py [--games N] [--seed S]
"""

import dataclasses
import random
import statistics
from collections.abc import Sequence

import typer
from strength import share

from palazzo import Bot, Match, Outcome, View, referee
from palazzo.bots.apprentice import Apprentice
from palazzo.bots.mason import Mason
from palazzo.position import Position
from palazzo.table.scenarios.short import short_opening
from palazzo.world.compiled import compile_kernels
from palazzo.world.statics import StaticsWorld


def play(position: Position, bot: Bot, rng: random.Random) -> tuple[Outcome, int]:
    """The outcome, and how many times a piece was moved."""
    moves = 0
    while position.game.outcome is None:
        seat = position.game.next_seat
        plan = referee.plan(position, seat, bot.choose(View(position, seat, bot.eye, rng)))
        result = plan.move and StaticsWorld().perform(position.palace, plan.move, bot.hand, rng, bot.sway)
        moves += plan.move is not None
        if resolution := referee.resolve(plan, result):
            position = resolution.position
    return position.game.outcome, moves


def short_start(players: int, seed: int) -> Position:
    """With the lot fixed, so that seat 0 has the first turn, as it has in the usual game."""
    terms = dataclasses.replace(Match(players).game.terms, first=players - 1)
    last = short_opening(terms, seed)[-1]
    assert last.palace is not None
    return Position(last.game, last.palace)


def report(title: str, starts: Sequence[Position], bot: Bot, seed: int) -> None:
    played = [play(start, bot, random.Random(seed + i)) for i, start in enumerate(starts)]
    winners = [outcome.winner for outcome, _ in played if outcome.winner is not None]
    print(f"{title}: {statistics.median(moves for _, moves in played):.0f} moves at the median")
    for seat in range(len(starts[0].game.terms.players)):
        print(f"  seat {seat} wins {share([winner == seat for winner in winners])}")


def main(games: int = 400, seed: int = 10_000) -> None:
    compile_kernels()
    seeds = range(seed, seed + games)
    for bot, players in ((Apprentice(), 2), (Mason(), 2), (Mason(), 3), (Mason(), 4)):
        title = f"{players} of {type(bot).__name__}"
        report(f"{title}, short", [short_start(players, each) for each in seeds], bot, seed)
        report(f"{title}, usual", [Match(players, seed=each).position for each in seeds], bot, seed)


if __name__ == "__main__":
    typer.run(main)

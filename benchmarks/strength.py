"""How often the bots win and how their games end, with seats rotated and 95% intervals.

python benchmarks/strength.py [CONTEST...] [--games N] [--world statics|physics] [--playouts N] [--seed S]
"""

import random
import time
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, NamedTuple

import typer

from palazzo import Bot, Ending, Match, Outcome, Phase, View
from palazzo.arena.tally import wilson_interval
from palazzo.bots.apprentice import Apprentice
from palazzo.bots.architect import PLAYOUTS, Architect
from palazzo.bots.mason import Mason
from palazzo.match import WorldName
from palazzo.rules.turns import FLOORS
from palazzo.world.compiled import compile_kernels


class Pairing(StrEnum):
    MASON = "mason"
    THREE_MASONS = "three-masons"
    APPRENTICE = "apprentice"
    MIRROR = "mirror"
    TWO_MASONS = "two-masons"


PLAYERS: dict[Pairing, Sequence[type[Bot]]] = {
    Pairing.MASON: (Architect, Mason),
    Pairing.THREE_MASONS: (Architect, Mason, Mason, Mason),
    Pairing.APPRENTICE: (Mason, Apprentice),
    Pairing.MIRROR: (Architect, Architect),
    Pairing.TWO_MASONS: (Mason, Mason),
}


class Played(NamedTuple):
    seat: int
    """That of the contest's first bot."""
    outcome: Outcome
    floors: int
    thinking: list[float]
    """The CPU seconds that it took over each of its turns."""


def play(kinds: Sequence[type[Bot]], seed: int, world: WorldName, playouts: int) -> Played:
    first_bots_seat, thinking = seed % len(kinds), []
    match, rng = Match(len(kinds), seed=seed, world=world), random.Random(f"bots {seed}")
    while match.game.outcome is None:
        seat, start = match.game.next_seat, time.process_time()
        kind = kinds[seat - first_bots_seat]
        bot = Architect(playouts) if kind is Architect else kind()
        intent = bot.choose(View(match.position, seat, bot.eye, rng))
        if seat == first_bots_seat and match.game.phase is Phase.TURN:
            thinking.append(time.process_time() - start)
        match.play(intent, seat=seat, hand=bot.hand, sway=bot.sway)
    return Played(first_bots_seat, match.game.outcome, match.game.floors, thinking)


def share(hits: Sequence[bool]) -> str:
    """With Wilson's interval."""
    if not hits:
        return "no such games"
    games, count = len(hits), sum(hits)
    low, high = wilson_interval(count, games)
    return f"{count / games:.1%} ({low:.1%} to {high:.1%}), {count} of {games}"


def report(kinds: Sequence[type[Bot]], games: Sequence[Played]) -> None:
    outcomes = [game.outcome for game in games]
    thinking = [seconds for game in games for seconds in game.thinking]
    figures = {
        "wins": share([game.outcome.winner == game.seat for game in games]),
        "first player wins": share([each.winner == 0 for each in outcomes if each.winner is not None]),
        "collapse": share([each.ending is Ending.COLLAPSE for each in outcomes]),
        "no winner": share([each.winner is None for each in outcomes]),
        "ends on floor 1": share([game.floors == 1 for game in games]),
        "reaches floor 6": share([game.floors == FLOORS for game in games]),
        "a turn": f"{1000 * sum(thinking) / len(thinking):.0f} ms",
    }
    print(f"{kinds[0].__name__} against {', '.join(kind.__name__ for kind in kinds[1:])}")
    print("\n".join(f"  {name:18}{figure}" for name, figure in figures.items()), flush=True)


def main(
    contests: Annotated[list[Pairing] | None, typer.Argument()] = None,
    games: Annotated[int, typer.Option(min=1)] = 400,
    world: WorldName = "statics",
    playouts: Annotated[int, typer.Option(min=1)] = PLAYOUTS,
    seed: int = 10_000,
) -> None:
    compile_kernels()
    for contest in contests or Pairing:
        kinds = PLAYERS[contest]
        report(kinds, [play(kinds, seed + game, world, playouts) for game in range(games)])


if __name__ == "__main__":
    typer.run(main)

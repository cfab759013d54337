"""Does the engine agree with exact statics, and how fast does it run?

    python benchmarks/physics.py [--actions N] [--seed S]

Whole games are played in the engine, by players who make any move with a margin over 6 mm. Beside every
other move, one that statics calls doubtful or fatal is tried on the same palace.
"""

import cmath
import math
import random
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import typer
from rich.console import Console
from rich.table import Table

from palazzo import AskFloor, DeclineFloor, Intent, Match, Phase, Position, Raise, referee
from palazzo.world.compiled import compile_kernels
from palazzo.world.kit import floor_name
from palazzo.world.moves import BlowUpError, Draw, Move, Result, Verdict
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.styles import STYLES
from palazzo.world.physics.world import on_an_errand
from palazzo.world.statics import move_margin, way_out

SAFE, FATAL, NEARLY = 6.0, -2.0, -10.0  # mm of margin
ENOUGH_FOR_A_FLOOR = 5  # columns on the top
BANDS = CLEAR, BLOCKED, DOUBTFUL, BARELY_FATAL, PLAINLY_FATAL = (
    "over 6 mm, clear way out",
    "over 6 mm, no clear way",
    "-2 to 6 mm",
    "-10 to -2 mm",
    "below -10 mm",
)


def band(palace: Palace, move: Move) -> str:
    margin = move_margin(palace, move)
    if margin > SAFE:
        return BLOCKED if isinstance(move, Draw) and way_out(palace, move.column).clearance <= 0 else CLEAR
    return DOUBTFUL if margin >= FATAL else BARELY_FATAL if margin >= NEARLY else PLAINLY_FATAL


def seen_from(floor: Place, place: Place) -> complex:
    return complex(place.x - floor.x, place.y - floor.y) * cmath.rect(1, -floor.yaw)


@dataclass
class Trials:
    rng: random.Random
    verdicts: dict[str, Counter[Verdict]] = field(default_factory=lambda: defaultdict(Counter))
    misses: list[float] = field(default_factory=list)
    """How far each raised column ended from its spot on its floor, in millimetres."""
    shifts: list[float] = field(default_factory=list)
    """How far that floor itself moved meanwhile."""
    blow_ups: int = 0
    simulated: float = 0.0
    cpu: float = 0.0

    def __len__(self) -> int:
        return sum(each.total() for each in self.verdicts.values())

    def perform(self, palace: Palace, move: Move) -> Result | None:
        """None after a blow-up."""
        start = time.process_time()
        action = on_an_errand(palace, move, STYLES["guided"], self.rng)
        try:
            result = action.finish()
        except BlowUpError:
            self.blow_ups += 1
            return None
        self.cpu += time.process_time() - start
        self.simulated += action.scene.engine.seconds
        self.verdicts[band(palace, move)][result.verdict] += 1
        if isinstance(move, Draw) and move.spot and result.verdict is Verdict.STOOD:
            was, now = (each[floor_name(move.spot.level)] for each in (palace, result.palace))
            self.misses.append(abs(seen_from(now, result.palace[move.column]) - seen_from(was, move.spot)))
            self.shifts.append(math.dist(was[:2], now[:2]))
        return result

    def play_a_game(self) -> None:
        position = Match(self.rng.randint(2, 4), seed=self.rng.getrandbits(32)).position
        while position.game.outcome is None:
            plan = referee.plan(position, position.game.to_act[0], self._safe_intent(position))
            result: Result | None = Result(Verdict.STOOD, position.palace)
            if plan.move:
                if self.rng.random() < 0.5:
                    self._try_a_risk(position)
                result = self.perform(position.palace, plan.move)
            if result and (resolution := referee.resolve(plan, result)):
                position = resolution.position

    def _safe_intent(self, position: Position) -> Intent:
        game, intents = position.game, position.intents()
        if game.phase is not Phase.TURN:
            return DeclineFloor() if DeclineFloor() in intents else intents[0]
        if len(position.palace.columns(game.floors)) >= ENOUGH_FOR_A_FLOOR:
            return AskFloor()
        raises = [each for each in intents if isinstance(each, Raise)]
        moves = {each: referee.plan(position, game.turn, each).move for each in raises}
        safe = [each for each, move in moves.items() if move and move_margin(position.palace, move) > SAFE]
        return self.rng.choice(safe) if safe else AskFloor()

    def _try_a_risk(self, position: Position) -> None:
        """Every band gets its share, or nearly all risks would be plainly fatal."""
        risks = defaultdict(list)
        for intent in position.intents():
            move = referee.plan(position, position.game.to_act[0], intent).move
            if move and move_margin(position.palace, move) <= SAFE:
                risks[band(position.palace, move)].append(move)
        if risks:
            self.perform(position.palace, self.rng.choice(self.rng.choice(list(risks.values()))))


def main(actions: int = 700, seed: int = 1) -> None:
    compile_kernels()
    trials, games = Trials(random.Random(seed)), 0
    while len(trials) < actions:
        trials.play_a_game()
        games += 1
    table = Table("margin", "actions", *Verdict, title=f"{len(trials)} actions from {games} games")
    for name in BANDS:
        counts = trials.verdicts[name]
        table.add_row(name, str(counts.total()), *(str(counts[verdict]) for verdict in Verdict))
    Console().print(table)
    print(f"blow-ups: {trials.blow_ups}")
    print(f"farthest from its spot, of {len(trials.misses)} raised columns: {max(trials.misses):.2f} mm")
    print(f"farthest that a floor moved in a raise: {max(trials.shifts):.2f} mm")
    print(f"speed: {trials.simulated / trials.cpu:.1f} times real time")
    print(f"an action: {trials.cpu / len(trials):.2f} CPU seconds")


if __name__ == "__main__":
    typer.run(main)

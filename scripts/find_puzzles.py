"""Finds the puzzles in games between bots, and writes them. Run as `python -m scripts.find_puzzles`.

Stars and stored tables name a puzzle by its number, so a released one is never written again.
"""

import math
import random
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, get_args

from palazzo import AskFloor, Match, Phase, UnlawfulError, View
from palazzo.bots.roster import BOTS
from palazzo.position import Position
from palazzo.rules.turns import floor_can_follow
from palazzo.table.scenarios.puzzle import PUZZLES, SOLVER, Choice, Problem, PuzzleKind
from palazzo.world.moves import Draw, Lay, Move, Verdict
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.world import PhysicsWorld
from palazzo.world.statics import floor_at, floor_places, move_margin, open_spots, way_out

FOLDER = Path(__file__).parents[1] / "src" / "palazzo" / "table" / "scenarios" / "puzzles"
GAMES = 250
STANDS, FALLS = 10.0, -5.0  # mm of margin; a choice between the two would be a matter of luck
TRAPS = 3  # among places
APART = 60.0  # mm between the places on offer


class Find(NamedTuple):
    seed: int
    kind: PuzzleKind
    match: Match
    choices: list[Choice]

    @property
    def is_answered_by_a_move(self) -> bool:
        return any(choice.stands for choice in self.choices)

    @property
    def ease(self) -> float:
        """Plain margins in a low palace, and few traps among the choices."""
        palace = self.match.position.palace
        closest = min(abs(move_margin(palace, choice.move)) for choice in self.choices)
        traps = sum(not choice.stands for choice in self.choices) / len(self.choices)
        return math.sqrt(min(closest, 40)) / palace.floors / (1 + traps)


def judged(palace: Palace, move: Move) -> Choice | None:
    """None if the statics cannot tell."""
    margin = move_margin(palace, move)
    if FALLS <= margin <= STANDS or (isinstance(move, Draw) and way_out(palace, move.column).clearance < 2):
        return None
    column, place = move if isinstance(move, Draw) else (None, move.place)
    return Choice(column=column, place=place, stands=margin > 0)


def columns_to_draw(position: Position) -> list[Choice]:
    """All of them, or none if one is doubtful."""
    found = [judged(position.palace, Draw(column)) for column in position.game.drawable()]
    return [each for each in found if each] if all(found) and len(found) >= 2 else []


def which_column(position: Position) -> list[Choice]:
    """At least half are traps, and the others may stand anywhere."""
    palace, choices = position.palace, columns_to_draw(position)
    safe = [choice.column for choice in choices if choice.stands and choice.column]
    if not 0 < len(safe) <= len(choices) / 2 or not all(open_spots(palace, column) for column in safe):
        return []
    raises = [Draw(column, spot) for column in safe for spot in open_spots(palace, column)]
    return choices if all(move_margin(palace, each) > STANDS for each in raises) else []


def among_traps(palace: Palace, moves: list[Move], rng: random.Random) -> list[Choice]:
    """The best place, and traps at a distance from it. The first is a trap, since the piece appears there."""
    found = [each for move in moves if (each := judged(palace, move))]
    chosen = sorted((each for each in found if each.stands), key=lambda c: -move_margin(palace, c.move))[:1]
    for trap in rng.sample(found, len(found)) if chosen else []:
        places = [each.place[:2] for each in (trap, *chosen) if each.place]
        if not trap.stands and all(math.dist(places[0], other) > APART for other in places[1:]):
            chosen.append(trap)
    if len(chosen) <= TRAPS:
        return []
    return [chosen[1], *rng.sample([chosen[0], *chosen[2 : TRAPS + 1]], TRAPS)]


def which_spot(position: Position, rng: random.Random) -> list[Choice]:
    palace = position.palace
    for column in position.game.drawable():
        if choices := among_traps(palace, [Draw(column, at) for at in open_spots(palace, column)], rng):
            return choices
    return []


def which_place(position: Position, rng: random.Random) -> list[Choice]:
    palace = position.palace
    places: list[Place] = [place for place, _ in floor_places(palace)]
    for _ in range(60):
        with suppress(UnlawfulError):
            x, y = rng.randint(-130, 130), rng.randint(-130, 130)
            places.append(floor_at(palace, x, y, round(rng.uniform(0, math.tau), 2)))
    return among_traps(palace, [*map(Lay, places)], rng)


def finds_in(seed: int) -> Iterator[Find]:
    match, rng = Match(seed=seed), random.Random(seed)
    bots = [BOTS[rng.choice(("apprentice", "mason"))]() for _ in range(2)]
    while match.game.to_act:
        position, game, seat = match.position, match.game, match.game.next_seat
        questions: dict[PuzzleKind, list[Choice]] = {}
        if seat == SOLVER and game.phase is Phase.TURN:
            questions = {"column": which_column(position), "spot": which_spot(position, rng)}
        elif seat == SOLVER and game.phase is Phase.FLOOR:
            questions = {"floor": which_place(position, rng)}
        elif game.phase is Phase.TURN and floor_can_follow(game):
            choices = columns_to_draw(position)
            if choices and sum(choice.stands for choice in choices) <= 1:
                (asked := match.copy()).play(AskFloor())
                if asked.game.phase is Phase.QUESTION:
                    yield Find(seed, "bluff", asked, choices)
        yield from (Find(seed, kind, match.copy(), choices) for kind, choices in questions.items() if choices)
        match.play(bots[seat].choose(View(position, seat, bots[seat].eye, rng)))


def holds_in_the_physics(find: Find) -> bool:
    palace = find.match.position.palace
    return all(
        PhysicsWorld().perform(palace, choice.move, 0.0, random.Random(0)).verdict
        is (Verdict.STOOD if choice.stands else Verdict.COLLAPSE)
        for choice in find.choices
    )


def choose(finds: list[Find]) -> Iterator[Find]:
    """The kinds take turns, each from its easiest to its hardest, and no game gives two puzzles."""
    kinds, seeds = get_args(PuzzleKind), set[int]()
    rounds = PUZZLES // len(kinds)
    are_bluffs = [True, *random.Random(0).sample([True, False] * rounds, rounds - 1)]
    for rank in range(rounds):
        for kind in kinds:
            has_a_move = kind != "bluff" or are_bluffs[rank]
            ranked = [each for each in finds if (each.kind, each.is_answered_by_a_move) == (kind, has_a_move)]
            ranked.sort(key=lambda each: -each.ease)
            rest = ranked[int(len(ranked) * (rank / rounds) ** 1.5) :]
            find = next(each for each in rest if each.seed not in seeds and holds_in_the_physics(each))
            seeds.add(find.seed)
            yield find


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    problems = []
    for number, find in enumerate(
        choose([each for seed in range(GAMES) for each in finds_in(seed)]), start=1
    ):
        find.match.save(FOLDER / f"{number:02}.jsonl")
        line = len(find.match.record().splitlines())
        problems.append(Problem(kind=find.kind, line=line, choices=find.choices))
        print(number, find.kind, find.match.game.floors, [choice.stands for choice in find.choices])
    rows = (problem.model_dump_json(exclude_none=True) for problem in problems)
    (FOLDER / "index.json").write_text("[\n" + ",\n".join(rows) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()

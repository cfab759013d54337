"""One game between bots. Its number and the contest's seed fix all of its random numbers."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from palazzo import referee
from palazzo.arena.clock import MoveClock
from palazzo.arena.contest import Contest
from palazzo.arena.result import Fault, GameResult, Offence, Thinking
from palazzo.bots.bot import Bot, View
from palazzo.bots.entrant import describe
from palazzo.intents import Intent
from palazzo.match import Match, last_line
from palazzo.world.moves import BlowUpError

_MOST_TRIES = 20  # at one event: a fumbled floor is laid again, and so is a move that blew up


class Bout:
    def __init__(self, contest: Contest, kinds: Sequence[type[Bot]], number: int, clock: MoveClock) -> None:
        self._contest, self._number, self._clock = contest, number, clock
        self._seating, names = contest.seating(number), contest.names
        self._kinds = [kinds[entrant] for entrant in self._seating]
        self._errors = [contest.errors(entrant, kinds[entrant]) for entrant in self._seating]
        self._bots: dict[int, Bot] = {}
        self._moves, self._cpu_seconds = [0] * len(self._seating), [0.0] * len(self._seating)

        rng = random.Random(f"{contest.seed}/{number}")
        seated = [names[entrant] for entrant in self._seating]
        self._match = Match(seated, seed=rng.getrandbits(64), world=contest.world)
        entrants = [contest.entrants[entrant] for entrant in self._seating]
        built_in = [None if each.path else each.name for each in entrants]
        self._match.note_contest(built_in, contest.seed, number)
        self._dice = [random.Random(rng.getrandbits(64)) for _ in seated]
        # For bots that roll the global dice instead of their own.
        random.seed(rng.getrandbits(64))
        np.random.seed(rng.getrandbits(32))

    def play(self, write: Callable[[bytes], None]) -> GameResult:
        """Play the game. `write` is given the record as it grows, so a hang or a crash loses none of it."""
        match, tries = self._match, 0
        if self._contest.keeps_records:
            write(match.record())
        while match.game.outcome is None and tries < _MOST_TRIES:
            seat, tries = match.game.next_seat, tries + 1
            winner = self._entrant(self._winner_by_forfeit(seat))
            with self._clock.running(self._seating[seat], winner, match.game.floors):
                choice = self._choice(seat)
            if isinstance(choice, Fault):
                return self._result()._replace(winner=winner, fault=choice)
            with suppress(BlowUpError):
                if match.play(choice, seat=seat, hand=self._errors[seat].hand, sway=self._errors[seat].sway):
                    tries = 0
                    if self._contest.keeps_records:
                        write(last_line(match))
        return self._result()

    def _choice(self, seat: int) -> Intent | Fault:
        kind, position = self._kinds[seat], self._match.position
        try:
            if seat not in self._bots:
                self._bots[seat] = kind()
            view = View(position, seat, self._errors[seat].eye, self._dice[seat])
            began = self._clock.cpu_seconds()
            intent = self._bots[seat].choose(view)
        except BaseException as error:  # a bot may also call sys.exit()
            return Fault(self._seating[seat], Offence.RAISED, describe(error))
        self._moves[seat] += 1
        self._cpu_seconds[seat] += self._clock.cpu_seconds() - began
        if intent is None:
            return Fault(self._seating[seat], Offence.UNLAWFUL, "choose returned None, and not an intent")
        try:
            referee.plan(position, seat, intent)
        except Exception as error:  # the intent's fields may be of any type
            return Fault(self._seating[seat], Offence.UNLAWFUL, f"{intent!r:.200}: {error!s:.500}")
        return intent

    def _winner_by_forfeit(self, seat: int) -> int | None:
        """Who wins if a seat forfeits: its only opponent, or else whoever would after a collapse."""
        return 1 - seat if len(self._seating) == 2 else self._match.game.die.winner_if_toppled_by(seat)

    def _entrant(self, seat: int | None) -> int | None:
        return None if seat is None else self._seating[seat]

    def _result(self) -> GameResult:
        game = self._match.game
        thinking = tuple(map(Thinking, self._seating, self._moves, self._cpu_seconds))
        result = GameResult(self._number, game.floors, thinking=thinking)
        if game.outcome is None:
            return result
        winner, toppled_by = self._entrant(game.outcome.winner), self._entrant(game.outcome.toppled_by)
        return result._replace(winner=winner, ending=game.outcome.ending, toppled_by=toppled_by)

"""One action in the engine: a piece in hand, from taking hold to the verdict.

A column is drawn out from under its floor, rises, is carried over the palace, lowered and let go. A floor
begins in the air. The same hand serves a person's strokes and a bot's errand.
"""

import math
import random
from collections import deque
from collections.abc import Iterator

import numpy as np

from palazzo.world.kit import floor_name
from palazzo.world.motion import FRAME_MS, Feel, Frame, Stage
from palazzo.world.moves import Draw, Lay, Mishap, Move, Result, Verdict
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.arm import Arm, PutBackError
from palazzo.world.physics.carrying import Carrying
from palazzo.world.physics.drawing import Drawing
from palazzo.world.physics.engine import TICK
from palazzo.world.physics.film import Film
from palazzo.world.physics.hands import CALM_SPEED, LIFTING_SECONDS, CarryingHand, SteadyingHand
from palazzo.world.physics.landing import Landing
from palazzo.world.physics.model import CARRYING, LAYING, STEADYING
from palazzo.world.physics.rest import THIN, Ticks, come_to_rest, prove, wait
from palazzo.world.physics.scene import Scene
from palazzo.world.physics.storeys import loose_storeys
from palazzo.world.physics.styles import Style
from palazzo.world.statics import is_in_the_open, margin, move_margin

_TICKS_A_FRAME = round(FRAME_MS / 1000 / TICK)
COLLAPSE_SECONDS = 2.6  # fallen columns roll for much longer
_MEANT = 55.0  # mm of a stroke that takes a column away; a shorter one only tries it
_WARNING = 30.0  # s before time runs out


class _EndedError(Exception):
    """Ends the script early, with a verdict."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class Handling:
    """Iterate over `frames()`, at any pace, then read `result`. May raise `BlowUpError`.

    Another thread may give `orders` at any time. While `is_waiting`, ask for no frame: time stands still.
    """

    def __init__(
        self,
        palace: Palace,
        move: Move,
        raises: bool,
        style: Style,
        rng: random.Random,
        offered: tuple[Place, ...] = (),
    ) -> None:
        """Only the piece of the `move` counts, and a floor's place to start from.

        A column that is not raised is taken away. A floor with `offered` places goes to no other.
        """
        self.palace, self._is_set_down = palace, raises or isinstance(move, Lay)
        self._second: SteadyingHand | None = None
        if isinstance(move, Lay):
            self.piece, self.stage = palace.next_floor, Stage.CARRYING
            laid = palace.with_places({self.piece: move.place})
            self.scene = Scene(laid, {LAYING: self.piece}, loose_storeys(palace))
        else:
            self.piece, self.stage = move.column, Stage.DRAWING
            above, is_covered = palace[move.column].level + 1, not is_in_the_open(palace, move.column)
            grips = {CARRYING: self.piece} | ({STEADYING: floor_name(above)} if is_covered else {})
            loose = loose_storeys(palace.without(self.piece), held=above if is_covered else None)
            self.scene = Scene(palace, grips, loose | {above - 1} if is_covered else loose)
            self._second = SteadyingHand(self.scene, above, style.stray) if is_covered else None
        hand = CarryingHand(self.scene, LAYING if isinstance(move, Lay) else CARRYING)
        self._arm = Arm(self.scene, hand, style, rng)
        self.orders = self._arm.orders
        self._drawing = None if isinstance(move, Lay) else Drawing(self._arm, self._second)
        self._landing = Landing(self._arm, offered)
        self._film = Film(self.scene, self.piece, floor_name(palace.floors))
        self._tried = move if isinstance(move, Lay) else Draw(self.piece)
        self._standing, self._has_landed = palace, False
        self._result: Result | None = None

    @property
    def is_waiting(self) -> bool:
        return self.stage in (Stage.DRAWING, Stage.CARRYING) and self.orders.are_stale

    @property
    def is_out_of_time(self) -> bool:
        return self._arm.seconds_left <= 0

    @property
    def result(self) -> Result:
        assert self._result is not None, "the action has frames left"
        return self._result

    def finish(self) -> Result:
        """Run to the end as fast as possible."""
        deque(self.frames(), maxlen=0)
        return self.result

    def frames(self) -> Iterator[Frame]:
        verdict = Verdict.STOOD
        try:
            for frame in self._simulate(self._script()):
                yield frame
                if self.scene.has_collapsed(but=self.piece if self._arm.hand.grips else None):
                    verdict = Verdict.COLLAPSE
                    break
        except _EndedError as end:
            verdict = end.verdict
        struck: tuple[str, ...] = ()
        self.stage, mishap = Stage.SETTLING, None
        if verdict is Verdict.COLLAPSE:
            mishap = self._mishap()
            self.scene.let_sleep(margin=math.inf)
            struck = self._drawing.struck if self._drawing and mishap is Mishap.KNOCK else ()
            self.scene.engine.let_fall()
            yield from self._simulate(wait(COLLAPSE_SECONDS))
        palace = self._standing if verdict is Verdict.STOOD else self.palace
        self._result = Result(verdict, palace, self._film.motion(), self._tried, mishap, struck)

    def _simulate(self, script: Ticks) -> Iterator[Frame]:
        for tick, _ in enumerate(script, start=1):
            if self._second and self._second.grips:
                self._second.before_tick()
            self.scene.tick()
            self._film.listen()
            if tick % _TICKS_A_FRAME == 0:
                yield self._film.shoot(self.stage, self._feel())

    def _script(self) -> Ticks:
        try:
            if self._drawing:
                yield from self._draw(self._drawing)
            else:
                self._arm.hand.grip(height=self._landing.hover)
                self._arm.aim = self._arm.hand.lead
                self.scene.let_sleep(margin(self.palace))
            if self._is_set_down:
                yield from self._set_down(Carrying(self._arm, self._landing))
            else:
                self.stage = Stage.SETTLING
                yield from self._arm.glide(self._arm.aim + np.array([0, 0, 60]), 0.2)
        except PutBackError:
            yield from self._put_back()
        yield from self._settle()

    def _draw(self, drawing: Drawing) -> Ticks:
        yield from drawing.take_hold()
        yield from drawing.draw_out(self._has_a_goal)
        self.stage = Stage.OUT
        yield from drawing.lower_the_floor()
        left = margin(self.palace.without(self.piece))
        is_doubtful = left < THIN or self.scene.is_askew(but=self.piece)
        if is_doubtful or drawing.struck:
            yield from come_to_rest(self.scene, seconds=0.6 if is_doubtful else 0.15)
            if margin(self.scene.snapped().without(self.piece)) < 0:  # a slow tip looks like rest
                yield from wait(5.0)
            if self.scene.is_askew(but=self.piece):
                raise _EndedError(Verdict.FUMBLE)
        rest = self.scene.snapped().without(self.piece)
        if not self.scene.let_sleep(margin(rest)):
            self.scene.loosen_only(loose_storeys(rest), but=self.piece)
        self._landing.survey()

    def _has_a_goal(self) -> bool:
        """Whether the column has somewhere to go, so that the hand draws it out with no more stroke."""
        orders = self.orders
        if self._is_set_down:
            self._landing.aim(is_out=False)
        elif orders.is_released:
            orders.answer_release(orders.stroke.reach > _MEANT)
        return orders.is_let_go or self._landing.place is not None

    def _set_down(self, carrying: Carrying) -> Ticks:
        self.stage = Stage.CARRYING
        if self._drawing:
            yield from carrying.rise()
        yield from carrying.carry()
        if (place := self._landing.place) is None:
            raise PutBackError
        yield from carrying.line_up(place)
        self.stage = Stage.SETTLING
        yield from carrying.lower(place)
        self._tried, self._has_landed = Draw(self.piece, place) if self._drawing else Lay(place), True
        self.scene.let_sleep(margin=0.0)
        yield from carrying.open_fingers()

    def _settle(self) -> Ticks:
        in_hand = self.piece if self._arm.hand.grips else None
        yield from come_to_rest(self.scene)
        self._standing = self.scene.snapped().without(in_hand) if in_hand else self.scene.snapped()
        if not self.scene.is_askew(but=in_hand):
            yield from prove(self.scene, self._standing)
        if self.scene.is_askew(but=in_hand) or not (in_hand or self._landing.is_lawful_in(self._standing)):
            raise _EndedError(Verdict.FUMBLE)

    def _put_back(self) -> Ticks:
        """It costs only the column, unless the harm is done: letting go does not stop what is falling."""
        self.stage, self._arm.speed = Stage.SETTLING, 0.0
        yield from come_to_rest(self.scene)
        is_askew = self.scene.is_askew(but=self.piece)
        if is_askew and self._second and self._second.grips:
            self._second.lower()
            yield from wait(LIFTING_SECONDS)
            yield from come_to_rest(self.scene)
        is_meant = self.orders.is_abandoned or self.is_out_of_time
        raise _EndedError(Verdict.ABANDONED if is_meant and not is_askew else Verdict.FUMBLE)

    def _mishap(self) -> Mishap:
        """What is to blame for a collapse that has just begun."""
        left = move_margin(self.palace, self._tried)
        if self._has_landed:
            return Mishap.LANDING if left > THIN / 4 else Mishap.BALANCE
        return Mishap.KNOCK if left > 0 and self._drawing and self._drawing.struck else Mishap.BALANCE

    def _feel(self) -> Feel | None:
        arm, second = self._arm, self._second
        if not arm.hand.grips:
            return None
        return Feel(
            piece=self.piece,
            steadied=second.piece if second and second.grips else None,
            haste=round(arm.speed / CALM_SPEED, 2),
            touching=self.scene.touching(self.piece, sideways=True) if self._drawing else [],
            landing=self._landing.place,
            is_let_go=self.orders.is_let_go,
            breath=round(arm.sway.breath, 2),
            holds_breath=arm.sway.holds_breath,
            seconds_left=max(math.ceil(arm.seconds_left), 0) if arm.seconds_left < _WARNING else None,
        )

"""In WebAssembly, the kernels and the engine give what they give natively."""

import random
from functools import partial

import numpy as np

from palazzo import BOTS, Phase, View
from palazzo.world import statics
from palazzo.world.compiled import imported_kernels
from palazzo.world.moves import Draw, Lay, Verdict
from tests.support.palaces import careful_game
from tests.support.visitors import NO_WEBGL

CALL_KERNELS = """
from palazzo.world.compiled import imported_kernels
kernels = {each.name: each for each in imported_kernels()}
result = set(kernels), [kernels[name].run(*arguments) for name, arguments in calls]
"""
MAKE_MOVES = """
import gc, random
import mujoco
from palazzo.world.kit import usual_kit
from palazzo.world.palace import Palace
from palazzo.world.physics.world import PhysicsWorld
palace = Palace.empty(usual_kit()).with_places(places)
gc.disable()
verdicts = [PhysicsWorld().perform(palace, move, 0.0, random.Random(0)).verdict for move in moves]
result = verdicts, sum(type(each) is mujoco.MjData for each in gc.get_objects())
"""


def call_every_kernel(position):
    palace = position.palace
    column = palace.columns(0)[0]
    statics.implausibility(palace, palace.places())
    statics.balances(palace), statics.removal_margins(palace), statics.margin(palace)
    statics.ways_out(palace, column), statics.way_out(palace, column)
    statics.is_in_the_open(palace, column, 1.0)
    for spot in statics.open_spots(palace, column)[:3]:
        statics.spot_at(palace, column, spot.x, spot.y)
    if position.game.phase is Phase.FLOOR:
        statics.floor_at(palace, *statics.floor_places(palace)[0][0][:3])
    for bot in (BOTS["architect"](playouts=30), BOTS["virtuoso"]()):
        bot.choose(View(position, position.game.next_seat, bot.eye, random.Random(0)))


def numbers_in(result):
    return np.concatenate(list(map(numbers_in, result))) if isinstance(result, tuple) else np.ravel(result)


def written_part(name, result):
    """The corners of a patch past its size are never written."""
    if name.endswith("._patches"):
        return tuple(patch[:size] for patch, size in zip(*result, strict=True))
    return result


def test_every_kernel_gives_the_native_results(visit_site, monkeypatch):
    calls, results = [], []

    def noted(name, run, *arguments):
        calls.append((name, arguments))
        results.append(run(*arguments))
        return results[-1]

    game = [position for position in careful_game(0) if not position.game.outcome]
    for kernel in imported_kernels():
        if not kernel.name.startswith(("palazzo.sim.batch", "scripts.")):
            monkeypatch.setattr(kernel, "run", partial(noted, kernel.name, kernel.compile()))
    statics.floor_places.cache_clear()
    for position in game[::9] + [each for each in game if each.game.phase is Phase.FLOOR][-1:]:
        call_every_kernel(position)

    names, in_the_browser = visit_site(script=NO_WEBGL).python(CALL_KERNELS, calls=calls)
    assert {name for name, _ in calls} == names
    for (name, _), ours, native in zip(calls, in_the_browser, results, strict=True):
        both = (numbers_in(written_part(name, each)) for each in (ours, native))
        np.testing.assert_allclose(*both, atol=1e-5, err_msg=name)


def test_the_engine_lets_safe_moves_stand_and_fatal_ones_fall_and_frees_each_scene(visit_site):
    position = [each for each in careful_game(0) if each.game.phase is Phase.FLOOR][2]
    palace = position.palace
    fatal, *_, safe = sorted(palace.columns(0) + palace.columns(1), key=position.removal_margins().get)
    moves = [Draw(safe), Lay(statics.floor_places(palace)[0][0]), Draw(fatal)]
    verdicts, scenes_left = visit_site(script=NO_WEBGL).python(
        MAKE_MOVES, places=palace.places(), moves=moves
    )
    assert (verdicts, scenes_left) == ([Verdict.STOOD, Verdict.STOOD, Verdict.COLLAPSE], 0)

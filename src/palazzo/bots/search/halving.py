"""Sequential halving: try every option a little, drop the worse half, and try the rest some more."""

import math
import random
from collections.abc import Sequence

from palazzo.bots.search.option import Option
from palazzo.bots.search.promise import promise

_TRUST = 0.03  # the chance of winning that a point of promise stands for; it steadies few, noisy playouts


def best_option(options: Sequence[Option], playouts: int, rng: random.Random) -> Option:
    """Spend about this many playouts in all."""
    bias = {option: _TRUST * promise(option) for option in options}
    rounds = math.ceil(math.log2(len(options)))
    for _ in range(rounds):
        seed = rng.getrandbits(31)
        for option in options:
            option.try_out(math.ceil(playouts / rounds / len(options)), seed)
        ranked = sorted(options, key=lambda option: option.worth + bias[option], reverse=True)
        options = ranked[: math.ceil(len(ranked) / 2)]
    return options[0]

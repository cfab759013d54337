"""A game's own random numbers. Numba has one generator a thread, which many games could not share.

This is the Small Fast Counting generator on 32 bits, which plain Python can run as well.
"""

import math

import numpy as np

from palazzo.world.compiled import Ints1, allocating, inner

WORDS = 4
_WORD = 2**32 - 1
_STIRS = 12  # after which neighbouring seeds have nothing in common


@inner
def uniform(luck: Ints1) -> float:
    """Strictly between 0 and 1."""
    a, b, c, count = luck[0], luck[1], luck[2], luck[3]
    drawn = (a + b + count) & _WORD
    luck[0], luck[1] = b ^ (b >> 9), (c + (c << 3)) & _WORD
    luck[2], luck[3] = (((c << 21) | (c >> 11)) + drawn) & _WORD, (count + 1) & _WORD
    return float(drawn + 0.5) / (_WORD + 1)


@inner
def below(luck: Ints1, count: int) -> int:
    return int(uniform(luck) * count)


@inner
def normal(luck: Ints1, size: float) -> float:
    """An error of this standard deviation."""
    return size * math.sqrt(-2 * math.log(uniform(luck))) * math.cos(math.tau * uniform(luck))


@inner
def reseed(luck: Ints1, seed: int) -> None:
    luck[0], luck[1], luck[2], luck[3] = 0, seed & _WORD, (seed >> 32) & _WORD, 1
    for _ in range(_STIRS):
        uniform(luck)


@allocating
def new_luck(seed: int) -> Ints1:
    luck = np.empty(WORDS, np.int64)
    reseed(luck, seed)
    return luck

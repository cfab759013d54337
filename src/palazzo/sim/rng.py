"""A game's own random numbers. Numba has one generator a thread, which many games could not share.

This is the Small Fast Counting generator on 32 bits, which plain Python can run as well.
"""

import math

import numpy as np

from palazzo.world.compiled import Floats1, Ints1, allocating, inner

WORDS = 4
_WORD = 2**32 - 1
_STIRS = 12  # after which neighbouring seeds have nothing in common


@inner
def uniform(rng: Ints1) -> float:
    """A random number strictly between 0 and 1."""
    a, b, c, count = rng[0], rng[1], rng[2], rng[3]
    drawn = (a + b + count) & _WORD
    rng[0], rng[1] = b ^ (b >> 9), (c + (c << 3)) & _WORD
    rng[2], rng[3] = (((c << 21) | (c >> 11)) + drawn) & _WORD, (count + 1) & _WORD
    return float(drawn + 0.5) / (_WORD + 1)


@inner
def below(rng: Ints1, count: int) -> int:
    return int(uniform(rng) * count)


@inner
def draw_to_front(rng: Ints1, numbers: Ints1, count: int) -> None:
    """Move a random sample of `count` numbers to the front of an array, in a random order."""
    for at in range(count):
        other = at + below(rng, len(numbers) - at)
        numbers[at], numbers[other] = numbers[other], numbers[at]


@inner
def normal(rng: Ints1, size: float) -> float:
    """A normal random error whose standard deviation is `size`."""
    return size * math.sqrt(-2 * math.log(uniform(rng))) * math.cos(math.tau * uniform(rng))


@inner
def fill_normal(rng: Ints1, size: float, errors: Floats1) -> None:
    """Write an even number of normal errors. Marsaglia's polar method gives two at once, with no cosine."""
    for at in range(0, len(errors), 2):
        x = y = square = 1.0
        while square >= 1:
            x, y = 2 * uniform(rng) - 1, 2 * uniform(rng) - 1
            square = x * x + y * y
        scale = size * math.sqrt(-2 * math.log(square) / square)
        errors[at], errors[at + 1] = x * scale, y * scale


@inner
def reseed(rng: Ints1, seed: int) -> None:
    rng[0], rng[1], rng[2], rng[3] = 0, seed & _WORD, (seed >> 32) & _WORD, 1
    for _ in range(_STIRS):
        uniform(rng)


@allocating
def new_rng(seed: int) -> Ints1:
    rng = np.empty(WORDS, np.int64)
    reseed(rng, seed)
    return rng

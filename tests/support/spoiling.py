"""Spoils JSON values, to see that bad input is refused."""

import copy

ODD = [
    None,
    True,
    -1,
    5,
    2**63,
    1.5,
    1e308,
    float("nan"),
    "",
    "\x00",
    "\ud800",
    "x" * 300,
    "base",
    [],
    [[]],
    {},
]


def spoilt(value, rng):
    """A copy with one odd value somewhere in it."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        return rng.choice(ODD)
    value, key = copy.copy(value), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = spoilt(value[key], rng)
    return value

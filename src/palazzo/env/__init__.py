"""The game as a PettingZoo environment; see docs/pettingzoo.md. Importing this registers it."""

try:
    from pettingzoo import register
except ImportError as error:
    raise ImportError(
        'palazzo.env needs PettingZoo, the extra palazzo[rl]. In the checkout: pip install ".[rl]"'
    ) from error

from palazzo.env import actions, observations
from palazzo.env.environment import PalazzoEnv

__all__ = ["PalazzoEnv", "actions", "env", "observations"]

env = PalazzoEnv

register("aec", "palazzo/palazzo-v0", PalazzoEnv)

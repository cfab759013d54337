"""The game for learning agents; see docs/learning.md. Importing this registers the environments."""

try:
    import gymnasium
    import pettingzoo
except ImportError as error:
    raise ImportError(
        'palazzo.env needs PettingZoo, the extra palazzo[rl]. In the checkout: pip install ".[rl]"'
    ) from error

from palazzo.env import actions, observations
from palazzo.env.environment import PalazzoEnv
from palazzo.env.policy_bot import PolicyBot
from palazzo.env.single_env import SingleEnv
from palazzo.env.vector_env import vector

__all__ = ["PolicyBot", "actions", "env", "observations", "single", "vector"]

env = PalazzoEnv
single = SingleEnv

pettingzoo.register("aec", "palazzo/palazzo-v0", PalazzoEnv)
# With a vector entry point, `make_vec` would refuse Gymnasium's wrappers.
gymnasium.register("palazzo/single-v0", "palazzo.env:single", kwargs={"opponent": "mason"})

"""The numbered actions, by name. They are defined beside the compiled game, which plays them."""

from palazzo.sim.actions import *  # noqa: F403

"""The parts of an observation, by name. They are defined beside the compiled game, which writes them."""

from palazzo.sim.observations import *  # noqa: F403

"""Settings for every test."""

from hypothesis import HealthCheck, settings

# The same examples on every run, and no deadline, since a first call may compile.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

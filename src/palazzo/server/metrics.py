"""What Prometheus can read at /metrics. This module is also the `Metrics` that the tables are handed."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Gauge("palazzo_tables", "Tables held in memory")
WATCHERS = Gauge("palazzo_connections", "Open sockets")
ACTIONS = Gauge("palazzo_actions", "Actions being simulated")
_EVENTS = Counter("palazzo_events", "Events stored", ["event"])
_REFUSALS = Counter("palazzo_refusals", "Requests and messages refused", ["reason"])
_BLOW_UPS = Counter("palazzo_blow_ups", "Actions voided by a numerical error of the engine")
_FRAME_LAG = Histogram(
    "palazzo_frame_lag_seconds", "How late frames of motion are", buckets=(0.01, 0.03, 0.1, 0.3, 1, 3)
)
STORE_SECONDS = Histogram("palazzo_store_seconds", "Time to make a change durable")


def count_event(name: str) -> None:
    _EVENTS.labels(name).inc()


def count_refusal(reason: str) -> None:
    _REFUSALS.labels(reason).inc()


def count_blow_up() -> None:
    _BLOW_UPS.inc()


def observe_frame_lag(seconds: float) -> None:
    _FRAME_LAG.observe(seconds)

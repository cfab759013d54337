"""What Prometheus can read at /metrics."""

from prometheus_client import Counter, Gauge, Histogram

TABLES = Gauge("palazzo_tables", "Tables held in memory")
WATCHERS = Gauge("palazzo_connections", "Open sockets")
ACTIONS = Gauge("palazzo_actions", "Actions being simulated")
EVENTS = Counter("palazzo_events", "Events stored", ["event"])
REFUSALS = Counter("palazzo_refusals", "Requests and messages refused", ["reason"])
BLOW_UPS = Counter("palazzo_blow_ups", "Actions voided by a numerical error of the engine")
FRAME_LAG = Histogram(
    "palazzo_frame_lag_seconds", "How late frames of motion are", buckets=(0.01, 0.03, 0.1, 0.3, 1, 3)
)
STORE_SECONDS = Histogram("palazzo_store_seconds", "Time to make a change durable")

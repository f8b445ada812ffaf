"""Figures for Prometheus. They have a port of their own, so that no proxy makes them public."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

ROOMS = Gauge("pusoy_open_rooms", "Rooms in this node's memory.")
SOCKETS = Gauge("pusoy_sockets", "Open sockets.")
THINKING = Gauge("pusoy_thinking_jobs", "Bot moves, hints and review steps, running or queued.")
EVENTS = Counter("pusoy_events", "Events stored in rooms' logs.")
DEALS = Counter("pusoy_deals", "Deals finished.")
REFUSALS = Counter("pusoy_refusals", "Requests and messages refused.", ["code"])
FAULTS = Counter("pusoy_faults", "Faults of the server's own, each also logged.")
COMMIT_SECONDS = Histogram("pusoy_commit_seconds", "Time to store one batch.", buckets=_SECONDS)

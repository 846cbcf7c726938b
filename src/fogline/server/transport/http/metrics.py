"""Prometheus metrics. They are read from the hub on request, and name no room or player."""

import time
from collections import Counter
from collections.abc import Iterator

import psutil
from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from fogline.server.rooms.hub import Hub


class _HubCollector(Collector):
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    def collect(self) -> Iterator[Metric]:
        rooms, saved = self._hub.rooms.values(), self._hub.commits.totals
        by_kind = GaugeMetricFamily("fogline_rooms", "Rooms in memory.", labels=["game", "status"])
        for labels, count in Counter((r.record.game, r.record.status) for r in rooms).items():
            by_kind.add_metric(labels, count)
        yield by_kind
        sockets = sum(len(room.viewers) for room in rooms)
        yield GaugeMetricFamily("fogline_sockets", "WebSockets in this node's rooms.", sockets)
        running = len(self._hub.running)
        yield GaugeMetricFamily("fogline_running_matches", "Matches not paused or over.", running)
        busy = self._hub.commits.busy
        yield GaugeMetricFamily("fogline_busy", "1 while commits are batched.", busy)
        yield CounterMetricFamily("fogline_commits", "Group commits.", saved.commits)
        yield CounterMetricFamily("fogline_commit_seconds", "Time in commits.", saved.seconds)
        yield CounterMetricFamily("fogline_commit_failures", "Commits that failed.", saved.failures)
        yield CounterMetricFamily("fogline_room_writes", "Rooms' writes in commits.", saved.writes)
        # `ProcessCollector` reads /proc, so it reports nothing on macOS and Windows.
        yield CounterMetricFamily("fogline_cpu_seconds", "CPU time used.", time.process_time())
        resident = psutil.Process().memory_info().rss
        yield GaugeMetricFamily("fogline_resident_memory_bytes", "Resident memory.", resident)


def exposition(hub: Hub) -> bytes:
    registry = CollectorRegistry()
    registry.register(_HubCollector(hub))
    ProcessCollector(registry=registry)
    return generate_latest(registry)

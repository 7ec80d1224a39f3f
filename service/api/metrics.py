"""Prometheus metrics. They are kept in the store, so any API process gives the figures of the whole service."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from redis.exceptions import OutOfMemoryError

from service.actions.backend import Backend
from service.api.context import backend, caller
from service.api.routes import Routes
from service.store import counters, due, failures, queues

routes = Routes("metrics", "For Prometheus.", url_prefix="")

BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5, 15, 60)


def count_request(counters: Counter[str], operation: str, status: str, seconds: float) -> None:
    counters[f"requests {operation} {status}"] += 1
    counters[f"bucket {operation} {bisect_left(BUCKETS, seconds)}"] += 1
    counters[f"microseconds {operation}"] += int(seconds * 1e6)


class _Collector:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    def collect(self) -> Iterator[Metric]:
        store, settings = self._backend.store, self._backend.settings
        amounts: dict[str, dict[tuple[str, ...], int]] = defaultdict(dict)
        for name, amount in counters.read_counters(store).items():
            kind, *labels = name.split()
            amounts[kind][tuple(labels)] = amount

        families: dict[str, CounterMetricFamily | GaugeMetricFamily] = {
            "requests": CounterMetricFamily("gamenight_requests", "Answers sent.", labels=["operation", "status"]),
            "turns": CounterMetricFamily("gamenight_turns", "Turns of ended games.", labels=["ruleset"]),
            "games": GaugeMetricFamily("gamenight_games", "Games in the store.", labels=["ruleset", "status"]),
        }
        for kind, family in families.items():
            for key, amount in amounts[kind].items():
                family.add_metric(key, amount)
            yield family

        seconds = HistogramMetricFamily("gamenight_request_seconds", "Until the answer began.", labels=["operation"])
        for (operation,), total in amounts["microseconds"].items():
            counts = accumulate(amounts["bucket"].get((operation, str(n)), 0) for n in range(len(BUCKETS) + 1))
            seconds.add_metric([operation], list(zip([*map(str, BUCKETS), "+Inf"], counts, strict=True)), total / 1e6)
        yield seconds

        backlog = GaugeMetricFamily("gamenight_due", "Work that is due and that no worker has taken.", labels=["lane"])
        for queue in queues.ALL:
            backlog.add_metric([queue.name], due.backlog(store, queue, queues.age(queue, settings)))
        yield backlog

        set_aside = GaugeMetricFamily("gamenight_set_aside", "Work that kept failing.", labels=["lane"])
        failed = Counter(failure.queue for failure in failures.list_set_aside(store))
        for queue in queues.ALL:
            set_aside.add_metric([queue.name], failed[queue.name])
        yield set_aside

        waiters = counters.waiters_by_process(store)
        yield GaugeMetricFamily("gamenight_api_processes", "API processes with a heartbeat.", len(waiters))
        yield GaugeMetricFamily("gamenight_waiters", "Open long-polls and streams.", sum(waiters))
        yield CounterMetricFamily("gamenight_outage_seconds", "Time given back to clocks.", store.now().outage / 1000)
        yield GaugeMetricFamily(
            "gamenight_store_bytes", "The store's memory.", store.redis.info("memory")["used_memory"]
        )


@routes.operation(
    "GET /metrics",
    responses={
        200: {"description": "Prometheus's text format.", "content": {"text/plain": {"schema": {"type": "string"}}}}
    },
)
def get_metrics() -> Response:
    """Read the whole service's metrics"""
    caller()
    with suppress(OutOfMemoryError):  # a full store is when they are wanted most
        backend().heartbeat.beat()
    return Response(generate_latest(_Collector(backend())), content_type=CONTENT_TYPE_PLAIN_0_0_4)

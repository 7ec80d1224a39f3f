"""A store, an archive, two API hosts and a worker host, and the faults that befall them."""

import math
import re
import signal
import time
import uuid
from contextlib import ExitStack, closing, contextmanager, suppress

import psutil
import psycopg

from gamenight_client import Client, GamenightError
from tests.chaos.wires import Wires
from tests.databases import Postgres
from tests.servers import Server
from tests.stores import RedisServer

# The second is RQ deleting a finished job again, when the answer to the first deletion was lost.
_STORE_AWAY = re.compile(r"redis\.exceptions\.|InvalidJobOperation: Failed to retrieve status")


class Cluster:
    def __init__(self, store, store_wires, database, apis, workers, front):
        self.database, self.writes_interrupted = database, 0
        self.store, self.store_wires, self.apis, self.workers, self.front = store, store_wires, apis, workers, front
        self.url = f"http://127.0.0.1:{front.port}"
        self.hosts_interrupted = 0
        self.arrivals = []
        """For each newcomer whose first answer was lost, whether they got a token that works."""

    def failures(self):
        """Every logged exception that does not come from the store being away."""
        lines = [line for log in self.workers.folder.glob("*.log") for line in log.read_text().splitlines()]
        return [line for line in lines if "Traceback" in line and not _STORE_AWAY.search(line.rsplit("  File ", 1)[-1])]


@contextmanager
def cluster(folder, program=None, env=None):
    with ExitStack() as stack:
        store = stack.enter_context(RedisServer(folder / "store", program=program))
        wires = stack.enter_context(Wires(store.port))
        database = stack.enter_context(Postgres())
        stores = {"redis_url": f"redis://127.0.0.1:{wires.port}", "archive_url": database.new_database()}
        hosts = [
            Server(folder, role, **stores, archive_after_seconds=2, hosting="everyone")
            for role in ("api", "api", "worker")
        ]
        for host in hosts:
            host.env |= env or {}
            stack.enter_context(host)
        yield Cluster(
            store, wires, database, hosts[:2], hosts[2], stack.enter_context(Wires(hosts[0].port, hosts[1].port))
        )


def _kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def _kill_host(host):
    _kill(host.children())
    host.stop(signal.SIGKILL)


def kill_an_api_process(cluster, rng, longest):
    _kill(rng.choice(cluster.apis).children()[-1:])


def kill_every_api_host(cluster, rng, longest):
    for host in cluster.apis:
        _kill_host(host)
    time.sleep(rng.uniform(0, longest))
    for host in cluster.apis:
        host.start()


def kill_the_workers(cluster, rng, longest):
    _kill(cluster.workers.children())


def _hosting_workers(cluster):
    """The workers that are running a bot at this moment."""
    found = []
    for worker in psutil.Process(cluster.workers.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if any(child.name() == "bwrap" for child in worker.children()):
                found.append(worker)
    return found


def kill_the_hosting_workers(cluster, rng, longest):
    give_up = time.monotonic() + 20
    while not (workers := _hosting_workers(cluster)) and time.monotonic() < give_up:
        time.sleep(0.02)
    cluster.hosts_interrupted += bool(workers)
    _kill(workers)


def kill_the_store(cluster, rng, longest):
    cluster.store.kill()
    time.sleep(rng.uniform(0, longest))
    cluster.store.start()


@contextmanager
def _archiver_in_mid_write(cluster):
    """Locks the last table that the archiver writes to, so that it stops there with the rest of its batch written.

    Gives the port from which it is connected, or None if it had nothing to write.
    """
    waiting = """SELECT client_port FROM pg_locks JOIN pg_stat_activity USING (pid)
        WHERE relation = 'endings'::regclass AND NOT granted"""
    with closing(psycopg.connect(cluster.workers.archive_url)) as connection:
        connection.execute("LOCK TABLE endings IN SHARE MODE")
        give_up = time.monotonic() + 20
        while not (found := connection.execute(waiting).fetchone()) and time.monotonic() < give_up:
            connection.execute("SELECT pg_stat_clear_snapshot(), pg_sleep(0.05)")
        cluster.writes_interrupted += bool(found)
        yield found and found[0]


def _ports_of(process):
    with suppress(psutil.NoSuchProcess):
        return [connection.laddr.port for connection in process.net_connections()]
    return []


def kill_the_archiver(cluster, rng, longest):
    with _archiver_in_mid_write(cluster) as port:
        _kill(process for process in cluster.workers.children() if port in _ports_of(process))


def kill_the_database(cluster, rng, longest):
    with _archiver_in_mid_write(cluster):
        cluster.database.kill()
    time.sleep(rng.uniform(0, longest))
    cluster.database.start()


def cut_connections(cluster, rng, longest):
    cluster.front.cut()
    cluster.store_wires.cut()


def _lose_answers(wires):
    wires.lose_answers(True)
    time.sleep(0.3)
    wires.lose_answers(False)


def lose_answers_to_bots(cluster, rng, longest):
    _lose_answers(cluster.front)


def lose_answers_of_the_store(cluster, rng, longest):
    _lose_answers(cluster.store_wires)


def silence_connections(cluster, rng, longest):
    cluster.front.go_silent()
    time.sleep(longest)  # or the next fault might cut them, which a bot notices at once


def lose_the_answer_to_a_sign_up(cluster, rng, longest):
    _arrive(cluster, lambda client: client.sign_up(f"newcomer {uuid.uuid4().hex}").name)


def lose_the_answer_to_a_claim(cluster, rng, longest):
    with Client(cluster.url, "", patience=math.inf) as organiser:
        organiser.sign_up(f"organiser {uuid.uuid4().hex}")
        cup = organiser.tournaments.create("Never started", "criteria", "knockout")
        entrant = organiser.tournaments.enter(cup.id, name=f"newcomer {uuid.uuid4().hex}")
    _arrive(cluster, lambda client: client.tournaments.accept(cup.id, entrant.id, claim_code=entrant.claim_code).name)


def _arrive(cluster, become_a_player):
    """A newcomer's first answer is lost. Notes whether they end up with a token that is their own."""
    with Wires(cluster.front.port) as wires, Client(f"http://127.0.0.1:{wires.port}", "", patience=60) as client:
        wires.lose_next_answer()
        try:
            cluster.arrivals.append(become_a_player(client) == client.player().name)
        except GamenightError:
            cluster.arrivals.append(False)


FAULTS = [
    kill_an_api_process,
    kill_every_api_host,
    kill_the_workers,
    kill_the_hosting_workers,
    kill_the_store,
    kill_the_archiver,
    kill_the_database,
    cut_connections,
    lose_answers_to_bots,
    lose_answers_of_the_store,
    silence_connections,
    lose_the_answer_to_a_sign_up,
    lose_the_answer_to_a_claim,
]
"""Each takes the cluster, a source of chance and the longest outage in seconds."""

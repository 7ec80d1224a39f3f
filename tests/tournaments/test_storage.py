"""Pages, the archive, budgets and deletion, on a real store with no workers, so that a test decides when each runs."""

import uuid
from itertools import combinations

import pytest
from msgspec.structs import replace

from service.actions import players
from service.actions.backend import Backend
from service.actions.callers import Caller, identify
from service.actions.rosters.files import RosterFile
from service.actions.tournaments import cleanup, entering, importing, organising, reading, standings, steps
from service.domain.errors import Conflict, NotFound
from service.domain.tournaments import organiser
from service.domain.tournaments.organiser import Correction, MatchRequest
from service.domain.tournaments.terms import TournamentTerms
from service.settings import Settings
from service.store import due, queues
from service.store.format import open_store
from service.store.idempotency import IdempotencyKey, SignupKey
from service.store.tournaments import keys, removal
from tests.stores import RedisServer
from tests.tournaments.by_hand import assert_standings_follow
from tests.tournaments.pages import read_matches

NO_KEY = IdempotencyKey()
PAIRS = list(combinations(range(1, 21), 2))


@pytest.fixture(scope="module")
def redis_url(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("store"), "appendonly no") as server:
        yield server.url


@pytest.fixture
def backend(redis_url):
    open_store((backend := Backend(Settings(redis_url))).store)
    return backend


@pytest.fixture
def boss(backend):
    made = players.sign_up(backend, Caller("test"), uuid.uuid4().hex, None, SignupKey())
    return identify(backend, "test", made.token)


def create(backend, boss, format, bots, **terms):
    id = organising.create(
        backend, boss, TournamentTerms(name="Cup", ruleset="criteria", format=format, **terms), NO_KEY
    ).id
    roster = "name,bot\n" + "".join(f"Bot {number},random\n" for number in range(bots))
    importing.import_file(backend, boss, id, RosterFile(roster.encode()), False)
    return id


def finished_league(backend, boss):
    """Twenty entrants and 190 matches, which the organiser decided. That is enough for its standings to be stored."""
    id = create(backend, boss, "manual", 20)
    organising.schedule(backend, boss, id, [MatchRequest([f"e{one}", f"e{other}"]) for one, other in PAIRS], NO_KEY)

    def decide(ledger, _):
        for number in range(1, len(PAIRS) + 1):
            organiser.correct(ledger, boss.actor, f"m{number}", Correction([1 + number % 3, 2]))
        organiser.start(ledger, boss.actor)

    assert steps.change_tournament(backend, id, decide, "pairing_worker")[0].tournament.status == "finished"
    return id


def pages(read, limit):
    items, cursor = [], 0
    while cursor is not None:
        page = read(int(cursor), limit)
        assert len(page.items) == limit or page.next is None
        items, cursor = items + page.items, page.next
    return items


def answers(backend, boss, id, limit):
    standings.store_standings(backend, [id])

    def matches(round, entrant):
        return pages(lambda *page: read_matches(backend, id, round, entrant, *page), limit)

    return {
        "all": matches(None, None),
        "round": matches(9, None),
        "entrant": matches(None, "e2"),
        "both": matches(9, "e2"),
        "nobody": matches(None, "e2\0"),
        "entrants": pages(lambda *page: reading.read_entrants(backend, Caller(""), id, *page), limit),
        "standings": pages(lambda *page: standings.read_standings(backend, boss, id, *page), limit),
        "events": pages(lambda after, limit: reading.read_events(backend, boss, id, after, 0, limit), limit),
        "audit": pages(lambda *page: reading.read_audit(backend, id, *page), limit),
        "matches.csv": b"".join(reading.export_matches(backend, Caller(""), id, None, None)),
        "standings.csv": b"".join(standings.export_standings(backend, boss, id)),
    }


def has_cleanup(backend, id):
    return due.scheduled(backend.store, queues.ENDED_TOURNAMENTS, [id])


def clean_up(backend, id):
    while has_cleanup(backend, id):
        cleanup.clean_up(backend, [id])


def parts_in_redis(backend, id):
    return {part for part in keys.PARTS if backend.store.redis.exists(keys.key(id, part))}


def test_pages_agree_with_the_whole_and_without_an_index_too(backend, boss):
    id = finished_league(backend, boss)
    whole = answers(backend, boss, id, 5000)
    assert [match.entrants for match in whole["all"]] == [(f"e{one}", f"e{other}") for one, other in PAIRS]
    assert whole["round"] == [match for match in whole["all"] if match.round == 9]
    assert whole["entrant"] == [match for match in whole["all"] if "e2" in match.entrants]
    assert (len(whole["both"]), whole["nobody"], len(whole["entrants"])) == (1, [], 20)
    assert [event.id for event in whole["events"]] == list(range(1, len(whole["events"]) + 1))
    assert whole["audit"] == [event for event in whole["events"] if event.by]
    assert_standings_follow(whole["standings"], whole["matches.csv"], "manual", ["head_to_head", "wins", "game_score"])
    assert answers(backend, boss, id, 3) == whole

    backend.store.redis.pipeline().delete(keys.key(id, "index")).hdel(keys.key(id), keys.INDEXED).execute()
    assert answers(backend, boss, id, 3) == whole


def test_answers_are_the_same_during_and_after_the_move_to_the_archive(backend, boss, archive, monkeypatch):
    monkeypatch.setattr(removal, "RECORDS_AT_A_TIME", 80)
    backend.archive, id = archive, finished_league(backend, boss)
    before = answers(backend, boss, id, 50)
    while has_cleanup(backend, id):
        cleanup.clean_up(backend, [id])
        assert answers(backend, boss, id, 50) == before
    assert parts_in_redis(backend, id) == {"head", "entrants"}

    organising.correct(backend, boss, id, "m1", Correction([1, 2]))
    (added,) = organising.schedule(backend, boss, id, [MatchRequest(["e2"], round=99)], NO_KEY).items
    steps.pair_rounds(backend, [id])
    changed = answers(backend, boss, id, 50)
    assert changed["all"][0].result.ranks == (1, 2)
    assert [match.id for match in changed["entrant"]] == [*(match.id for match in before["entrant"]), added.id]
    assert changed["events"][: len(before["events"])] == before["events"]
    assert changed["events"][-1].type == "finished"
    assert changed["standings"] != before["standings"]
    clean_up(backend, id)
    assert parts_in_redis(backend, id) == {"head", "entrants"}
    assert answers(backend, boss, id, 50) == changed

    organising.delete(backend, boss, id)
    with pytest.raises(NotFound):
        reading.read_tournament(backend, boss, id)
    clean_up(backend, id)
    assert parts_in_redis(backend, id) == set()
    assert archive.read(cleanup.archived.delete_some, id, 1) == 0


def test_an_organisers_tournaments_share_one_budget(backend, boss):
    backend.settings = replace(backend.settings, max_tournament_games=20)
    first, second = (create(backend, boss, "round_robin", 4, games_per_match=2) for _ in range(2))
    organising.command(backend, boss, first, organiser.start)
    with pytest.raises(Conflict, match="come to 12 games, and its organiser has room for 8"):
        organising.command(backend, boss, second, organiser.start)
    with pytest.raises(Conflict, match="come to 30 games"):
        steps.change_tournament(backend, first, lambda ledger, _: enter_late(ledger, boss, 2))

    organising.command(backend, boss, first, organiser.cancel)  # it keeps the two games that it began
    assert organising.command(backend, boss, second, organiser.start).status == "running"
    manual = create(backend, boss, "manual", 2)
    seven = [MatchRequest(["e1", "e2"])] * 7
    with pytest.raises(Conflict, match="room for 6"):
        organising.schedule(backend, boss, manual, seven, NO_KEY)
    organising.delete(backend, boss, first)
    assert len(organising.schedule(backend, boss, manual, seven, NO_KEY).items) == 7


def enter_late(ledger, boss, count):
    register = entering.Register(ledger, boss.actor)
    for number in range(count):
        register.enter(entering.EntryRequest(f"Late {number}", (entering.Member("random", house="random"),)))


def test_a_big_pairing_is_left_to_its_own_worker(backend, boss):
    id = create(backend, boss, "round_robin", 100, entrants_per_table=10, rounds=500)
    organising.command(backend, boss, id, organiser.start)
    steps.take_steps(backend, [id])
    assert reading.read_tournament(backend, boss, id).round == 0
    assert due.scheduled(backend.store, queues.PAIRINGS, [id])
    steps.pair_rounds(backend, [id])
    shown = reading.read_tournament(backend, boss, id)
    assert (shown.round, shown.rounds, shown.progress.games) == (1, 500, 10)
    assert not due.scheduled(backend.store, queues.PAIRINGS, [id])

"""Webhooks on a real server, with its real worker."""

import subprocess

import pytest
from msgspec.structs import replace
from standardwebhooks.webhooks import Webhook

from service.domain.webhooks.model import RETRY_SECONDS
from service.store import webhooks
from service.store.store import Store
from tests.api.scenes import Scenes
from tests.servers import GAMENIGHT, eventually, refusal
from tests.tournaments.served import Cup


def add(player, kind, subject, receiver, **terms):
    return player.ok("POST", "/v1/webhooks", {"kind": kind, "subject": subject, "url": receiver.url, **terms})


def types(receiver):
    return [body["type"] for body in receiver.bodies()]


def deliveries(player, webhook):
    return player.ok("GET", f"/v1/webhooks/{webhook['id']}/deliveries")["items"]


def test_a_tournaments_events_arrive_signed_and_in_order_though_the_receiver_fails_at_first(ada, receiver):
    cup, receiver.answers = Cup(ada, bots=2), [(500, {})]
    webhook = add(ada, "tournament", cup.id, receiver)
    known = ada.ok("GET", cup.path)["version"]
    cup.start().finished()
    eventually(lambda: "tournament.finished" in types(receiver))
    events = ada.ok("GET", f"{cup.path}/events", after=known)["items"]
    assert types(receiver) == [f"tournament.{event['type']}" for event in [events[0], *events]]
    for _, headers, body in receiver.posts:
        assert Webhook(webhook["secret"]).verify(body, headers)["data"]["subject"]["id"] == cup.id
    ids = [headers["webhook-id"] for _, headers, _ in receiver.posts]
    assert ids[0] == ids[1] and len(set(ids)) == len(events)
    eventually(lambda: len(deliveries(ada, webhook)) == len(ids))
    assert [attempt["status"] for attempt in deliveries(ada, webhook)] == [*[204] * len(events), 500]


def test_a_clubs_webhook_hears_of_its_contests_until_its_maker_leaves(server, receiver):
    scenes = Scenes(server)
    club, owner, maker = scenes.club(private=True)["id"], scenes.organiser, scenes.assistant
    webhook = add(maker, "club", club, receiver, format="slack")
    Cup(owner, club=club)
    eventually(lambda: len(receiver.posts) == 2)
    told = {body["text"] for body in receiver.bodies()}
    assert told == {f"Club: {owner.name} created the tournament Cup.", "Cup: Cup was created."}
    maker.ok("DELETE", f"/v1/clubs/{club}/members/me")
    eventually(lambda: owner.get(f"/v1/webhooks/{webhook['id']}").status_code == 404)
    assert len(receiver.posts) == 2


@pytest.mark.parametrize(
    ("kind", "terms"),
    [
        ("club", {}),
        ("ladder", {"ruleset": "criteria"}),
        ("tournament", {"ruleset": "criteria", "format": "swiss"}),
    ],
)
def test_a_webhook_is_deleted_with_its_subject_or_its_makers_account(server, ada, receiver, kind, terms):
    store = Store(server.redis_url)
    subjects = [ada.ok("POST", f"/v1/{kind}s", {"name": "Watched", **terms})["id"] for _ in range(2)]
    ids = [add(ada, kind, subject, receiver, events=[f"{kind}.never"])["id"] for subject in subjects]
    ada.ok("DELETE", f"/v1/{kind}s/{subjects[0]}")
    assert [bool(webhooks.load_webhook(store, id)) for id in ids] == [False, True]
    ada.ok("DELETE", "/v1/players/me")
    eventually(lambda: not webhooks.load_webhook(store, ids[1]))


def test_a_ladders_webhook_gets_only_the_types_that_it_asks_for(ada, receiver):
    ladder = ada.ok("POST", "/v1/ladders", {"name": "Rungs", "ruleset": "criteria"})["id"]
    add(ada, "ladder", ladder, receiver, events=["ladder.entrant_added"])
    ada.ok("POST", f"/v1/ladders/{ladder}/entrants", {"player": "me"})
    eventually(lambda: receiver.posts)
    assert [body["data"]["text"] for body in receiver.bodies()] == [f"{ada.name} has entered."]


def test_a_webhook_that_keeps_failing_stops_and_the_command_starts_it_again(server, ada, receiver):
    def command(*arguments):
        flags = ["--url", server.url, "--token", ada.token]
        return subprocess.run([*GAMENIGHT, "webhook", *arguments, *flags], capture_output=True, text=True).stdout

    cup, store, receiver.answers = Cup(ada), Store(server.redis_url), [(503, {})]
    id = command("add", "tournament", cup.id, receiver.url).strip()
    stored = webhooks.load_webhook(store, id)
    store.commit([webhooks.webhook_write(stored, replace(stored.webhook, failures=len(RETRY_SECONDS)))])
    cup.do("cancel")
    eventually(lambda: ada.ok("GET", f"/v1/webhooks/{id}")["stopped"])
    assert "webhook_stopped" in [item["type"] for item in ada.ok("GET", "/v1/feed")["items"]]
    assert command("test", id) == "The receiver answered 204.\n"
    assert types(receiver) == ["tournament.cancelled", "tournament.cancelled", "tournament.test"]


def test_a_loopback_address_that_the_operator_has_not_allowed_is_refused(ada):
    body = {"kind": "tournament", "subject": Cup(ada).id, "url": "http://127.0.0.2/"}
    assert refusal(ada.post("/v1/webhooks", json=body)) == (422, "invalid_request")

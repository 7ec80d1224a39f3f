import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from tests.servers import Player, Server, refusal


def stream(player, game, **options):
    with player.stream("GET", f"/v1/games/{game['id']}/events/stream", **options) as response:
        assert response.headers["Content-Type"] == "text/event-stream"
        fields = {}
        for line in response.iter_lines():
            if line:
                fields.update([line.split(": ", 1)])
            else:
                if "data" in fields:
                    yield fields["event"], fields.get("id"), json.loads(fields["data"])
                fields = {}


def test_a_stream_dropped_after_event_5_resumes_in_another_api_process(server, ada, tmp_path):
    game = ada.play(ada.create(ada, "greedy"), wait=30).json()
    first = [data for _, _, data in islice(stream(ada, game), 5)]
    with Server(tmp_path, "api", **server.stores) as other, ThreadPoolExecutor(1) as pool:
        resumed = stream(Player(other.url, ada.token), game, headers={"Last-Event-ID": "5"})
        rest = [next(resumed)]
        ended = pool.submit(ada.finish, game)
        rest += resumed
    events = [data for name, _, data in rest if name == "event"]
    assert first + events == ada.read(game, "/events")["items"]
    assert [int(id) for name, id, _ in rest if name == "event"] == list(range(6, ended.result()["version"] + 1))
    assert (rest[-1][0], rest[-1][2]["result"]) == ("game", ended.result()["result"])
    assert ada.get(f"/v1/games/{game['id']}/events/stream?after={events[-1]['id']}").status_code == 204


def test_events_from_0_show_no_other_hand_no_deck_order_and_no_seed(ada, bob):
    game = ada.create(ada, "greedy")
    ada.finish(game)
    replay = ada.read(game, "/replay")
    for viewer, seat in ((ada, 0), (bob, None)):
        answer = viewer.get(f"/v1/games/{game['id']}/events")
        assert replay["seed"] not in answer.text
        for shown, real in zip(answer.json()["items"], replay["events"], strict=True):
            secret = real["type"] == "criteria.card_drawn" and real["seat"] != seat
            assert shown == (real | {"card": None} if secret else real)
        with_cards = {event["type"] for event in answer.json()["items"] if '"meets"' in json.dumps(event)}
        assert with_cards <= {"criteria.card_played", "criteria.card_drawn"}


def test_events_and_moves_are_paged(ada):
    game = ada.finish(ada.create(ada, "random"))
    for part in ("/events", "/moves"):
        page = ada.read(game, part, limit=7)
        items = page["items"]
        while page["next"]:
            page = ada.read(game, part, limit=7, cursor=page["next"])
            items += page["items"]
        assert items == ada.read(game, part)["items"]


def test_everyone_sees_that_someone_whispered_but_not_what(server, ada, bob, nobody):
    carol, dan = server.player(), server.player()
    game = ada.start(ada, bob, carol, dan, ruleset="downdraft-skiing")
    for to in ("all", "side", 2):
        ada.ok("POST", f"/v1/games/{game['id']}/messages", {"text": f"to {to}", "to": to})
    dan.ok("POST", f"/v1/games/{game['id']}/resignation")

    def heard(viewer, part, field):
        return [event["text"] for event in viewer.read(game, part)[field] if event["type"] == "message"]

    for source in (("/events", "items"), ("/replay", "events")):
        assert heard(ada, *source) == ["to all", "to side", "to 2"]
        assert heard(bob, *source) == ["to all", "to side", None]
        assert heard(carol, *source) == ["to all", None, "to 2"]
        assert heard(dan, *source) == heard(nobody, *source) == ["to all", None, None]


def test_a_message_is_sent_once_for_a_key_stays_text_and_needs_a_seat(ada, bob):
    game = ada.create(ada, ada)
    path, body = f"/v1/games/{game['id']}/messages", {"text": "a\n\ndata: b\u2028c", "seat": 1}
    sent = [ada.post(path, json=body, headers={"Idempotency-Key": "m"}).json() for _ in range(2)]
    assert sent[0] == sent[1] == ada.read(game, "/events")["items"][-1]
    assert next(ada.sdk().events(game["id"], after=game["version"])).text == body["text"]
    assert refusal(bob.post(path, json={"text": "psst"})) == (403, "not_your_seat")

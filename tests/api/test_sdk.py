import random

import pytest

from gamenight_client import Client, GamenightError, Runner, models
from gamenight_client.generated.api.games import list_games
from gamenight_client.wire import parse_event, parse_view
from service.domain.games import RULESETS

AGAINST_GREEDY = [{"player": "me"}, {"house": "greedy"}]


def test_a_short_bot_plays_whole_games_against_a_house_bot(server):
    client = Client(server.url)
    client.sign_up()
    games = [client.create_game("criteria", AGAINST_GREEDY) for _ in range(5)]
    assert games[0].result is None
    ended = Runner(client, lambda view: random.Random(1).choice(view.legal_moves)).run(games)
    assert [game.id for game in ended] == [game.id for game in games]
    assert {game.result.reason for game in ended} == {"completed"}
    assert len(client.call(list_games.sync, player="me", status="finished").items) == 5


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_view_move_and_event_is_parsed_into_its_own_class(ada, rules):
    client, rng = ada.sdk(), random.Random(1)
    game = client.create_game(rules.id, [{"player": "me"}] + [{"house": "random"}] * (rules.usual_seats - 1), seed=1)
    for _ in range(10):
        while game.status == "active" and game.seat not in game.to_move:
            game = client.game(game.id, after=game.version, wait=30)
        assert type(game.view).__name__ == rules.view_type.__name__
        assert type(parse_view(game.view.to_dict())) is type(game.view)
        if game.status == "active":
            for move in game.view.legal_moves:
                assert type(move).__name__ == type(rules.parse_move(move.to_dict())).__name__
            game = client.move(game, rng.choice(game.view.legal_moves), wait=30)
    if game.status == "active":
        client.resign(game.id)
    for event in client.events(game.id):
        assert not isinstance(event, models.UnknownEvent)
    replay = client.replay(game.id, frames=True)
    assert [type(event) for event in replay.events] == [type(parse_event(e.to_dict())) for e in replay.events]
    assert not any(isinstance(move.move, models.UnknownMove) for move in replay.moves)
    assert {type(frame.view) for frame in replay.frames} == {type(game.view)}


def test_what_a_later_server_adds_is_let_through(ada):
    data = ada.create(ada, ada)
    view = {"ruleset": "chess", "seat": 0, "options": {}, "legal_moves": [{"type": "castle"}], "move_ranges": []}
    data |= {"status": "adjourned", "view": view | {"fen": "8/8"}, "pending_move": {"type": "castle"}}
    game = models.Game.from_dict(data | {"weather": "snow"})
    assert (game.status, game.view["fen"], type(game.pending_move)) == ("adjourned", "8/8", models.UnknownMove)
    assert [move.to_dict() for move in game.view.legal_moves] == view["legal_moves"]
    assert parse_event({"id": 4, "turn": 1, "type": "chess.check"}).id == 4


def test_a_move_that_a_later_server_adds_to_a_game_can_be_sent_back(ada):
    data = ada.create(ada, ada)
    data["view"]["legal_moves"].append(fold := {"type": "fold", "card": 3})
    *known, new = models.Game.from_dict(data).view.legal_moves
    assert ({type(move) for move in known} - {models.CriteriaPass}, new.to_dict()) == ({models.CriteriaPlay}, fold)


def test_errors_are_raised_with_their_code(ada):
    client = ada.sdk()
    game = client.create_game("criteria", AGAINST_GREEDY)
    with pytest.raises(GamenightError, match="Card 999 is not in your hand") as raised:
        client.move(game, models.CriteriaPlay(card=999))
    assert (raised.value.status, raised.value.code) == (422, "illegal_move")
    with pytest.raises(GamenightError, match="no ruleset 'chess'"):
        client.call(list_games.sync, ruleset="chess")


def test_a_bot_can_have_events_its_clock_a_memory_and_the_result(ada):
    client, ends = ada.sdk(), []

    def choose(view, context):
        assert 0 < context.seconds_left <= 600
        context.memory.setdefault("ids", []).extend(event.id for event in context.events)
        return view.legal_moves[0]

    games = [client.create_game("criteria", AGAINST_GREEDY, clock={"move_seconds": 600}) for _ in range(2)]
    Runner(client, choose, on_end=ends.append).run(games)
    assert len(ends) == 2
    for context in ends:
        seen = context.memory["ids"] + [event.id for event in context.events]
        assert seen == list(range(1, context.game.version + 1))
        assert context.result.reason == "completed"

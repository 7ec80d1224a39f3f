from concurrent.futures import ThreadPoolExecutor

from tests.servers import Player, refusal

PASS = {"type": "pass"}


def test_a_pass_sent_again_after_its_turn_has_come_round_does_not_pass_twice(server, ada, bob):
    carol = server.player()
    first = ada.start(ada, bob, carol)
    ada.play(first, PASS)
    bob.play(bob.read(first), PASS)
    carols = carol.read(first)
    product = next(card for card in carols["view"]["hand"] if card["kind"] == "product")  # she would lead after a RESET
    carol.play(carols, {"type": "play", "card": product["id"]})
    before = ada.read(first)
    assert before["to_move"] == [0]
    again = ada.play(first, PASS)
    assert (again.status_code, again.json()["version"], again.json()["to_move"]) == (200, before["version"], [0])
    assert refusal(ada.play(first)) == (409, "turn_already_played")


def test_a_move_is_safe_to_repeat_even_after_the_end(ada):
    game = ada.create(ada, "random")
    ended = ada.finish(game)
    assert ada.play(game).json()["version"] == ended["version"]
    assert refusal(ada.play(ended, PASS)) == (409, "game_over")


def test_of_twenty_different_moves_racing_for_one_turn_exactly_one_counts(server, ada):
    game = ada.create(ada, ada, ruleset="tobogganists")
    span = max(game["view"]["move_ranges"], key=lambda span: span["max"] - span["min"])
    moves = [game["view"]["legal_moves"][span["move"]] | {span["field"]: span["min"] + n} for n in range(20)]
    racers = [Player(server.url, ada.token) for _ in moves]
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda racer, move: racer.play(game, move), racers, moves))
    counted = [move for move, answer in zip(moves, answers, strict=True) if answer.status_code == 200]
    assert [played["move"] for played in ada.read(game, "/moves")["items"]] == counted
    assert [refusal(answer) for answer in answers if answer.is_error] == [(409, "turn_already_played")] * 19


def test_a_move_out_of_turn_or_for_a_later_turn_is_refused(ada, bob):
    game = ada.start(ada, bob)
    assert refusal(bob.play(bob.read(game), PASS)) == (409, "not_your_turn")
    assert refusal(ada.play(game | {"turn": 2})) == (409, "not_your_turn")


def test_wait_holds_the_answer_until_my_next_turn(ada, bob):
    game = ada.start(ada, bob)
    with ThreadPoolExecutor(1) as pool:
        held = pool.submit(ada.play, game, PASS, wait=30)
        bobs = bob.read(game, after=game["version"], wait=30)
        assert (bobs["to_move"], held.done()) == ([1], False)
        bob.play(bobs, PASS)
        assert (held.result().json()["turn"], held.result().json()["to_move"]) == (3, [0])


def test_a_wait_that_runs_out_gives_the_game_as_it_is(ada, bob):
    game = ada.start(ada, bob)
    assert ada.read(game, after=game["version"], wait=0.1)["version"] == game["version"]
    assert ada.play(game, PASS, wait=0.1).json()["to_move"] == [1]


def test_one_who_holds_several_seats_says_which(ada):
    game = ada.create(ada, ada)
    assert game["my_seats"] == [0, 1]
    assert ada.read(game, seat=1)["view"]["hand"] != game["view"]["hand"]
    assert ada.play(game | {"seat": None}).json()["field"] == "seat"
    ada.play(game, PASS)
    assert ada.read(game)["seat"] == 1

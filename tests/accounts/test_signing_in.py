from uuid import uuid4

import pytest

from service.actions.accounts.passwords import GUESSES_PER_NAME, GUESSES_PER_NAME_AND_ADDRESS
from service.api.scopes import PLAY_OPERATIONS
from tests.accounts.clubs import made_by_club
from tests.api.scenes import load_spec, operations
from tests.clubs.served import Club
from tests.competitions.served import Served
from tests.servers import Player, Server, refusal
from tests.tournaments.served import Cup

WRONG = 401, "wrong_password"
LIMITED = 429, "too_many_attempts"


def guess(client, name, password, address="192.0.2.1"):
    body = {"name": name, "password": password}
    return client.post("/v1/sign-in/password", json=body, headers={"X-Forwarded-For": address})


@pytest.fixture(scope="module")
def second(server, tmp_path_factory):
    """Another API process on the same store, which believes `X-Forwarded-For`."""
    with Server(tmp_path_factory.mktemp("api"), "api", trusted_proxies=1, max_tokens=2, **server.stores) as api:
        yield api.anonymous()


def test_a_password_gives_a_token_and_every_failure_looks_the_same(ada, bob, nobody):
    assert refusal(ada.put("/v1/account/password", json={"password": "short"})) == (422, "invalid_request")
    ada.sdk().account.set_password("cr\u00e8me br\u00fbl\u00e9e")
    client = nobody.sdk()
    client.account.sign_in(ada.name.upper(), "cre\u0300me bru\u0302le\u0301e")
    assert client.player().name == ada.name
    failures = [guess(nobody, name, "not the one") for name in (ada.name, bob.name, uuid4().hex)]
    assert {(refusal(answer), answer.text) for answer in failures} == {(WRONG, failures[0].text)}
    client.account.remove_password()
    assert refusal(guess(nobody, ada.name, "cr\u00e8me br\u00fbl\u00e9e")) == WRONG


def test_guesses_are_limited_across_processes_and_never_lock_the_player_out(ada, nobody, second):
    ada.sdk().account.set_password("correct horse")
    for _ in range(GUESSES_PER_NAME_AND_ADDRESS):
        assert refusal(guess(nobody, ada.name, "wrong")) == WRONG
    for _ in range(GUESSES_PER_NAME - GUESSES_PER_NAME_AND_ADDRESS):
        assert refusal(guess(second, ada.name, "correct horse", "127.0.0.1")) == LIMITED
    assert [refusal(guess(second, ada.name, "wrong", "192.0.2.7")) for _ in range(2)] == [WRONG, LIMITED]
    for _ in range(3):
        assert guess(second, ada.name, "correct horse", "192.0.2.8").status_code == 201
    assert len(ada.ok("GET", "/v1/tokens")["items"]) == 2  # at the limit, each sign-in replaced the one before


def test_a_login_gives_one_token_and_only_to_the_terminal_that_asked(ada, bob, nobody):
    terminal = nobody.sdk()
    login = terminal.account.begin_login(label="laptop")
    path = f"/v1/logins/{login.code}"
    assert nobody.ok("POST", f"{path}/token", {"secret": login.secret}) == {"player": None}
    assert ada.ok("GET", path)["secret"] is None
    ada.sdk().account.approve_login(login.code.lower().replace("-", ""))
    assert refusal(bob.put(f"{path}/approval")) == (404, "login_not_found")
    assert refusal(nobody.post(f"{path}/token", json={"secret": "guessed"})) == (404, "login_not_found")
    terminal.account.await_login(login)
    assert terminal.player().name == ada.name
    assert refusal(nobody.post(f"{path}/token", json={"secret": login.secret})) == (404, "login_not_found")


def test_a_recovery_link_works_once_is_logged_and_the_player_is_told(server, ada, nobody):
    operator = server.operator().sdk()
    replaced, link = (operator.account.recovery_link(ada.name) for _ in range(2))

    def use(code, key):
        return nobody.post("/v1/sign-in/recovery", json={"code": code}, headers={"Idempotency-Key": key})

    key = uuid4().hex
    assert refusal(use(replaced.code, key)) == (403, "wrong_recovery_code")
    first = use(link.code, key).json()
    assert (first["name"], use(link.code, key).json()) == (ada.name, first)  # as after a lost answer
    assert refusal(use(link.code, uuid4().hex)) == (403, "wrong_recovery_code")
    told = [notice["type"] for notice in Player(server.url, first["token"]).ok("GET", "/v1/feed")["items"]]
    assert told == ["recovery_link_made", "recovery_link_made", "recovery_link_used"]
    assert f"recovery link for '{ada.name}'" in server.output()


def test_signing_out_keeps_a_last_way_in_unless_it_is_forced(ada, bob):
    ada.sdk().account.make_token(scope="play")
    assert refusal(ada.delete("/v1/tokens/current")) == (409, "last_token")
    ada.sdk().account.set_password("correct horse")
    ada.sdk().account.sign_out()
    bob.sdk().account.sign_out(force=True)
    assert {refusal(player.get("/v1/players/me")) for player in (ada, bob)} == {(401, "invalid_token")}


def test_a_play_token_plays_and_is_refused_on_every_other_route(server, ada):
    bot = Player(server.url, ada.sdk().account.make_token("bot", scope="play").token, ada.name)
    assert bot.finish(bot.create(bot, "random"))["status"] == "finished"
    known = operations(load_spec())
    assert set(known) >= PLAY_OPERATIONS
    for name, (method, path, described) in known.items():
        if name in PLAY_OPERATIONS or not path.startswith("/v1/"):
            continue
        body = described.get("requestBody", {}).get("content", {}).get("application/json", {}).get("example")
        place = {part.strip("{}"): "1" for part in path.split("/")}
        answer = refusal(bot.request(method, path.format(**place), json=body))
        lacks_input = answer == (422, "invalid_request") and body is None  # input is checked before the token
        assert answer == (403, "play_only_token") or lacks_input, name
    own = ada.ok("GET", "/v1/tokens")["items"][0]["id"]
    assert refusal(bot.delete(f"/v1/tokens/{own}")) == (403, "play_only_token")
    bot.ok("DELETE", "/v1/tokens/current")


def test_an_organiser_recovers_only_an_account_that_stays_within_the_club(server, ada, bob, nobody):
    student, outsider = server.player(), server.player()
    club = Club(ada, members=[student, bob])
    path, refused = f"{club.row_path(student)}/recovery-link", (403, "operator_must_recover")
    assert refusal(ada.post(path)) == refused
    made_by_club(server, club.id, club.ids[student.name])
    student.start(student, bob)
    student.create(student, "random")
    outsider.create(outsider, student)
    link = ada.sdk().account.member_recovery_link(club.id, club.ids[student.name])
    assert nobody.sdk().account.recover(link.page).name == student.name
    assert club.audit()[-1] == (ada.name, "recovery_link_made")
    code = ada.ok("POST", path)["code"]
    outsider.start(outsider, student, private=True)
    assert refusal(ada.post(path)) == refusal(nobody.post("/v1/sign-in/recovery", json={"code": code})) == refused
    made_by_club(server, club.id, club.ids[bob.name])
    Cup(outsider, players=[bob])
    assert refusal(ada.post(f"{club.row_path(bob)}/recovery-link")) == refused


def test_a_competition_outside_the_club_leaves_recovery_to_the_operator(server, ada, bob):
    student = server.player()
    club = Club(ada, members=[student])
    made_by_club(server, club.id, club.ids[student.name])
    path = f"{club.row_path(student)}/recovery-link"
    student.ok("POST", f"{Served(ada, club=club.id).path}/entrants")
    assert ada.post(path).is_success
    student.ok("POST", f"{Served(bob).path}/entrants")
    assert refusal(ada.post(path)) == (403, "operator_must_recover")

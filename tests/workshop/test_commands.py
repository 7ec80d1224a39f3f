"""What the commands have in common, and the slips that people make with them."""

import re
import subprocess
import uuid
from importlib.metadata import version

import pytest

from gamenight.terminal.session import Session
from gamenight_client import Client
from gamenight_client.accounts import token_file
from tests.servers import GAMENIGHT

FIRST = "RULESET = 'criteria'\ndef choose(view): return view.legal_moves[0]"
AS_A_PLAYER = ["bot run first.py --against random", "play criteria", "tournament create Cup criteria"]


@pytest.fixture
def online(server, write, monkeypatch):
    monkeypatch.setenv("GAMENIGHT_URL", server.url)
    write("first.py", FIRST)


def test_the_version_and_the_short_help(gamenight):
    assert gamenight("--version").stdout == f"gamenight {version('gamenight')}\n"
    for command in "", "arena", "bot run", "tournament join":
        assert "usage: " in gamenight(*command.split(), "-h").stdout.lower()


@pytest.mark.parametrize("by_flag", [True, False])
def test_every_command_names_its_player_alike_and_shares_the_token(gamenight, online, home, monkeypatch, by_flag):
    name = f"Ann {uuid.uuid4().hex[:8]}"
    flags = ["--as", name] if by_flag else []
    monkeypatch.setenv("GAMENIGHT_NAME", "overruled" if by_flag else name)
    for command in AS_A_PLAYER:
        gamenight(*command.split(), *flags, typed="resign\n")
    client = Client(token=gamenight("token", *flags).stdout)
    assert client.player().name == name
    assert len(client.request("GET", "/v1/games", player="me")["items"]) == 2
    assert len(list(client.tournaments.find(player="me"))) == 1
    assert {file.read_text().strip() for file in (home / "config/gamenight/tokens").iterdir()} == {client.token}


@pytest.mark.parametrize("command", AS_A_PLAYER)
def test_a_token_does_not_silently_overrule_a_name(gamenight, online, ada, command):
    assert "cannot act as Zed" in gamenight(*command.split(), "--token", ada.token, "--as", "Zed", status=1).stderr
    gamenight(*command.split(), "--token", ada.token, "--as", ada.name.upper(), typed="resign\n")


def test_no_token_is_printed_for_somebody_elses_name(gamenight, online, ada):
    refused = gamenight("token", "--as", ada.name, status=1)
    assert (refused.stdout, "not kept here" in refused.stderr) == ("", True)


def test_localhost_has_the_tokens_of_its_address():
    assert token_file("http://localhost:81", "Ann") == token_file("http://127.0.0.1:81", "ann")
    assert token_file("http://localhost:81", "Ann") != token_file("http://localhost:82", "Ann")


def test_the_operator_cancels_a_tournament_by_its_link(gamenight, online, server, ada):
    cup = ada.sdk().tournaments.create("Cup", "criteria", "swiss")
    link = f"{server.url}/#/tournaments/{cup.id}"
    assert "Cup: cancelled" in gamenight("tournament", "cancel", link, "--token", server.operator().token).stdout
    assert "id is empty" in gamenight("tournament", "standings", "", status=1).stderr


def test_a_claim_link_is_enough_to_join(gamenight, online, ada):
    cup, name = ada.sdk().tournaments.create("Cup", "criteria", "swiss"), f"Zoë {uuid.uuid4().hex[:8]}"
    printed = gamenight("tournament", "add", cup.id, name, "--token", ada.token).stdout
    link = re.search("or opens (.*)CODE", printed)[1] + re.search("claim code for .*: (.*)", printed)[1]
    assert f"You are {name}. e1 {name}: active" in gamenight("tournament", "join", link).stdout


def test_an_invitation_link_is_enough_to_play(gamenight, online, server, ada, bob):
    game = ada.create({"invite": True}, ada, private=True)
    link = f"{server.url}/#/games/{game['id']}?invite={game['seats'][0]['invite_code']}"
    gamenight("play", "criteria", "--join", link, "--token", bob.token, typed="quit\n")
    assert ada.read(game)["seats"][0]["name"] == bob.name


def test_a_bot_prints_the_command_that_takes_its_invitation(gamenight, online, ada, bob):
    command = [*GAMENIGHT, "bot", "run", "first.py", "--against", "invite", "--token", ada.token]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            joining = re.search("seat 1: gamenight (.*)", [bot.stdout.readline() for _ in range(3)][-1])[1]
            gamenight(*joining.split(), "--token", bob.token, typed="resign\n")
            assert "1 won" in bot.communicate(timeout=60)[0]
        finally:
            bot.kill()


def test_ctrl_c_ends_play_with_the_usual_status(gamenight, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Session, "_ask", interrupt)
    gamenight("play", "criteria", status=130)


def test_a_backup_replaces_only_a_backup(gamenight, server, write, home):
    data = "--data-dir", server.folder / "data"
    for _ in range(2):
        gamenight("backup", "all.backup", *data)
    assert "left as it is" in gamenight("backup", write("first.py", FIRST), *data, status=1).stderr
    assert (home / "first.py").read_text() == FIRST
    assert "Cannot write missing/all.backup:" in gamenight("backup", "missing/all.backup", *data, status=1).stderr


def test_restoring_the_wrong_file_makes_no_folder(gamenight, write, home):
    refused = gamenight("restore", write("first.py", FIRST), "--data-dir", "new", status=1)
    assert "not a Gamenight backup" in refused.stderr
    assert not (home / "new").exists()


def test_a_refusal_that_was_saved_as_a_replay_is_read_out(gamenight, ada, write):
    game = ada.create(ada, "greedy")
    problem = ada.get(f"/v1/games/{game['id']}/replay")
    assert problem.json()["detail"] in gamenight("verify", write("replay.json", problem.text), status=1).stderr

"""`gamenight club`, and a running bot that is invited to a tournament."""

import json
import threading

import pytest
from typer.testing import CliRunner

from gamenight.cli import app
from gamenight_client import Client, Runner
from tests.servers import eventually
from tests.tournaments.served import Cup


@pytest.fixture
def run(server):
    def run(player, *words):
        result = CliRunner().invoke(app, [*words, "--url", server.url, "--token", player.token])
        assert result.exit_code == 0, result.output
        return result.stdout.strip()

    return run


def test_a_club_is_run_from_the_terminal(server, ada, run):
    grace, bob, cy = (server.player() for _ in range(3))
    club = run(ada, "club", "create", "Algorithms 101", "--private")
    run(ada, "club", "invite", club, grace.name, "--role", "organiser")
    run(grace, "club", "join", club)
    link = run(grace, "club", "link", club)
    for student in (bob, cy):
        run(student, "club", "join", link)
    run(bob, "club", "team", club, "Owls")
    run(bob, "club", "team", club, "Owls", "--member", cy.name)
    members = json.loads(run(ada, "club", "members", club, "--json"))
    assert [(one["role"], one["team"]) for one in members] == [
        ("owner", None),
        ("organiser", None),
        *[("member", "Owls")] * 2,
    ]
    cup = run(ada, "tournament", "create", "Week 1", "criteria", "--club", club)
    assert run(grace, "club", "enter", "--tournament", cup) == "2 entered, 0 entered before, 0 left out."
    run(ada, "club", "remove", club, cy.name)
    assert f"{cy.name} was removed." in run(grace, "club", "audit", club)
    assert "Algorithms 101" in run(bob, "club", "list")


def test_a_runner_answers_invitations_to_tournaments(server, ada):
    bot, cups = server.player(), {name: Cup(ada, name=name) for name in ("Wanted", "Unwanted")}
    with Client(server.url, bot.token) as client:
        runner = Runner(client, lambda view: view.legal_moves[0], accept_tournament=lambda cup: cup.name == "Wanted")
        thread = threading.Thread(target=runner.run)
        thread.start()
        try:
            for cup in cups.values():
                cup.do("entrants", {"player": bot.name})
            eventually(lambda: [cup.items("entrants")[0]["status"] for cup in cups.values()] == ["active", "withdrawn"])
        finally:
            runner.stop()
            ada.create(ada, bot)  # ends its wait
            thread.join()

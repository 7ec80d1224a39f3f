import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.servers import Player, Server, eventually


def test_rated_games_show_on_the_leaderboard_and_in_a_chart(visitor, ada, bob):
    for _ in range(2):
        game = ada.start(ada, bob, rated=True, clock={"move_seconds": 60})
        bob.ok("POST", f"/v1/games/{game['id']}/resignation")
    ratings = eventually(lambda: [r for r in ada.ok("GET", "/v1/players/me")["ratings"] if r["games"] == 2])
    page = visitor.page
    visitor.open("leaderboards/criteria")
    expect(page.get_by_role("row", name=ada.name)).to_contain_text(f"{ratings[0]['ordinal']:.1f}")
    visitor.click(ada.name)
    expect(page.get_by_role("group", name=re.compile(f"to {ratings[0]['ordinal']:.1f} over 2 games"))).to_be_visible()
    expect(page.get_by_role("table", name="Record").get_by_role("cell")).to_have_text(["2", "0", "0"])
    expect(page.get_by_role("region", name="Your tokens")).to_have_count(0)


def test_a_player_signs_up_makes_and_revokes_a_token_and_signs_in_again(visitor, server):
    page, name = visitor.page, f"Zoë {uuid4().hex[:8]}"
    visitor.open("replay")
    visitor.click("Sign in")
    page.get_by_label("Choose a name").fill(name)
    visitor.click("Sign up")
    first = page.get_by_label("Your token", exact=True).input_value()
    visitor.click("Close")
    visitor.click(name)

    page.get_by_label("Label").fill("my bot")
    visitor.click("Make a token")
    with Player(server.url, page.get_by_label("New token").input_value()) as bot:
        assert bot.ok("GET", "/v1/players/me")["name"] == name
        visitor.click("Revoke")
        visitor.click("Yes, revoke")
        expect(page.get_by_role("row", name="my bot")).to_have_count(0)
        assert bot.get("/v1/players/me").status_code == 401

    visitor.api = Player(server.url, first)
    second = visitor.api.ok("POST", "/v1/tokens")["token"]
    visitor.click("Sign out")
    visitor.click("Yes, sign out")
    visitor.click("Sign in")
    page.get_by_label("Paste your token").fill(second)
    visitor.click("Use token")
    expect(page.locator(".account")).to_have_text(name)
    assert visitor.api.get("/v1/players/me").status_code == 401


def test_a_closed_server_asks_for_its_code_and_a_stale_token_is_forgotten(visit, tmp_path):
    with Server(tmp_path, signup_code="mulled wine") as server:
        visitor = visit(server)
        page = visitor.page
        visitor.open("replay")
        page.evaluate("url => localStorage[`gamenight.token ${url}/`] = 'from-another-store'", server.url)
        page.reload()
        visitor.click("Play")
        visitor.click("Play now")
        page.get_by_label("Sign-up code").fill("mulled wine")
        visitor.click("Come in")
        expect(page.get_by_role("group", name="Your hand")).to_be_visible()
        page.close()
    visitor.forgive("401")
    visitor.forgive("403")


def test_a_sign_up_whose_answer_is_lost_still_signs_in(visitor, server):
    page, name = visitor.page, uuid4().hex

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    visitor.open("replay")
    page.route("**/v1/players", lose_the_answer, times=1)
    visitor.click("Sign in")
    page.get_by_label("Choose a name").fill(name)
    visitor.click("Sign up")
    with Player(server.url, page.get_by_label("Your token", exact=True).input_value()) as player:
        assert player.ok("GET", "/v1/players/me")["name"] == name
    visitor.forgive("ERR_FAILED")


def test_the_operator_voids_a_player_whose_game_then_says_so(visitor, server, ada, bob):
    page, game = visitor.page, ada.start(ada, bob, rated=True, clock={"move_seconds": 600})
    visitor.open("operator")
    page.get_by_label("The operator's token").fill(server.operator().token)
    visitor.click("Open")
    page.get_by_label("A player's name").fill(ada.name)
    visitor.click("Void their games so far")
    expect(page.get_by_role("row", name=ada.name)).to_be_visible()
    visitor.open(f"games/{game['id']}")
    expect(page.get_by_text("This game changes no rating. The operator has voided this game.")).to_be_visible()

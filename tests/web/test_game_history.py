import gzip
import json

from playwright.sync_api import expect

from tests.tournaments.served import Cup


def downloaded(visitor):
    with visitor.page.expect_download() as download:
        visitor.click("Download replays")
    assert download.value.suggested_filename == "replays.jsonl.gz"
    return [json.loads(line)["id"] for line in gzip.decompress(download.value.path().read_bytes()).splitlines()]


def test_a_player_filters_their_games_and_downloads_those_replays(visitor, bob):
    me, page = visitor.sign_up().api, visitor.page
    won = bob.ok("POST", f"/v1/games/{me.start(me, bob, private=True)['id']}/resignation")
    me.ok("POST", f"/v1/games/{me.create(me, 'greedy')['id']}/resignation")
    visitor.open(f"players/{me.name}")
    games = page.get_by_role("region", name="Games").get_by_role("listitem")
    expect(games).to_have_count(2)
    page.get_by_label("Result").select_option("win")
    expect(games).to_contain_text([f"{me.name} beat {bob.name}"])
    assert downloaded(visitor) == [won["id"]]
    page.get_by_label("To", exact=True).fill("2020-01-01")
    expect(page.get_by_text("No game fits.")).to_be_visible()


def test_a_spectator_downloads_a_tournaments_replays(visitor, ada):
    cup = Cup(ada, bots=2).start().finished()
    visitor.open(f"tournaments/{cup.id}")
    visitor.page.get_by_role("button", name="Games", exact=True).click()
    assert sorted(downloaded(visitor)) == sorted(cup.games())

"""Hosted bots in tournaments."""

from tests.clubs.served import Club
from tests.hosting.helpers import hosted_bot, program, upload
from tests.servers import eventually, refusal
from tests.tournaments.served import Cup, resign


def test_versions_are_fixed_at_the_start_and_no_bot_meets_a_deal_twice(server, ada, bob):
    organiser = server.player()
    mine, second = hosted_bot(ada, program('print(turn["seconds_left"], file=sys.stderr)')), hosted_bot(ada)
    invited = hosted_bot(bob)
    cup = Cup(organiser, bots=1, games_per_match=2, same_deals=True, cpu_seconds=0.25, round_gap_seconds=0.1)
    upload(ada, second, program("2"))
    ada.ok("POST", f"{cup.path}/entrants", {"player": mine})
    ada.ok("POST", f"{cup.path}/entrants", {"player": second, "version": 1})
    assert refusal(ada.post(f"{cup.path}/entrants", json={"player": invited})) == (403, "organiser_only")
    entrant = cup.do("entrants", {"player": invited})
    assert entrant["status"] == "invited"
    upload(bob, invited, program("2"))
    bob.ok("POST", f"{cup.path}/entrants/{entrant['id']}/acceptance")
    cup.start().do("pause")
    upload(ada, mine, program("2"))
    cup.do("resume")

    games = [organiser.read({"id": id}) for id in cup.finished().games()]
    seats = [(seat["name"], seat["version"], game["seed_commitment"]) for game in games for seat in game["seats"]]
    assert {seat[:2] for seat in seats} == {("Bot 1", None), (mine, 1), (second, 1), (invited, 2)}
    assert len(set(seats)) == len(seats) == 24
    assert {entrant["members"][0]["version"] for entrant in cup.items("entrants")} == {None, 1, 2}
    game = next(game for game in games if {mine, invited} == {seat["name"] for seat in game["seats"]})
    assert {turn["log"] for turn in ada.read(game, "/logs")["items"]} == {"0.25\n"}


def test_logs_stay_hidden_while_others_play_the_same_deal(server, ada, bob):
    bot, organiser = hosted_bot(ada), server.player()
    cup = Cup(organiser, "manual", bots=1, players=[ada, bob], same_deals=True)
    ada.ok("POST", f"{cup.path}/entrants", {"player": bot})
    cup.do("matches", {"matches": [{"round": 1, "entrants": pair} for pair in ([ada.name, bob.name], [bot, "Bot 1"])]})
    people, bots = eventually(cup.start().games)
    assert refusal(ada.get(f"/v1/games/{bots}/logs")) == (409, "deal_in_play")
    resign(bob, people)
    eventually(lambda: (answer := ada.get(f"/v1/games/{bots}/logs")).is_success and answer.json()["items"])


def test_the_owner_sees_a_private_tournament_and_withdraws_the_bot(ada, bob):
    cup = Cup(bob, private=True)
    entrant = cup.do("entrants", {"player": hosted_bot(ada)})
    path = f"{cup.path}/entrants/{entrant['id']}"
    assert ada.ok("POST", f"{path}/acceptance")["entrant"]["status"] == "active"
    assert ada.ok("DELETE", path)["status"] == "withdrawn"


def test_bots_that_a_club_enters_are_hosted(server, ada, bob):
    club = Club(server.player())
    for member in (ada, bob):
        club.add(member)
        hosted_bot(member)
    cup = Cup(club.owner, club=club.id)
    cup.do("club-entries", {"entered_as": "bots"})
    (game,) = cup.start().finished().games()
    assert [seat["version"] for seat in ada.read({"id": game})["seats"]] == [1, 1]

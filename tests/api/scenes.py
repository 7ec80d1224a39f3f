"""Real players, games and tournaments, for the tests that visit every route."""

from functools import cached_property
from pathlib import Path
from uuid import uuid4

import yaml

from service.domain.games import RULESETS
from service.store import queues
from service.store.failures import Failure, set_aside
from service.store.store import Store
from service.store.write import Write
from tests.hosting.helpers import hosted_bot
from tests.servers import Player
from tests.tournaments.served import Cup, resign

SPEC_FILE = Path(__file__).parents[2] / "openapi.yaml"


def load_spec(path=SPEC_FILE):
    return yaml.load(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def operations(spec):
    """The method, the path and the description of each, by its `operationId`."""
    return {
        operation["operationId"]: (method.upper(), path, operation)
        for path, methods in spec["paths"].items()
        for method, operation in methods.items()
        if method != "parameters"
    }


class Scenes:
    """Each method makes something new and gives its path parameters.

    `organiser` creates everything and plays in nothing. `player` has the first seat and is entrant e1, and `rival` has
    the others and is e2.
    """

    def __init__(self, server):
        self.server = server
        self.organiser, self.player, self.rival = (server.player() for _ in range(3))
        self._last_team, self._standing_clubs = None, {}

    @cached_property
    def assistant(self):
        return self.server.player()

    @cached_property
    def former(self):
        return self.server.player()

    @cached_property
    def _operator(self):
        return self.server.operator()

    def club(self, member_id="m4", **terms):
        """`organiser` owns it, `assistant` (m2) is an organiser, and `player` (m3) and `rival` (m4) are members.

        `former` was an organiser, and has left.
        """
        id = self._operator.ok("POST", "/v1/clubs", {"name": "Club", **terms})["id"]  # a player may create only so many
        people = (self.organiser, self.assistant, self.player, self.rival, self.former)
        for who, role in zip(people, ("owner", "organiser", "member", "member", "organiser"), strict=True):
            self._operator.ok("POST", f"/v1/clubs/{id}/members", {"player": who.name, "role": role})
            who.ok("POST", f"/v1/clubs/{id}/join")
        assert self.former.delete(f"/v1/clubs/{id}/members/me").is_success
        return {"id": id, "member_id": member_id}

    def standing_club(self, private=False):
        """The id of a `club` that is made only once, for scenes that leave its members as they are."""
        if private not in self._standing_clubs:
            self._standing_clubs[private] = self.club(private=private)["id"]
        return self._standing_clubs[private]

    @cached_property
    def bots_owner(self):
        """They are in no club, and play in nothing themselves."""
        return self.server.player()

    @cached_property
    def owned_bot(self):
        return self.bots_owner.ok("POST", "/v1/bots", {"name": f"{self.bots_owner.name}-bot"})["name"]

    @cached_property
    def team_bot(self):
        """A hosted bot that `player` owns and shares with `rival`, in a club that `organiser` owns."""
        name, path = hosted_bot(self.player, name=f"{self.player.name}-hosted"), f"/v1/clubs/{self.club()['id']}"
        for member in ("m3", "m4"):
            self.organiser.ok("PATCH", f"{path}/members/{member}", {"team": "Owls"})
        self.player.ok("PUT", f"{path}/team-bot", {"bot": name})
        return name

    @property
    def bot_itself(self):
        """The `team_bot`, with a new token."""
        return Player(self.server.url, self.player.ok("POST", f"/v1/bots/{self.team_bot}/token")["token"])

    @cached_property
    def players_bot(self):
        return self.player.ok("POST", "/v1/bots", {"name": f"{self.player.name}-bot"})["name"]

    def team(self, **terms):
        """A club in which `player` is in a team. Their bot has left the last such team."""
        if self._last_team:
            self.player.delete(f"/v1/clubs/{self._last_team['id']}/team-bot")
        self._last_team = club = self.club(**terms)
        self.player.ok("PATCH", f"/v1/clubs/{club['id']}/members/me", {"team": "Owls"})
        return club

    def ended_tournament_game(self, **terms):
        game = self.tournament_game(**terms)
        resign(self.rival, game["id"])
        return game

    def empty_ladder(self, **terms):
        """Its precision is coarse, or each bot entered would play hundreds of games behind the later tests."""
        terms = {"name": "Ladder", "ruleset": "criteria", "precision": 400, **terms}
        made = self.organiser.ok("POST", "/v1/ladders", terms)
        return {"id": made["id"], "name": self.player.name}

    def club_ladder(self):
        return self.empty_ladder(club=self.club()["id"])

    def club_tournament(self):
        return self.tournament(club=self.club()["id"])

    def private_ladder(self):
        """`player` is invited to it."""
        id = self.empty_ladder(private=True)["id"]
        assert self.organiser.put(f"/v1/ladders/{id}/players/{self.player.name}").is_success
        return {"id": id, "name": self.rival.name}

    def class_list(self, **terms):
        """A `club` with an unclaimed row, whose code is then `claim_code`."""
        path = f"/v1/clubs/{(id := self.club(**terms)['id'])}"
        self.organiser.post(f"{path}/roster", content=f"name\nStudent {id}\n")
        self.claim_code = self.organiser.ok("GET", f"{path}/invitations")["items"][0]["claim_code"]
        return {"id": id, "member_id": self.claim_code.partition("-")[0], "claim_code": self.claim_code}

    def invitation(self, **terms):
        return {"id": self.organiser.create(self.player, self.rival, **terms)["id"]}

    def open_game(self):
        return {"id": self.organiser.create({"open": True}, self.rival)["id"]}

    def game(self, ruleset="criteria", **terms):
        rivals = [self.rival] * (RULESETS[ruleset].usual_seats - 1)
        return {"id": self.organiser.start(self.player, *rivals, ruleset=ruleset, **terms)["id"]}

    def ended_game(self, **terms):
        game = self.game(**terms)
        resign(self.player, game["id"])
        return game

    def voided_player(self):
        name = self.server.player().name
        self.server.operator().ok("POST", f"/v1/players/{name}/void")
        return {"name": name}

    def voided_tournament(self, **terms):
        scene = self.tournament(**terms)
        self.server.operator().ok("POST", f"/v1/tournaments/{scene['id']}/void")
        return scene

    def failure(self):
        """Work that has been set aside."""
        store, subject = Store(self.server.redis_url), uuid4().hex
        store.commit([Write().schedule(queues.CLOCKS, subject, 2**50)])
        failure = Failure(queues.CLOCKS.name, subject, "", 8, "ValueError: made up", store.now().date)
        set_aside(store, queues.CLOCKS, failure)
        return {"id": failure.id}

    def _cup(self, format="round_robin", **terms):
        return Cup(self.organiser, format, players=[self.player, self.rival], clock={"move_seconds": 3600}, **terms)

    def tournament(self, format="round_robin", **terms):
        return {"id": self._cup(format, **terms).id, "entrant_id": "e1"}

    def empty_tournament(self, **terms):
        return {"id": Cup(self.organiser, **terms).id}

    def entry_invitation(self, name=None, **terms):
        cup = Cup(self.organiser, **terms)
        return {"id": cup.id, "entrant_id": cup.do("entrants", {"player": name or self.player.name})["id"]}

    def unclaimed_entry(self, **terms):
        """The code of its one entrant is then `claim_code`."""
        cup = Cup(self.organiser, **terms)
        self.claim_code = cup.do("entrants", {"name": f"Student {cup.id}"})["claim_code"]
        return {"id": cup.id, "entrant_id": "e1", "claim_code": self.claim_code}

    def open_ended_tournament(self, **terms):
        return self.running_tournament("manual", stay_open=True, **terms)

    def running_tournament(self, format="round_robin", **terms):
        return {"id": self._cup(format, **terms).start().id, "entrant_id": "e1", "match_id": "m1"}

    def shared_deal(self):
        """A game whose seed other tables may have too."""
        return {"id": self._cup(same_deals=True).start().games()[0]}

    def tournament_game(self, **terms):
        return {"id": self._cup(**terms).start().games()[0]}

    def finished_tournament(self, format="round_robin", **terms):
        cup = self._cup(format, **terms).start()
        resign(self.rival, cup.games()[0])
        return {"id": cup.finished().id, "entrant_id": "e1", "match_id": "m1"}

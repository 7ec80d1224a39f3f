"""A tournament on a real server, for tests."""

from tests.servers import eventually


class Cup:
    def __init__(self, organiser, format="round_robin", *, ruleset="criteria", bots=0, players=(), **terms):
        self.organiser = organiser
        made = organiser.ok("POST", "/v1/tournaments", {"name": "Cup", "ruleset": ruleset, "format": format, **terms})
        self.id, self.path = made["id"], f"/v1/tournaments/{made['id']}"
        self.ids = {player.name: player.ok("POST", f"{self.path}/entrants")["id"] for player in players}
        for number in range(1, bots + 1):
            self.ids[f"Bot {number}"] = self.do("entrants", {"name": f"Bot {number}", "house": "random"})["id"]

    def do(self, action, body=None):
        return self.organiser.ok("POST", f"{self.path}/{action}", body)

    def read(self):
        return self.organiser.ok("GET", self.path)

    def items(self, part, **query):
        return self.organiser.ok("GET", f"{self.path}/{part}", **query)["items"]

    def start(self):
        self.do("start")
        return self

    def games(self, **query):
        return [game for match in self.items("matches", **query) for game in match["games"]]

    def points(self):
        return {line["name"]: line["points"] for line in self.items("standings")}

    def finished(self):
        eventually(lambda: self.read()["status"] == "finished", 120)
        return self


def resign(player, game):
    return player.ok("POST", f"/v1/games/{game}/resignation")

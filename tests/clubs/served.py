"""A club on a real server, for tests."""


class Club:
    def __init__(self, owner, members=(), organisers=(), **terms):
        self.owner = owner
        self.id = owner.ok("POST", "/v1/clubs", {"name": "Algorithms", **terms})["id"]
        self.path = f"/v1/clubs/{self.id}"
        self.ids = {}
        for player in members:
            self.add(player)
        for player in organisers:
            self.add(player, role="organiser")

    def invite(self, player, **details):
        self.ids[player.name] = self.owner.ok("POST", f"{self.path}/members", {"player": player.name, **details})["id"]

    def add(self, player, **details):
        self.invite(player, **details)
        player.ok("POST", f"{self.path}/join")

    def row_path(self, player):
        return f"{self.path}/members/{self.ids[player.name]}"

    def leave(self, player):
        assert player.delete(f"{self.path}/members/me").status_code == 204

    def members(self, viewer=None, **query):
        return (viewer or self.owner).ok("GET", f"{self.path}/members", **query)["items"]

    def audit(self):
        return [(event["by"], event["type"]) for event in self.owner.ok("GET", f"{self.path}/audit")["items"]]

"""Competitions on a real server, for tests."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from tests.servers import eventually


def stage(id, format="round_robin", **terms):
    return {"id": id, "ruleset": "criteria", "format": format, **terms}


def definition(*stages, **terms):
    return {"name": f"Cup {uuid4().hex[:8]}", "stages": list(stages) or [stage("final")], **terms}


def in_seconds(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()


class Served:
    def __init__(self, organiser, *stages, bots=0, **terms):
        self.organiser, self.definition = organiser, definition(*stages, **terms)
        self.id = organiser.ok("POST", "/v1/competitions", self.definition)["id"]
        self.path = f"/v1/competitions/{self.id}"
        for number in range(1, bots + 1):
            self.do("entrants", {"house": "random", "name": f"Bot {number}"})

    def do(self, part, body=None):
        return self.organiser.ok("POST", f"{self.path}/{part}", body)

    def read(self, part=""):
        return self.organiser.ok("GET", self.path + part)

    def amend(self, **changes):
        self.definition |= changes
        return self.organiser.ok("PUT", self.path, self.definition)

    def reached(self, id, status):
        """The stage, once it has this status."""
        return eventually(
            lambda: next((s for s in self.read()["stages"] if (s["id"], s["status"]) == (id, status)), None)
        )

    def finished(self):
        eventually(lambda: self.read()["status"] == "finished")
        return self

    def event_types(self):
        return [event["type"] for event in self.read("/events")["items"]]


def competition_scene(scenes, **terms):
    """One that has not begun, with `scenes.player` as e1 and `scenes.rival` as e2."""
    served = Served(scenes.organiser, stage("final", clock={"move_seconds": 3600}), **terms)
    for player in (scenes.player, scenes.rival):
        player.ok("POST", f"{served.path}/entrants")
    return {"id": served.id, "entrant": "e1", "stage": "final"}


def scene_with_deadline(scenes):
    return competition_scene(scenes, submissions_close_at=in_seconds(3600))


def played_scene(scenes):
    """One whose deadline has passed, and whose only stage waits to be confirmed."""
    served = Served(scenes.organiser, stage("final", confirm="organiser"), bots=2)
    served.amend(submissions_close_at=in_seconds(-1))
    served.reached("final", "provisional")
    return {"id": served.id, "entrant": "e1", "stage": "final"}

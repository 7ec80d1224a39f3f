"""Ladders on a real server."""


def ladder_scene(scenes):
    """The organiser's ladder, which the player has entered as a remote bot that is away."""
    id = scenes.organiser.ok("POST", "/v1/ladders", {"name": "Ladder", "ruleset": "criteria"})["id"]
    scenes.player.ok("POST", f"/v1/ladders/{id}/entrants", {"player": "me"})
    return {"id": id, "name": scenes.player.name}

"""Points made-up requests at real things. Left as they are, they would get little but 404 and 422."""

import random
from copy import deepcopy
from functools import cache, partial
from typing import get_args

import requests

from service.domain.games import RULESETS
from tests.api.grounding_accounts import ACCOUNT_OPERATIONS, ground_account
from tests.api.scenes import Scenes
from tests.competitions.served import played_scene, scene_with_deadline
from tests.hosting.helpers import program, upload
from tests.ladders.served import ladder_scene
from tests.servers import eventually
from tests.tournaments.served import Cup
from tests.webhooks.receiver import new_webhook, sink, webhook_scene

MOVES = {move.__struct_config__.tag: id for id, rules in RULESETS.items() for move in get_args(rules.move_type)}
OPTIONS = {id: set(rules.options_type.__struct_fields__) for id, rules in RULESETS.items()}
REPEATABLE = {
    "update_bot",
    "label_version",
    "create_bot_token",
    "upload_version",
    "play_move",
    "send_message",
    "correct_result",
    "change_tournament",
    "renew_claim_codes",
}
"""After these, a thing is still in the state that it was made for."""


class World:
    """Scenes in every state. Each is made when first needed, and again once a request has used it up."""

    def __init__(self, server, seed):
        self.server, self.seed, self.made = server, seed, {}
        self.scenes = scenes = Scenes(server)
        self.operator = server.operator()
        self.callers = [server.anonymous(), server.player(), self.operator, scenes.player, scenes.organiser]
        self.session = requests.Session()
        self.session.trust_env = False

        self.in_play = {id: partial(scenes.game, id, seed=seed) for id in RULESETS}
        ended = [scenes.ended_game, *(cache(partial(self._played_out, id)) for id in RULESETS)]
        waiting = [scenes.open_game, scenes.invitation, partial(scenes.invitation, private=True)]
        over = [scenes.finished_tournament, partial(scenes.finished_tournament, "knockout"), cache(self._league)]
        not_over = [
            scenes.voided_tournament,
            scenes.tournament,
            scenes.club_tournament,
            scenes.entry_invitation,
            scenes.unclaimed_entry,
            scenes.open_ended_tournament,
            partial(scenes.entry_invitation, "Newcomer"),
            partial(scenes.tournament, "manual"),
            partial(scenes.tournament, "swiss", ruleset="downdraft-skiing"),
            partial(scenes.running_tournament, rounds=3),
            partial(scenes.running_tournament, "double_knockout"),
        ]
        self.things = {
            "games": [*self.in_play.values(), *waiting, scenes.shared_deal, *ended],
            "tournaments": over + not_over,
            "competitions": [partial(scene, scenes) for scene in (scene_with_deadline, played_scene)],
            "ladders": [partial(ladder_scene, scenes), scenes.club_ladder, scenes.private_ladder],
            "players": [lambda: {"name": server.player().name}, self._rated_player, scenes.voided_player],
            "bots": [self._bot],
            "tokens": [lambda: scenes.organiser.ok("POST", "/v1/tokens")],
            "rulesets": [partial(dict, id=id) for id in RULESETS],
            "clubs": [scenes.class_list, scenes.club, partial(scenes.team, private=True)],
            "webhooks": [partial(webhook_scene, scenes)],
            "failures": [scenes.failure],
            "leaderboards": [self._rated_player],
        }
        self.streams = {"games": ended, "tournaments": over}  # the stream of anything else would never end

    def place(self, scene):
        if scene not in self.made:
            self.made[scene] = {"entrant_id": "e1", "match_id": "m1", "ruleset": "criteria", **scene()}
        return self.made[scene]

    def _played_out(self, ruleset):
        organiser = self.scenes.organiser
        game = organiser.create(*["random"] * RULESETS[ruleset].usual_seats, ruleset=ruleset, seed=self.seed)
        eventually(lambda: organiser.read(game)["status"] == "finished", 120)
        return {"id": game["id"]}

    def _bot(self):
        version = upload(self.scenes.organiser, f"{self.scenes.organiser.name}'s bot")
        return {"name": version["bot"], "version": version["version"]}

    def _league(self):
        cup = Cup(self.scenes.organiser, "league", bots=4, entrants_per_table=3, rounds=2)
        return {"id": cup.start().finished().id}

    def _rated_player(self):
        scenes = Scenes(self.server)
        scenes.finished_tournament(rated=True)
        return {"name": scenes.player.name}


class Grounder:
    """For the requests to one operation. Each part of a request is now and then left as it was made up."""

    def __init__(self, world, seed):
        self._world, self._scenes, self._rng = world, world.scenes, random.Random(seed)
        self._scene, self._queues = None, {}

    def takes(self, share):
        return self._rng.random() < share

    def _mostly(self):
        return self.takes(0.9)

    def ground(self, case):
        """Change the case, and give the caller who is to send it."""
        world, operation, kind = self._world, _operation(case), case.path.removeprefix("/v1/").partition("/")[0]
        if operation in ACCOUNT_OPERATIONS:
            self._scene = None
            return ground_account(world, case, operation)
        body = deepcopy(case.body) if isinstance(case.body, dict) else None
        caller = self._scenes.organiser
        if kind in ("games", "turns") or operation in ("accept_entry", "set_ladder_presence"):
            caller = self._scenes.player
        elif kind == "failures" or case.path.endswith(("/suspension", "/approval", "/hosting")):
            caller = world.operator

        self._scene = None
        if case.path_parameters and self._mostly():
            self._scene = self._next((world.streams if case.path.endswith("/stream") else world.things)[kind])
            if operation == "play_move" and body:
                self._scene, caller = self._ground_move(body)
            case.path_parameters = {name: world.place(self._scene)[name] for name in case.path_parameters}
        if operation == "play_turns" and body and isinstance(body.get("moves"), list):
            for move in body["moves"]:
                if isinstance(move, dict) and isinstance(move.get("game"), str):
                    scene, caller = self._ground_move(move)
                    move["game"] = world.place(scene)["id"]
        if case.query:
            case.query = self._ground_names(self._ground_query(dict(case.query), kind))
        if body is not None:
            body = self._ground_names(body)
            if operation == "enter_ladder" and "player" in body and self._mostly():
                body["player"] = "me"
            case.body = self._ground_table(body) if operation == "create_game" and self._mostly() else body
        if operation == "submit_bot" and body and self._mostly():
            case.body = {"bot": world.place(world.things["bots"][0])["name"]}
        if operation.endswith("_team_bot"):
            caller = self._scenes.player
            case.body = {"bot": self._scenes.players_bot} if body and self._mostly() else case.body
        if body and isinstance(body.get("claim_code"), str) and self._scene and self._mostly():
            body["claim_code"] = world.place(self._scene).get("claim_code", body["claim_code"])
        if operation == "invite_club_member" and body and isinstance(body.get("player"), str) and self._mostly():
            case.body["player"] = self._scenes.former.name
        if kind == "webhooks":
            self._ground_webhook(case)
        if operation == "upload_version" and self.takes(0.3):
            case.body, case.query = program().encode(), {**(case.query or {}), "filename": "bot.py"}
        if case.headers and "Idempotency-Key" in case.headers and self._mostly():
            case.headers["Idempotency-Key"] = str(self._rng.random())
        return caller if self._mostly() else self._rng.choice(world.callers)

    def _ground_webhook(self, case):
        """A made-up address is always replaced, since a worker would look it up and post to it."""
        sent = case.body if isinstance(case.body, dict) else case.query or {}
        if isinstance(sent.get("url"), str):
            sent["url"] = sink()
        if isinstance(sent.get("subject"), str) and self._mostly():
            sent.update(kind="tournament", subject=new_webhook(self._scenes)["subject"])

    def heard(self, case, code):
        changed = code == "ok" and case.method != "GET" and _operation(case) not in REPEATABLE
        if self._scene and changed:
            del self._world.made[self._scene]

    def _next(self, scenes):
        """Each in turn, so that even a few requests meet the one that the operation can act on."""
        self._queues[id(scenes)] = turn = self._queues.get(id(scenes), -1) + 1
        return scenes[turn % len(scenes)]

    def _ground_move(self, body):
        """Aim it at a game that has such moves, and at the turn in hand. Every other time it becomes nearly legal."""
        move = body.get("move")
        ruleset = MOVES.get(str(move.get("type"))) if isinstance(move, dict) else None
        scene = self._world.in_play[ruleset or "criteria"]
        caller, game = self._to_move(scene)
        if type(body.get("turn")) is int and self._mostly():
            body.update(turn=game["turn"], seat=game["seat"])
        if ruleset and self.takes(0.5):
            legal = self._rng.choice(game["view"]["legal_moves"])
            body["move"] = legal | {name: move[name] for name in move if name in legal and self.takes(0.3)}
        return scene, caller

    def _to_move(self, scene):
        for caller in (self._scenes.player, self._scenes.rival):
            if (game := caller.read(self._world.place(scene)))["view"]["legal_moves"]:
                return caller, game
        del self._world.made[scene]  # it has been played to its end
        return self._to_move(scene)

    def _ground_query(self, query, kind):
        for name in ("after", "cursor", "seat"):
            if name in query and self.takes(0.5):
                query[name] = "0"
        if kind == "turns" and self._mostly():
            query.pop("after", None)
        return query

    def _ground_names(self, data):
        if isinstance(data, list):
            return [self._ground_names(item) for item in data]
        if not isinstance(data, dict):
            return data
        real = {"ruleset": self._rng.choice(list(RULESETS)), "player": self._scenes.rival.name, "house": "random"}
        if "entrants" in data and self.takes(0.5):
            data["entrants"] = ["e1", "e2"]
        return {
            name: real[name]
            if name in real and isinstance(value, str) and self._mostly()
            else self._ground_names(value)
            for name, value in data.items()
        }

    def _ground_table(self, body):
        """The ruleset whose options these are, and a table that it can be played at."""
        if isinstance(options := body.get("options"), dict) and options:
            body["ruleset"] = self._rng.choice([id for id in OPTIONS if OPTIONS[id] >= set(options)] or ["criteria"])
            rivals = [{"house": "random"}] * (RULESETS[body["ruleset"]].usual_seats - 1)
            body.update(seats=[{"player": "me"}, *rivals], rated=False)
        return body


def _operation(case):
    return case.operation.definition.raw["operationId"]

"""Every route of a contest or a game, by the roles of the club that holds it."""

from functools import partial as with_terms

from tests.api.access import games, ladders, tournaments
from tests.api.access.clubs import EVERYONE, ONESELF, ORGANISERS, THE_OPERATOR
from tests.api.access.roles import (
    HIDDEN,
    NO_PLAYER,
    NO_SEAT,
    NOT_INVITED,
    NOT_ORGANISER,
    OK,
    SIGN_IN,
    hidden_from_outsiders,
    in_a_club,
    nothing,
    row,
)
from tests.api.access.webhooks import NO_WEBHOOK, OF_ONE_WEBHOOK
from tests.api.scenes import Scenes
from tests.ladders.served import ladder_scene
from tests.webhooks.receiver import sink

NO_TOURNAMENT = 404, "tournament_not_found"
NOT_ENTERED = ladders.NOT_ENTERED
WRONG_CODE = 403, "wrong_claim_code"

# fmt: off
#                       anonymous  outsider     member       organiser    owner        operator
ANY_MEMBER =  in_a_club(SIGN_IN,   None,        OK,          OK,          OK,          NO_PLAYER)
THE_INVITED = in_a_club(SIGN_IN,   None,        OK,          NOT_INVITED, NOT_INVITED, NO_PLAYER)
THE_ENTERED = in_a_club(SIGN_IN,   None,        OK,          NOT_ENTERED, NOT_ENTERED, NO_PLAYER)
THE_SEATED =  in_a_club(SIGN_IN,   None,        OK,          NO_SEAT,     NO_SEAT,     NO_PLAYER)
ITS_RUNNERS = in_a_club(SIGN_IN,   NO_WEBHOOK,  NO_WEBHOOK,  OK,          OK,          OK)
# fmt: on


def organisers_get(answer):
    """For a request that organisers may make, but that makes no sense in a club."""
    return in_a_club(SIGN_IN, NOT_ORGANISER, NOT_ORGANISER, answer, answer, answer)


def held(scene, private):
    return lambda scenes: scene(scenes, club=scenes.standing_club(private))


def private_row(not_found, operation, scene, answers, case="", **request):
    """A row for a private club. Outsiders are told `not_found`, whatever `answers` has for them."""
    hidden = hidden_from_outsiders(answers, not_found)
    return row(operation, held(scene, True), hidden, f"{case} in a private club".strip(), **request)


def public_row(operation, scene, answers):
    return row(operation, held(scene, False), answers, "in a public club")


tournament_row = with_terms(private_row, NO_TOURNAMENT)
ladder_row = with_terms(private_row, ladders.NO_LADDER)
game_row = with_terms(private_row, HIDDEN)


def the_club(scenes):
    return {"kind": "club", "subject": scenes.standing_club()}


def new_webhook(scenes):
    return {**the_club(scenes), "url": sink(), "events": ["club.never"]}


def webhook_scene(scenes):
    """In a club of its own, since one club may have only a few."""
    return scenes.assistant.ok("POST", "/v1/webhooks", new_webhook(scenes) | {"subject": scenes.club()["id"]})


ROWS = [
    public_row("get_tournament", Scenes.tournament, EVERYONE),
    public_row("start_tournament", Scenes.tournament, ORGANISERS),
    public_row("enter_club_in_tournament", Scenes.tournament, ORGANISERS),
    public_row("withdraw_entrant", Scenes.tournament, ONESELF),
    *(tournament_row(name, Scenes.tournament, EVERYONE) for name in tournaments.TOURNAMENT_READS),
    tournament_row("list_tournament_events", Scenes.tournament, EVERYONE),
    tournament_row("stream_tournament_events", Scenes.finished_tournament, EVERYONE),
    tournament_row("change_tournament", Scenes.empty_tournament, ORGANISERS, json={"name": "Other"}),
    tournament_row("start_tournament", Scenes.tournament, ORGANISERS),
    *(tournament_row(f"{act}_tournament", Scenes.empty_tournament, ORGANISERS) for act in ["cancel", "delete"]),
    *(tournament_row(f"{act}_tournament", Scenes.running_tournament, ORGANISERS) for act in ["pause", "resume"]),
    tournament_row("finish_tournament", Scenes.open_ended_tournament, ORGANISERS),
    tournament_row("enter_club_in_tournament", Scenes.empty_tournament, ORGANISERS),
    tournament_row("create_entrant", Scenes.empty_tournament, ANY_MEMBER, "oneself"),
    tournament_row("create_entrant", Scenes.empty_tournament, ORGANISERS, "a house bot", json=tournaments.BOT),
    tournament_row("import_roster", Scenes.empty_tournament, ORGANISERS, content=b"name,bot\nSteady,greedy\n"),
    tournament_row("list_tournament_invitations", Scenes.empty_tournament, ORGANISERS),
    tournament_row("accept_entry", Scenes.entry_invitation, THE_INVITED),
    tournament_row("renew_claim_codes", Scenes.tournament, organisers_get((409, "not_invited"))),
    tournament_row(
        "check_tournament_claim", Scenes.tournament, in_a_club(*[WRONG_CODE] * 6), json={"claim_code": "e1-00"}
    ),
    *(tournament_row(f"{act}_entrant", Scenes.tournament, ONESELF) for act in ["withdraw", "reinstate"]),
    tournament_row(
        "schedule_matches",
        with_terms(Scenes.tournament, format="manual"),
        ORGANISERS,
        json={"matches": [{"entrants": ["e1", "e2"]}]},
    ),
    tournament_row("correct_result", Scenes.finished_tournament, ORGANISERS, json={"ranks": [1, 1]}),
    row("void_tournament", held(Scenes.tournament, True), THE_OPERATOR, "in a private club"),
    row("lift_tournament_void", held(Scenes.voided_tournament, True), THE_OPERATOR, "in a private club"),
    public_row("get_ladder", Scenes.empty_ladder, EVERYONE),
    public_row("end_ladder", Scenes.empty_ladder, ORGANISERS),
    public_row("enter_club_in_ladder", Scenes.empty_ladder, ORGANISERS),
    *(ladder_row(name, ladder_scene, EVERYONE) for name in ladders.READS),
    ladder_row("change_ladder", Scenes.empty_ladder, ORGANISERS, json={"name": "Other"}),
    *(ladder_row(f"{act}_ladder", Scenes.empty_ladder, ORGANISERS) for act in ["end", "delete", "enter_club_in"]),
    ladder_row("enter_ladder", Scenes.empty_ladder, ANY_MEMBER, json={"player": "me"}),
    ladder_row("withdraw_from_ladder", ladder_scene, ONESELF),
    ladder_row("set_ladder_presence", ladder_scene, THE_ENTERED, json={"games": 0}),
    *(ladder_row(name, Scenes.empty_ladder, organisers_get((422, "invalid_request"))) for name in ladders.INVITING),
    *(game_row(name, Scenes.ended_tournament_game, EVERYONE) for name in [*games.GAME_READS, "get_post_game_talk"]),
    *(
        game_row(name, Scenes.tournament_game, THE_SEATED, json=games.SEAT_ACTS[name])
        for name in ["resign", "send_message"]
    ),
    game_row("ask_for_rematch", Scenes.ended_tournament_game, THE_SEATED),
    game_row("send_post_game_message", Scenes.ended_tournament_game, THE_SEATED, json={"text": "Good game"}),
    row("create_webhook", nothing, ORGANISERS, "of a club", json=new_webhook),
    row("list_webhooks", nothing, ORGANISERS, "of a club", params=the_club),
    *(row(name, webhook_scene, ITS_RUNNERS, "of a club") for name in OF_ONE_WEBHOOK),
]

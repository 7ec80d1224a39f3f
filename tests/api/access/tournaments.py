from functools import partial as with_terms

from tests.api.access.roles import (
    ANY_PLAYER,
    ANYONE,
    NO_PLAYER,
    NOT_INVITED,
    NOT_ORGANISER,
    OK,
    ORGANISER,
    SIGN_IN,
    SIGNED_IN,
    nothing,
    row,
)
from tests.api.scenes import Scenes

TOURNAMENT_READS = ["get_tournament", "list_entrants", "get_standings", "list_matches", "get_audit_log"]
BOT = {"name": "Steady", "house": "greedy"}

ROWS = [
    row("create_tournament", nothing, SIGNED_IN, json={"name": "Cup", "ruleset": "criteria", "format": "swiss"}),
    *(row(name, Scenes.running_tournament, ANYONE) for name in [*TOURNAMENT_READS, "list_tournament_events"]),
    row("stream_tournament_events", Scenes.finished_tournament, ANYONE),
    row("change_tournament", Scenes.tournament, ORGANISER, json={"rounds": 1}),
    row("delete_tournament", Scenes.tournament, ORGANISER),
    *(row(f"{act}_tournament", Scenes.tournament, ORGANISER) for act in ["start", "cancel"]),
    *(row(f"{act}_tournament", Scenes.running_tournament, ORGANISER) for act in ["pause", "resume"]),
    row("create_entrant", Scenes.empty_tournament, ANY_PLAYER, "oneself"),
    row("create_entrant", Scenes.tournament, ORGANISER, "a house bot", json=BOT),
    row("create_entrant", Scenes.tournament, ORGANISER, "a new name", json={"player": "Newcomer"}),
    row(
        "create_entrant",
        with_terms(Scenes.empty_tournament, open_entry=False),
        (SIGN_IN, (403, "entry_closed"), (403, "entry_closed"), OK, NO_PLAYER),
        "by invitation",
    ),
    row("import_roster", Scenes.tournament, ORGANISER, content=b"name,bot\nSteady,greedy\n"),
    row("accept_entry", Scenes.entry_invitation, (SIGN_IN, NOT_INVITED, OK, NOT_INVITED, NO_PLAYER)),
    row("renew_claim_codes", with_terms(Scenes.entry_invitation, name="Newcomer"), ORGANISER),
    row("list_tournament_invitations", Scenes.tournament, ORGANISER),
    row(
        "check_tournament_claim", Scenes.unclaimed_entry, ANYONE, json=lambda scenes: {"claim_code": scenes.claim_code}
    ),
    row("reinstate_entrant", Scenes.tournament, (SIGN_IN, NOT_ORGANISER, OK, OK, OK)),
    row("finish_tournament", Scenes.open_ended_tournament, ORGANISER),
    row("withdraw_entrant", Scenes.tournament, (SIGN_IN, NOT_ORGANISER, OK, OK, OK), "the player's"),
    row("withdraw_entrant", with_terms(Scenes.entry_invitation, name="Newcomer"), ORGANISER, "another's"),
    row(
        "schedule_matches",
        with_terms(Scenes.tournament, format="manual"),
        ORGANISER,
        json={"matches": [{"entrants": ["e1", "e2"]}]},
    ),
    row("correct_result", Scenes.finished_tournament, ORGANISER, json={"ranks": [1, 1]}),
]

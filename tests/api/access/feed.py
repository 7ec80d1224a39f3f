from tests.api.access.roles import ANY_PLAYER, ANYONE, nothing, row

ROWS = [
    *(row(name, nothing, ANY_PLAYER) for name in ["get_feed", "get_presence_setting"]),
    # A feed's stream never ends, so it is asked for with a cursor that is refused once the caller has been let in.
    row("stream_feed", nothing, [ANY_PLAYER[0], *[(409, "resync")] * 3, ANY_PLAYER[4]], params={"after": "00000000-1"}),
    row("set_presence_setting", nothing, ANY_PLAYER, json={"listed": True}),
    *(row(name, nothing, ANYONE) for name in ["list_present_players", "get_open_tables"]),
]

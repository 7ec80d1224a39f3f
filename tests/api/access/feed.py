from tests.api.access.roles import ANY_PLAYER, ANYONE, nothing, row

ROWS = [
    *(row(name, nothing, ANY_PLAYER) for name in ["get_feed", "get_presence_setting"]),
    row("set_presence_setting", nothing, ANY_PLAYER, json={"listed": True}),
    *(row(name, nothing, ANYONE) for name in ["list_present_players", "get_open_tables"]),
]

"""What a token that is limited to playing may be used for. Any operation that is not listed refuses it."""

PLAY_OPERATIONS = frozenset(
    {
        # Who is who, and the rules
        "get_me",
        "get_player",
        "list_rulesets",
        "get_ruleset",
        # Finding, starting and leaving games
        "create_game",
        "list_games",
        "get_open_tables",
        "take_seat",
        "resign",
        "abort_game",
        # Playing and reading them
        "get_turns",
        "play_turns",
        "play_move",
        "send_message",
        "get_feed",
        "get_game",
        "get_score",
        "get_replay",
        "list_moves",
        "list_events",
        "stream_events",
        # Taking up an invitation to a tournament, and playing on a ladder
        "get_tournament",
        "accept_entry",
        "get_ladder",
        "enter_ladder",
        "get_ladder_entrant",
        "set_ladder_presence",
        # Signing out. It can revoke no other token.
        "revoke_token",
    }
)

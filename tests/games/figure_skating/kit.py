from msgspec.structs import replace

from gamenight.games.figure_skating.schema import SkatingSetAside

TABLES = [(5, {"teams": True, "youngest_first": [2, 0, 4, 1, 3]})]


def change_secrets(state, viewer, rng):
    """Let each other seat have set aside another of its cards, until the end shows them."""
    if state.phase == "over":
        return state
    teams = [
        team if seat == viewer else rng.choice(sorted(set(state.unplayed[seat]) - {team}) or [team])
        for seat, team in enumerate(state.teams)
    ]
    return replace(state, teams=tuple(teams))


def is_face_down(move):
    return isinstance(move, SkatingSetAside)
